"""This game in words: refusals, events, endings and the board in a terminal."""

from typing import cast

from fudaba.core.contract.game import Ending
from fudaba.core.contract.moves import Move, Refusal
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import DURATIONS, Clause
from fudaba.core.text.messages import Text, join, same
from fudaba.games.dk import legality, phrases
from fudaba.games.dk.cards import MARKS, TYPES, DkCard
from fudaba.games.dk.effects import EFFECTS
from fudaba.games.dk.state import DkPosition, Player
from fudaba.games.dk.view import DkView

TITLE = Text("Donkey Kong Card Game", "ドンキーコング カードゲーム")
NO_CHARACTERS = Text("Seat {seat} has no characters", "席{seat}にキャラクターがいません")

WORDS = {
    **{DURATIONS[phrase.kind]: phrase.written for phrase in phrases.GRAMMAR.durations},
    "power": Text("Power", "パワー"),
    "speed": Text("Speed", "スピード"),
    "technique-damage": Text("Techniques", "技"),
    "boost": Text("Next technique", "次の技のダメージ"),
    "incoming": Text("Technique being faced", "受けている技のダメージ"),
    "damage": Text("Damage taken", "受けるダメージ"),
    "trash": Text("trash", "ごみ箱"),
    "played": Text("cards in play", "場"),
}

EVENTS = {
    "round": Text("Round {n}", "ラウンド{n}"),
    "recycle": Text("{who} refilled the character pile.", "{who}はキャラクターの山を作り直した。"),
    "character": Text("{who} sent out {cards}.", "{who}は{cards}を場に出した。"),
    "show": Text(
        "Speeds are equal: {who} showed No.{word} {cards}.",
        "スピードが同じ。{who}は No.{word} {cards}を見せた。",
    ),
    "coin": Text("A coin decided who goes first.", "コインで先攻を決めた。"),
    "first": Text("{who} got the first turn.", "{who}が先攻。"),
    "attack": Text(
        "{who} attacked with {cards} ({n} damage before its effect).",
        "{who}は{cards}で攻撃（効果の前のダメージ{n}）。",
    ),
    "counter": Text(
        "{who} countered with {cards} ({n} damage before its effect).",
        "{who}は{cards}で返した（効果の前のダメージ{n}）。",
    ),
    "guard": Text("{who} guarded with {cards}.", "{who}は{cards}で防いだ。"),
    "support": Text("{who} used {cards}.", "{who}は{cards}を使った。"),
    "pass": Text("{who} passed.", "{who}はパスした。"),
    "take": Text("{who} took the hit.", "{who}は技を受けた。"),
    "damage": Text(
        "{who} took {n} damage and lost {cards}.", "{who}に{n}ダメージ。ごみ箱へ: {cards}。"
    ),
    "power": Text("{who} got {signed} power {word}.", "{word}、{who}のパワー{signed}。"),
    "speed": Text("{who} got {signed} speed {word}.", "{word}、{who}のスピード{signed}。"),
    "technique-damage": Text(
        "{who} got {signed} damage on techniques {word}.", "{word}、{who}の技のダメージ{signed}。"
    ),
    "strength": Text(
        "{who} got {signed} damage on this technique.", "{who}のこの技はダメージ{signed}。"
    ),
    "boost": Text(
        "{who} got {signed} damage on the next technique.", "{who}の次の技はダメージ{signed}。"
    ),
}

WORDINGS = {
    "attack-settled": Text(
        "{who} attacked with {cards} for {damage}.", "{who}は{cards}で攻撃（ダメージ{damage}）。"
    ),
    "counter-settled": Text(
        "{who} countered with {cards} for {damage}.", "{who}は{cards}で返した（ダメージ{damage}）。"
    ),
    "strength-included": Text(
        "The damage of {technique} includes {signed} from its effect.",
        "{technique}のダメージは、効果による{signed}を含む。",
    ),
    "strength-now": Text(
        "{technique} got {signed}, and now deals {damage}.",
        "{technique}は{signed}で、ダメージ{damage}になった。",
    ),
    "technique-damage-now": Text(
        "{who} got {signed} damage on techniques {word}, so {technique} now deals {damage}.",
        "{word}、{who}の技のダメージ{signed}。{technique}はダメージ{damage}になった。",
    ),
    "technique-damage-included": Text(
        "{who} got {signed} damage on techniques {word}, already counted in that of {technique}.",
        "{word}、{who}の技のダメージ{signed}（{technique}のダメージには計算済み）。",
    ),
    "incoming-now": Text(
        "The technique being faced got {signed}, and now deals {damage}.",
        "受けている技は{signed}で、ダメージ{damage}になった。",
    ),
}

ENDINGS = {
    "deck-exhausted": Ending(
        "D18",
        Text(
            "{loser} took more damage than the deck could bear.",
            "{loser}のデッキがダメージに耐えられなかった。",
        ),
    ),
    "stalemate": Ending(
        "D19",
        Text(
            "No card was drawn, played or lost for five rounds in a row.",
            "5ラウンド続けて、カードが1枚も動かなかった。",
        ),
    ),
    "turn-limit": Ending("D19", Text("The 1,000th turn ended.", "1000ターン目が終わった。")),
}

_REFUSALS = {
    legality.NOT_IN_HAND: ("D11", Text("{card} is not in your hand", "{card}は手札にありません")),
    legality.WRONG_TYPE: ("D11", Text("{card} is not a {type}", "{card}は{type}ではありません")),
    legality.MUST_ANSWER: (
        "D13",
        Text(
            "You are facing a technique: counter it, guard, or take the damage",
            "技を受けています。返し技か防御を出すか、ダメージを受けてください",
        ),
    ),
    legality.NOTHING_TO_ANSWER: (
        "D11",
        Text(
            "There is no technique to answer: attack, use a support, or pass",
            "相手の技がありません。いまできるのは攻撃・サポート・パスです",
        ),
    ),
    legality.UPSIDE_DOWN: (
        "D12",
        Text(
            "You passed, so your character is upside down and cannot attack this round",
            "パスしてキャラクターが逆向きなので、このラウンドは攻撃できません",
        ),
    ),
    legality.CHAIN_FULL: (
        "D14",
        Text("Nothing can counter a third technique", "3つ目の技は返せません"),
    ),
    legality.DOES_NOT_BEAT: (
        "D13",
        Text("{mark} does not beat {faced}", "{mark}は{faced}に勝てません"),
    ),
    legality.DOES_NOT_BLOCK: (
        "D13",
        Text("{card} does not block {faced}", "{card}では{faced}を防げません"),
    ),
}

# In place of advice that names a move which D12 or D14 has ruled out.
_THIRD_TO_ANSWER = Text(
    "You are facing a third technique: guard, or take the damage",
    "3つ目の技を受けています。防御を出すか、ダメージを受けてください",
)
_NOTHING_AFTER_A_PASS = Text(
    "There is no technique to answer: use a support, or pass",
    "相手の技がありません。いまできるのはサポートかパスです",
)

_UNMET = {
    phrases.POWER_AT_LEAST: Text(
        "Needs power {n}; yours is {power}", "パワー{n}以上が必要です（いまは{power}）"
    ),
    phrases.POWER_AT_MOST: Text("Needs {it}; yours is {power}", "{it}が条件です（いまは{power}）"),
    phrases.SPEED_AT_LEAST: Text(
        "Needs speed {n}; yours is {speed}", "スピード{n}以上が必要です（いまは{speed}）"
    ),
    phrases.SPEED_AT_MOST: Text("Needs {it}; yours is {speed}", "{it}が条件です（いまは{speed}）"),
    phrases.FACING: Text("Can only be played {it}", "{it}ときにだけ出せます"),
    clauses.IN_TRASH: Text("Needs {it}; there is none", "{it}ことが条件です"),
    clauses.IN_HAND: Text(
        "Needs {it}, other than itself", "このカードのほかに、{it}ことが条件です"
    ),
    clauses.DISCARD_COST: Text(
        "Needs {it}; your hand has too few", "{it}必要がありますが、手札に足りません"
    ),
    phrases.DECK_AT_MOST: Text("Needs {it}; yours has {deck}", "{it}が条件です（いまは{deck}枚）"),
    phrases.INCOMING_AT_MOST: Text(
        "Needs {it}; you face {incoming}", "{it}が条件です（いまは{incoming}）"
    ),
}


def explain(fault: int, position: DkPosition, move: Move) -> Refusal:
    card = cast("DkCard | None", move.card)
    if fault == legality.MUST_ANSWER and position.chain == legality.LONGEST_CHAIN:
        return Refusal("D13", _THIRD_TO_ANSWER)
    if fault == legality.NOTHING_TO_ANSWER and position.players[position.to_move].passes:
        return Refusal("D11", _NOTHING_AFTER_A_PASS)
    if card is None:
        return Refusal(*_REFUSALS[fault])
    if fault == legality.CONDITION_UNMET:
        return Refusal("D15", _explain_condition(position, card))
    rule, template = _REFUSALS[fault]
    if position.chain > 0 and fault in (legality.NOT_IN_HAND, legality.WRONG_TYPE):
        rule = "D13"
    mark = MARKS[card.mark].label
    text = template.fill(
        card=card.name,
        type=TYPES[legality.type_for(move.code)].label,
        mark=Text(mark.en.capitalize(), mark.ja),
        faced=MARKS[position.mark].label,
    )
    return Refusal(rule, text)


def _explain_condition(position: DkPosition, card: DkCard) -> Text:
    player = position.players[position.to_move]
    condition = cast("Clause", EFFECTS.unmet(position, position.to_move, card.needs, card))
    return _UNMET[condition.kind].fill(
        it=card.wording().conditions([condition]),
        n=condition.amount,
        power=player.power(),
        speed=player.speed(),
        deck=len(player.deck),
        incoming=position.incoming if position.chain else Text("none", "技を受けていません"),
    )


_PLAYER = Text(
    "{who}: {character} P{power} S{speed}{turned} | deck {deck} | hand {hand} | trash {trash}",
    "{who}: {character} P{power} S{speed}{turned} | デッキ{deck} | 手札{hand} | ごみ箱{trash}",
)
_TURNED = Text(" (upside down)", "（逆向き）")
_FACING = Text("Technique {chain} of 3: {mark}, {n} damage", "{chain}つ目の技: {mark}、ダメージ{n}")
_CHANGE = Text("{stat} {amount:+} {lasts}", "{lasts}、{stat}{amount:+}")
_CHANGES = Text("  also: {changes}", "  ほかに: {changes}")


def describe(view: DkView, names: list[Text]) -> list[Text]:
    known = view.known
    lines = [EVENTS["round"].fill(n=known.round)]
    for name, player in zip(names, view.players, strict=True):
        lines.append(
            _PLAYER.fill(
                who=name,
                character=player.known.character.name,
                power=player.known.power(),
                speed=player.known.speed(),
                turned=_TURNED if player.known.passes else "",
                deck=player.piles.deck_size,
                hand=player.piles.hand_size,
                trash=len(player.known.trash),
            )
        )
        if changes := _unshown_changes(player.known):
            lines.append(_CHANGES.fill(changes=join(changes, ", ", "／")))
    if known.chain and not known.todo and not known.result:  # or it has been answered
        lines.append(
            _FACING.fill(chain=known.chain, mark=MARKS[known.mark].label, n=known.incoming)
        )
    return lines


def _unshown_changes(player: Player) -> list[Text]:
    """Those that the power and speed shown do not include."""
    boost = [join([WORDS["boost"], same(f"{player.boost:+}")], " ", "")] if player.boost else []
    return boost + [
        _CHANGE.fill(stat=WORDS[it.stat], amount=it.amount, lasts=WORDS[DURATIONS[it.lasts]])
        for it in player.changes
        if it.amount and (it.stat == "technique-damage" or it.lasts == clauses.NEXT_ROUND)
    ]
