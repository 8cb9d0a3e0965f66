"""Events and results in words."""

from fudaba.core.events import NOBODY, Event
from fudaba.core.game import Game
from fudaba.core.moves import Result
from fudaba.core.text import Text, count_cards, join

_YOU = Text("You", "あなた")
_OPPONENT = Text("Opponent", "相手")
_SHARED = {
    "draw": Text("{who} drew {cards}.", "{who}は{cards}を引いた。"),
    "draw-unseen": Text("{who} drew {count}.", "{who}は{count}引いた。"),
}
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
        return event.word in game.endings
    return event.kind in _SHARED or event.kind in game.event_texts


def narrate(game: Game, event: Event, names: list[Text]) -> Text:
    if event.kind == "end":
        result = event.as_result()
        verdict = _DRAWN if result.winner is None else _WON.fill(winner=names[result.winner])
        return join([why_it_ended(game, result, names), verdict], " ", "")
    template = _SHARED.get(event.kind) or game.event_texts[event.kind]
    return template.fill(
        who="" if event.seat == NOBODY else names[event.seat],
        cards=join([card.name for card in event.cards]) if event.cards else _NO_CARDS,
        count=count_cards(event.number),
        n=event.number,
        signed=f"{event.number:+}",
        word=game.words.get(event.word, event.word),
    )


def why_it_ended(game: Game, result: Result, names: list[Text]) -> Text:
    winner = result.winner or 0
    return game.endings[result.reason].text.fill(winner=names[winner], loser=names[1 - winner])
