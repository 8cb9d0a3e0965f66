"""This game in words: refusals, events, endings and the board in a terminal."""

from fudaba.core.contract.game import Ending
from fudaba.core.contract.moves import Move, Refusal
from fudaba.core.effects.clauses import DURATIONS
from fudaba.core.text.messages import Text, count_cards, join, same
from fudaba.games.musha import combos, legality, moves
from fudaba.games.musha.cards import MushaCard
from fudaba.games.musha.effects import EFFECTS
from fudaba.games.musha.options import Agreed
from fudaba.games.musha.phrases import AREAS, ATTRIBUTES, GRAMMAR
from fudaba.games.musha.rules import total
from fudaba.games.musha.state import BATTLING, DEPLOYING, NO_AREA, REFILLING, MushaPosition, Player
from fudaba.games.musha.view import MushaView

TITLE = Text("SD Gundam Musha Maruden", "SD頑駄無 武者○伝")
ALREADY_WON = Text("Seat {seat} has already won the game", "席{seat}はすでにゲームに勝っています")
ONE_STICKER = Text(
    "“{typed}” is not one attribute, and a card bears at most one sticker",
    "「{typed}」は1つの属性として読めません。シールはカード1枚につき1枚までです",
)

WORDS = {
    **{word.key: word.label for word in AREAS + ATTRIBUTES.words},
    **{DURATIONS[phrase.kind]: phrase.written for phrase in GRAMMAR.durations},
    "round-after-next": Text("the battle after next", "次の次の合戦中"),
    "soul": Text("Soul", "武者魂"),
    "attribute": Text("Attribute", "属性"),
    "dark": Text("Dark", "堕悪"),
    "prism": Text("Prism", "キラ"),
    "unit": Text("Unit", "部隊"),
    "kindred": Text("Kindred", "同属"),
    "musha": Text("Musha", "武者"),
    "maru2": Text("○2", "○2"),
    "maruden": Text("○伝", "○伝"),
    "petit": Text("Petit", "プチ"),
    "wins": Text("Wins", "勝ち数"),
    "discard": Text("discard pile", "捨て山"),
    "sortie": Text("sortie slots", "出陣エリア"),
}
_FROM_A_REFILL = {"this-round": "next-round", "next-round": "round-after-next"}
FACE_UP_EVENTS = ("move", "becomes", "sent-back", "combo", "fall")

EVENTS = {
    "turn": Text("Turn {n}. Turn player: {who}", "ターン{n}　ターンプレイヤー: {who}"),
    "deploy": Text("{who} deployed {cards}.", "{who}は{cards}を出陣させた。"),
    "done": Text("{who} finished deploying.", "{who}は出陣を終えた。"),
    "move": Text("{who} sent {cards} to the {word}.", "{who}は{cards}を{word}へ進めた。"),
    "special": Text(
        "{who} played {cards} as a special in the {word}.", "{who}は{word}で{cards}の必殺を放った。"
    ),
    "pass": Text("{who} left the {word} empty.", "{who}は{word}をパスした。"),
    "soul": Text("{who} got {signed} soul {word}.", "{word}、{who}の武者魂{signed}。"),
    "becomes": Text("{who} had {cards} become {word}.", "{who}の{cards}は{word}になった。"),
    "all-become": Text("{who} made every ally {word}.", "{who}の味方はすべて{word}になる。"),
    "sent-back": Text(
        "{who} had {cards} sent back from the {word} to hand.",
        "{who}の{cards}は{word}から手札に戻された。",
    ),
    "effects": Text("{who} got {signed} from effects in all.", "{who}の効果は合わせて{signed}。"),
    "combo": Text(
        "{who} made the {word} combo ({signed}) with {cards}.",
        "{who}の{word}コンボ（{signed}）: {cards}。",
    ),
    "total": Text("{who} totalled {n}.", "{who}の武者魂は合計{n}。"),
    "win": Text("{who} won the battle (wins: {n}).", "{who}が合戦に勝った（{n}勝目）。"),
    "tie": Text("The battle was tied ({n} in a row).", "合戦は引き分け（{n}回連続）。"),
    "fall": Text("{who} discarded {cards}.", "{who}の{cards}は捨て山へ。"),
    "reshuffle": Text(
        "{who} shuffled {count} from the discard pile into a new deck.",
        "{who}は捨て山の{count}を切り直してデッキにした。",
    ),
    "no-draw": Text("{who} drew nothing.", "{who}はカードを引かなかった。"),
}

_ALL_BECOME = Text(
    "{who} made every ally {{word}} {lasts}.", "{lasts}、{who}の味方はすべて{{word}}になる。"
)
WORDINGS = {
    **{
        f"all-become-{key}": _ALL_BECOME.fill(who="{who}", lasts=WORDS[key])
        for key in DURATIONS
        if key in WORDS
    },
    "soul-lasting": Text("{who} got {signed} soul {lasts}.", "{lasts}、{who}の武者魂{signed}。"),
    "total-below-zero": Text(
        "{who} totalled {n}, as a total is never below 0.",
        "{who}の武者魂は合計{n}（マイナスにはならない）。",
    ),
}

ENDINGS = {
    "wins": Ending(
        "M15", Text("{winner} won enough battles.", "{winner}が必要な数の合戦に勝った。")
    ),
    "ties": Ending(
        "M17",
        Text(
            "Six battles in a row were tied, so the count of wins decided.",
            "合戦が6回続けて引き分けになり、勝ち数で決着した。",
        ),
    ),
    "deck-out": Ending(
        "M16",
        Text(
            "{loser} had no deck left to refill from.", "補充のとき、{loser}のデッキが尽きていた。"
        ),
    ),
    "both-decks-out": Ending(
        "M16",
        Text(
            "Both decks ran out, so the count of wins decided.",
            "両者のデッキが尽き、勝ち数で決着した。",
        ),
    ),
}

_PHASE_ASKS = {
    DEPLOYING: Refusal(
        "M4",
        Text(
            "The battle has not started: deploy from your hand, or say that you are done",
            "合戦はまだ始まっていません。手札から出陣するか、出陣を終えてください",
        ),
    ),
    BATTLING: Refusal(
        "M6",
        Text(
            "The battle is on: send a card from your sortie slots, or pass. "
            "The turn player also has one special",
            "合戦中です。出陣エリアのカードを進めるか、パスしてください（ターンプレイヤーは必殺も1回使えます）",
        ),
    ),
    REFILLING: Refusal(
        "M14",
        Text(
            "The battle is over: choose how many cards to draw",
            "合戦は終わりました。引く枚数を選んでください",
        ),
    ),
}

_REFUSALS = {
    legality.NOT_IN_HAND: ("M4", Text("{card} is not in your hand", "{card}は手札にありません")),
    legality.NOT_IN_SORTIE: (
        "M6",
        Text("{card} is not in your sortie slots", "{card}は出陣エリアにいません"),
    ),
    legality.SLOTS_FULL: (
        "M4",
        Text("All four of your sortie slots are full", "出陣エリアが4つとも埋まっています"),
    ),
    legality.LAST_CARD: (
        "M5",
        Text("You cannot deploy the last card in your hand", "手札の最後の1枚は出陣できません"),
    ),
    legality.NO_SPECIAL_EFFECT: (
        "M8",
        Text(
            "{card} has no special effect, so it cannot join the battle from your hand",
            "{card}には必殺効果がないので、手札から合戦には出せません",
        ),
    ),
    legality.NOT_TURN_PLAYER: (
        "M8",
        Text("Only the turn player may play a special", "必殺を使えるのはターンプレイヤーだけです"),
    ),
    legality.SPECIAL_USED: (
        "M8",
        Text("You have already played a special this turn", "このターンはもう必殺を使いました"),
    ),
    legality.TOO_MANY: ("M14", Text("You can draw at most {most}", "引けるのは{most}までです")),
}


def explain(fault: int, position: MushaPosition, move: Move) -> Refusal:
    if fault == legality.WRONG_PHASE:
        return _PHASE_ASKS[position.phase]
    rule, template = _REFUSALS[fault]
    if move.code == moves.SPECIAL:
        rule = "M8"
    most = count_cards(EFFECTS.can_draw(position, position.to_move, moves.HAND_LIMIT))
    return Refusal(rule, template.fill(card=move.card.name if move.card else "", most=most))


_PLAYER = Text(
    "{who}: wins {wins} | total {total} | deck {deck} | hand {hand} | discard {discard}",
    "{who}: {wins}勝 | 武者魂{total} | デッキ{deck} | 手札{hand} | 捨て山{discard}",
)
_SORTIE = Text("  sortie: {cards}", "  出陣: {cards}")
_BATTLE = Text("  battle: {cards}", "  合戦: {cards}")
_FOUGHT = Text("  fought: {cards}", "  合戦の結果: {cards}")
_PARTS = Text("  soul: {parts}", "  内訳: {parts}")
_PART = Text("{what} {n:+}", "{what}{n:+}")
_FROM_CARDS = Text("cards {n}", "カード{n}")
_FROM_EFFECTS = Text("effects", "効果")
_FROM_COMBO = Text("{combo} combo", "{combo}コンボ")
_LASTING = Text("  lasting: {changes}", "  続く効果: {changes}")
_SOUL_CHANGE = Text("{n:+} soul {lasts}", "{lasts}、武者魂{n:+}")
_ATTRIBUTE_CHANGE = Text("every ally is {word} {lasts}", "{lasts}、味方はすべて{word}")
_NEXT_AREA = Text("Now: the {area}", "いまは{area}エリア")


def duration_of(position: MushaPosition, lasts: str) -> str:
    """Its key in WORDS. In a refill the engine has moved on, but the last battle is on show."""
    return _FROM_A_REFILL.get(lasts, lasts) if position.phase == REFILLING else lasts


def describe(view: MushaView, names: list[Text]) -> list[Text]:
    known, counted = view.known, view.counted()
    lines = [EVENTS["turn"].fill(n=known.turn, who=names[known.turn_player])]
    for seat, seen in enumerate(view.players):
        player = counted[seat] if counted else seen.known
        lines.append(
            _PLAYER.fill(
                who=names[seat],
                wins=f"{seen.known.wins}/{known.agreed.wins_needed}",
                total=total(player, known.agreed),
                deck=seen.piles.deck_size,
                hand=seen.piles.hand_size,
                discard=len(seen.known.trash),
            )
        )
        waiting = [_in_brief(card, player, NO_AREA) for card in seen.known.sortie]
        lines.append(_SORTIE.fill(cards=join(waiting) if waiting else "-"))
        if counted or known.phase == BATTLING:
            lines.append((_FOUGHT if counted else _BATTLE).fill(cards=_areas(player)))
        if len(parts := _parts(player, known.agreed)) > 1:
            lines.append(_PARTS.fill(parts=join(parts)))
        if lasting := _lasting(known, seen.known):
            lines.append(_LASTING.fill(changes=join(lasting, ", ", "／")))
    if known.phase == BATTLING:
        lines.append(_NEXT_AREA.fill(area=AREAS[known.area].label))
    return lines


def _in_brief(card: MushaCard, player: Player, area: int) -> Text:
    given = "" if area == NO_AREA else player.given_attribute(area)
    return join(
        [card.name, ATTRIBUTES.label(given or card.attribute), same(str(card.soul))], " ", " "
    )


def _areas(player: Player) -> Text:
    cards = [
        _in_brief(card, player, area) if card else same("-")
        for area, card in enumerate(player.battle)
    ]
    return join([join([it.label, card], " ", " ") for it, card in zip(AREAS, cards, strict=True)])


def _parts(player: Player, agreed: Agreed) -> list[Text]:
    """Of the total (M9)."""
    cards = player.fielded()
    parts = [_FROM_CARDS.fill(n=sum(card.soul for card in cards))]
    if effects := player.changed_by("soul"):
        parts.append(_PART.fill(what=_FROM_EFFECTS, n=effects))
    for kind in combos.kinds_in(combos.counted(cards, player.attributes(), agreed)):
        combo = _FROM_COMBO.fill(combo=WORDS[combos.NAMES[kind]])
        parts.append(_PART.fill(what=combo, n=combos.BONUSES[kind]))
    return parts


def _lasting(position: MushaPosition, player: Player) -> list[Text]:
    """The changes that reach beyond the battle on show."""
    found = []
    for change in player.changes:
        lasts = duration_of(position, DURATIONS[change.lasts])
        if lasts != "this-round" and change.amount:
            template = _ATTRIBUTE_CHANGE if change.word else _SOUL_CHANGE
            word = ATTRIBUTES.label(change.word)
            found.append(template.fill(n=change.amount, word=word, lasts=WORDS[lasts]))
    return found
