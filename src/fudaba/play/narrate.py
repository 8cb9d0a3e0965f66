"""Events and results in words."""

from fudaba.core.contract.events import NOBODY, Event
from fudaba.core.contract.game import Ending, Game
from fudaba.core.contract.moves import Result
from fudaba.core.text.messages import Text, count_cards, join, same

_YOU = Text("You", "あなた")
_OPPONENT = Text("Opponent", "相手")
_MOVED = Text(
    "{who} had {cards} moved from the {source} to the {target}.",
    "{who}の{cards}を、{source}から{target}へ移した。",
)
_ZONES = {
    "hand": Text("hand", "手札"),
    "deck": Text("deck", "デッキ"),
    "deck-top": Text("top of the deck", "デッキの上"),
    "deck-bottom": Text("bottom of the deck", "デッキの下"),
    "search": Text("deck (search, then shuffle)", "デッキ（探して切り直す）"),
}
SHARED_EVENTS = {
    "draw": Text("{who} drew {cards}.", "{who}は{cards}を引いた。"),
    "draw-unseen": Text("{who} drew {count}.", "{who}は{count}引いた。"),
    "look": Text(
        "{who} looked at the top of the deck: {cards}.", "{who}はデッキの上を見た: {cards}。"
    ),
    "look-unseen": Text(
        "{who} looked at the top {count} of the deck.", "{who}はデッキの上を{count}見た。"
    ),
    "reveal-deck": Text(
        "{who} revealed the top of the deck: {cards}.", "{who}のデッキの上が公開された: {cards}。"
    ),
    "reveal-hand": Text("{who} revealed a hand of {cards}.", "{who}の手札が公開された: {cards}。"),
    "prove": Text("{who} showed {cards} in hand.", "{who}は手札の{cards}を見せた。"),
    "find": Text("{who} took {cards} from the deck.", "{who}はデッキから{cards}を手札に加えた。"),
    "return": Text("{who} took {cards} back into hand.", "{who}は{cards}を手札に戻した。"),
    "discard": Text("{who} discarded {cards}.", "{who}は{cards}を捨てた。"),
    "recover": Text("{who} put {cards} under the deck.", "{who}は{cards}をデッキの下に戻した。"),
    "shuffle": Text("{who} shuffled the deck.", "{who}はデッキを切り直した。"),
    "accept": Text("{who} chose to use the effect.", "{who}は効果を使うことにした。"),
    "decline": Text("{who} passed up the effect.", "{who}は効果を使わなかった。"),
    "option": Text(
        "{who} made choice {n} on the card.", "{who}はカードの{n}つ目の選択肢を選んだ。"
    ),
    "adjust": Text("{who} adjusted the game by hand:", "{who}の手動調整:"),
    "moved": _MOVED,
    "moved-shown": _MOVED,
    "moved-unseen": Text(
        "{who} had {count} moved face down from the {source} to the {target}.",
        "{who}の{source}から{target}へ、{count}を伏せたまま移した。",
    ),
    "changed": Text("{who} got {signed} {word}.", "{who}の{word}{signed}。"),
    "take-back": Text("{who} took back a move.", "{who}は「待った」をした。"),
    "take-back-shown": Text(
        "{who} took back a move, after a card had been seen.",
        "{who}は「待った」をした（カードが見えたあと）。",
    ),
}
SHARED_WORDINGS = {
    "chose": Text("{who} chose the effect “{effect}”.", "{who}は効果「{effect}」を選んだ。"),
    "stop-picking": Text("{who} chose no further card.", "{who}はそれ以上カードを選ばなかった。"),
}
_WITHOUT_CARDS = {
    "reveal-deck": Text(
        "{who} had no deck to reveal.", "{who}のデッキに公開するカードはなかった。"
    ),
    "reveal-hand": Text("{who} had no hand to reveal.", "{who}の手札に公開するカードはなかった。"),
}
_NO_CHANGE = Text("The effect changed nothing.", "効果による増減はなかった。")
CONCEDED = "conceded"  # an ending of every game
_CONCESSION = Ending("", Text("{loser} conceded.", "{loser}が投了した。"))
_FACE_UP = ("return", "recover", "moved")
_NO_CARDS = Text("no cards", "なし")
_WON = Text("{winner} won the game.", "{winner}の勝ち。")
_DRAWN = Text("The game was drawn.", "引き分け。")


def seat_names(viewer: int | None) -> list[Text]:
    """What a seat, or a spectator, calls the two players."""
    if viewer is None:
        return [Text(f"Player {number}", f"プレイヤー{number}") for number in (1, 2)]
    return [_YOU if seat == viewer else _OPPONENT for seat in range(2)]


def can_narrate(game: Game, event: Event) -> bool:
    if event.kind == "end":
        return event.word == CONCEDED or event.word in game.endings
    return event.kind in SHARED_EVENTS or event.kind in game.event_texts


def narrate(game: Game, event: Event, names: list[Text]) -> Text:
    if event.kind == "end":
        result = event.as_result()
        verdict = _DRAWN if result.winner is None else _WON.fill(winner=names[result.winner])
        return join([why_it_ended(game, result, names), verdict], " ", "")
    source, _, target = event.word.partition(">")
    return _line_for(game, event).fill(
        who="" if event.seat == NOBODY else names[event.seat],
        cards=join([card.name for card in event.cards]) if event.cards else _NO_CARDS,
        count=count_cards(event.number),
        n=event.number,
        signed=f"{event.number:+}",
        word=game.words.get(event.word, event.word),
        source=word_for(game, source) if target else "",
        target=word_for(game, target) if target else "",
        **event.details or {},
    )


def _line_for(game: Game, event: Event) -> Text:
    line = SHARED_EVENTS.get(event.kind) or game.event_texts[event.kind]
    if "{signed}" in line.en and event.number == 0:
        return _NO_CHANGE
    if event.wording:
        return SHARED_WORDINGS.get(event.wording) or game.wordings[event.wording]
    return line if event.cards else _WITHOUT_CARDS.get(event.kind, line)


def word_for(game: Game, key: str) -> Text:
    return game.words.get(key) or _ZONES.get(key) or same(key)


def why_it_ended(game: Game, result: Result, names: list[Text]) -> Text:
    winner = result.winner or 0
    return ending_of(game, result).text.fill(winner=names[winner], loser=names[1 - winner])


def ending_of(game: Game, result: Result) -> Ending:
    return _CONCESSION if result.reason == CONCEDED else game.endings[result.reason]


def shows_a_card(game: Game, event: Event) -> bool:
    """Whether it named, to anyone, a card that was not already face up."""
    return bool(event.cards) and event.kind not in (*_FACE_UP, *game.face_up_events)
