"""What a card's effects are usually worth, in tenths of a damage, worked out once for each card."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause
from fudaba.games.dk.cards import phrases

DAMAGE: Final = 10
CARD_IN_HAND: Final = 14  # a little more than the card of life that drawing it costs
POINT: Final = 2  # of power or speed, where it unlocks nothing at once
USUAL_COUNT: Final = 2  # of what a "for each" counts
USUAL_ROUNDS: Final = 3  # left for a change that lasts the whole game

_EACH: Final = {
    phrases.DAMAGE: DAMAGE,
    phrases.TAKE_DAMAGE: -DAMAGE,
    phrases.THIS_TECHNIQUE: DAMAGE,
    phrases.NEXT_TECHNIQUE: DAMAGE,
    phrases.POWER: POINT,
    phrases.SPEED: POINT,
    phrases.TECHNIQUES: 2 * DAMAGE,
    phrases.OPPONENT_POWER: -POINT,
    phrases.OPPONENT_SPEED: -POINT,
    phrases.OPPONENT_TECHNIQUES: -DAMAGE // 2,
    clauses.DRAW: CARD_IN_HAND - DAMAGE,
    clauses.RECOVER: DAMAGE,
    clauses.OPPONENT_DISCARDS: CARD_IN_HAND,
    clauses.DISCARD: -CARD_IN_HAND,
    clauses.SEARCH: DAMAGE,
    clauses.RETURN: CARD_IN_HAND,
}
_ONCE: Final = {phrases.RETURN_THIS: CARD_IN_HAND, clauses.TAKE_FROM_TOP: DAMAGE}


@mypyc_attr(serializable=True)
class UsualValues:
    """`burn` and `recoil` are the damage that is sure to reach the opponent, and the player."""

    def __init__(self, opening: list[Clause], answering: list[Clause], hit: list[Clause]) -> None:
        self.opening: i64 = _value(opening) + _value(hit) // 2
        self.answering: i64 = _value(answering) + _value(hit) // 2
        self.burn: i64 = _sure(opening, phrases.DAMAGE)
        self.recoil: i64 = _sure(opening, phrases.TAKE_DAMAGE)


def _sure(effects: list[Clause], kind: int) -> int:
    return sum([it.amount for it in effects if it.kind == kind and it.per is None])


def _value(effects: list[Clause]) -> int:
    total = 0
    for effect in effects:
        amount = int(effect.amount) * (1 if effect.per is None else USUAL_COUNT)
        amount *= USUAL_ROUNDS if effect.lasts == clauses.WHOLE_GAME else 1
        value = _ONCE.get(effect.kind, 0) + _EACH.get(effect.kind, 0) * amount
        if effect.branches:
            value += max([_value(branch) for branch in effect.branches])
        if effect.kind == clauses.MAY:
            value = max(value, 0)
        total += value // 2 if effect.conditions else value
    return total
