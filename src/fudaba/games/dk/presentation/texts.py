"""This game in words: refusals, events, endings and the board in a terminal."""

from typing import cast

from fudaba.core.contract.game import Ending
from fudaba.core.contract.moves import Move, Refusal
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import DURATIONS, Clause
from fudaba.core.effects.general.listing import lines_in_force
from fudaba.core.effects.questions import banned_by
from fudaba.core.effects.steps import Step
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.games.dk.cards import quick
from fudaba.games.dk.cards.card import MARKS, TYPES, DkCard
from fudaba.games.dk.rules import faults, general_play, play
from fudaba.games.dk.rules.play import EFFECTS
from fudaba.games.dk.rules.position import DkPosition, Player
from fudaba.games.dk.rules.view import DkView

TITLE = tr("Donkey Kong Card Game")
NO_CHARACTERS = tr("Seat {seat} has no characters")

WORDS = {
    "this-round": tr("this round", context="duration"),
    "this-turn": tr("this turn", context="duration"),
    "next-round": tr("next round", context="duration"),
    "whole-game": tr("for the rest of the game", context="duration"),
    "power": tr("Power"),
    "speed": tr("Speed"),
    "technique-damage": tr("Techniques"),
    "boost": tr("Next technique"),
    "incoming": tr("Technique being faced"),
    "damage": tr("Damage taken"),
    "trash": tr("trash"),
    "played": tr("cards in play"),
}

EVENTS = {
    "round": tr("Round {n}"),
    "recycle": tr("{who} refilled the character pile."),
    "character": tr("{who} sent out {cards}."),
    "show": tr("Speeds are equal: {who} showed No.{word} {cards}."),
    "coin": tr("A coin decided who goes first."),
    "first": tr("{who} got the first turn."),
    "attack": tr("{who} attacked with {cards} ({n} damage before its effect)."),
    "counter": tr("{who} countered with {cards} ({n} damage before its effect)."),
    "guard": tr("{who} guarded with {cards}."),
    "support": tr("{who} used {cards}."),
    "pass": tr("{who} passed."),
    "take": tr("{who} took the hit."),
    "damage": tr("{who} took {n} damage and lost {cards}."),
    "power": tr("{who} got {signed} power {word}."),
    "speed": tr("{who} got {signed} speed {word}."),
    "technique-damage": tr("{who} got {signed} damage on techniques {word}."),
    "strength": tr("{who} got {signed} damage on this technique."),
    "boost": tr("{who} got {signed} damage on the next technique."),
}

WORDINGS = {
    "attack-settled": tr("{who} attacked with {cards} for {damage}."),
    "counter-settled": tr("{who} countered with {cards} for {damage}."),
    "strength-included": tr("The damage of {technique} includes {signed} from its effect."),
    "strength-now": tr("{technique} got {signed}, and now deals {damage}."),
    "technique-damage-now": tr(
        "{who} got {signed} damage on techniques {word}, so {technique} now deals {damage}."
    ),
    "technique-damage-included": tr(
        "{who} got {signed} damage on techniques {word}, already counted in that of {technique}."
    ),
    "incoming-now": tr("The technique being faced got {signed}, and now deals {damage}."),
}

ENDINGS = {
    "deck-exhausted": Ending("D18", tr("{loser} took more damage than the deck could bear.")),
    "stalemate": Ending("D19", tr("No card was drawn, played or lost for five rounds in a row.")),
    "effect": Ending("D18", tr("{winner} won by a card's effect.")),
    "turn-limit": Ending("D19", tr("The 1,000th turn ended.")),
}

_REFUSALS = {
    faults.NOT_IN_HAND: ("D11", tr("{card} is not in your hand")),
    faults.WRONG_TYPE: ("D11", tr("{card} is not a {type}")),
    faults.MUST_ANSWER: (
        "D13",
        tr("You are facing a technique: counter it, guard, or take the damage"),
    ),
    faults.NOTHING_TO_ANSWER: (
        "D11",
        tr("There is no technique to answer: attack, use a support, or pass"),
    ),
    faults.UPSIDE_DOWN: (
        "D12",
        tr("You passed, so your character is upside down and cannot attack this round"),
    ),
    faults.CHAIN_FULL: ("D14", tr("Nothing can counter a third technique")),
    faults.DOES_NOT_BEAT: ("D13", tr("{mark} does not beat {faced}")),
    faults.DOES_NOT_BLOCK: ("D13", tr("{card} does not block {faced}")),
}

# In place of advice that names a move which D12 or D14 has ruled out.
_THIRD_TO_ANSWER = tr("You are facing a third technique: guard, or take the damage")
_NOTHING_AFTER_A_PASS = tr("There is no technique to answer: use a support, or pass")
_TURNED_BY_AN_EFFECT = tr("An effect has turned your character upside down, so it cannot attack")

_UNMET = {
    quick.POWER_AT_LEAST: tr("Needs power {n}; yours is {power}"),
    quick.POWER_AT_MOST: tr("Needs {it}; yours is {power}"),
    quick.SPEED_AT_LEAST: tr("Needs speed {n}; yours is {speed}"),
    quick.SPEED_AT_MOST: tr("Needs {it}; yours is {speed}"),
    quick.FACING: tr("Can only be played {it}"),
    clauses.IN_TRASH: tr("Needs {it}; there is none"),
    clauses.IN_HAND: tr("Needs {it}, other than itself"),
    clauses.DISCARD_COST: tr("Needs {it}; your hand has too few"),
    quick.DECK_AT_MOST: tr("Needs {it}; yours has {deck}"),
    quick.INCOMING_AT_MOST: tr("Needs {it}; you face {incoming}"),
    clauses.ONLY: tr("Its condition is not met: {it}"),
    clauses.COST: tr("Its cost cannot be paid: {it}"),
}


def explain(fault: int, position: DkPosition, move: Move) -> Refusal:
    player, card = position.players[position.to_move], cast("DkCard | None", move.card)
    if fault == faults.MUST_ANSWER and play.chain_is_full(position):
        return Refusal("D13", _THIRD_TO_ANSWER)
    if fault == faults.NOTHING_TO_ANSWER and play.is_upside_down(player):
        return Refusal("D11", _NOTHING_AFTER_A_PASS)
    if card is None:
        return Refusal(*_REFUSALS[fault])
    if fault == faults.CONDITION_UNMET:
        return Refusal("D15", _explain_condition(position, card))
    if fault == faults.BANNED and (ban := general_play.ban_on(position, move)):
        return banned_by(ban)
    if fault == faults.UPSIDE_DOWN and player.passes == 0:
        return Refusal("D12", _TURNED_BY_AN_EFFECT)
    rule, template = _REFUSALS[fault]
    if position.facing_technique() and fault in (faults.NOT_IN_HAND, faults.WRONG_TYPE):
        rule = "D13"
    mark = MARKS[card.mark].label
    text = template.fill(
        card=card.name,
        type=TYPES[play.type_for(move.code)].label,
        mark=Text(mark.en.capitalize(), mark.ja),
        faced=MARKS[position.mark].label,
    )
    return Refusal(rule, text)


def _explain_condition(position: DkPosition, card: DkCard) -> Text:
    player = position.players[position.to_move]
    condition = cast("Clause", EFFECTS.unmet(position, position.to_move, card.needs, card))
    return _UNMET[condition.kind].fill(
        it=card.wording().conditions((cast("Step", condition.part),)),
        n=condition.amount,
        power=player.power(),
        speed=player.speed(),
        deck=len(player.deck),
        incoming=position.incoming if position.chain else tr("none"),
    )


_PLAYER = tr(
    "{who}: {character} P{power} S{speed}{turned} | deck {deck} | hand {hand} | trash {trash}"
)
_TURNED = tr(" (upside down)")
_FACING = tr("Technique {chain} of 3: {mark}, {n} damage")
_CHANGE = tr("{stat} {amount:+} {lasts}")
_CHANGES = tr("  also: {changes}")


def describe(view: DkView, names: list[Text]) -> list[Text]:
    known = view.known
    lines = [EVENTS["round"].fill(n=known.round)]
    for name, player, piles in zip(names, known.players, view.piles, strict=True):
        lines.append(
            _PLAYER.fill(
                who=name,
                character=player.character.name,
                power=player.power(),
                speed=player.speed(),
                turned=_TURNED if player.is_upside_down() else "",
                deck=piles.deck_size,
                hand=piles.hand_size,
                trash=len(player.trash),
            )
        )
        if changes := _unshown_changes(player):
            lines.append(_CHANGES.fill(changes=join(changes, ", ", "／")))
    if known.chain and not known.todo and not known.result:  # or it has been answered
        lines.append(
            _FACING.fill(chain=known.chain, mark=MARKS[known.mark].label, n=known.incoming)
        )
    return lines + lines_in_force(known)


def _unshown_changes(player: Player) -> list[Text]:
    """Those that the power and speed shown do not include."""
    boost = [join([WORDS["boost"], same(f"{player.boost:+}")], " ", "")] if player.boost else []
    return boost + [
        _CHANGE.fill(stat=WORDS[it.stat], amount=it.amount, lasts=WORDS[DURATIONS[it.lasts]])
        for it in player.stated_changes()
        if it.amount and (it.stat == "technique-damage" or it.lasts == clauses.NEXT_ROUND)
    ]
