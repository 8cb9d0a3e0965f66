"""What a card's effects are usually worth, in tenths of a damage, worked out once for each card."""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.contract.pickling import made_and_filled
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause
from fudaba.core.effects.general.worth import DECISIVE, Prices, worth
from fudaba.games.dk.cards import quick

DAMAGE: Final = 10
CARD_IN_HAND: Final = 14  # a little more than the card of life that drawing it costs
POINT: Final = 2  # of power or speed, where it unlocks nothing at once
USUAL_COUNT: Final = 2  # of what a "for each" counts
USUAL_ROUNDS: Final = 3  # left for a change that lasts the whole game

PRICES: Final = Prices(
    zones={"hand": CARD_IN_HAND, "deck": DAMAGE, "it": DAMAGE, "rest": DAMAGE},
    points={
        "power": POINT,
        "speed": POINT,
        "hand": CARD_IN_HAND - DAMAGE,
        "damage": DAMAGE,
        "damage-taken": -DAMAGE,
    },
    usual={"power": 3, "speed": 3, "hand": 5, "damage": 3, "damage-taken": 3, "round": 3},
    others={
        "attack": 20,
        "counter": 15,
        "guard": 10,
        "support": 8,
        "play": 30,
        "draw": 8,
        "recover": 4,
        "negate": 8,
        "unaffected": 4,
        "not-lowered": 3,
        "go-first": 5,
        "win-ties": 2,
        "ignore-needs": 10,
        "attack-upside-down": 8,
        "counter-any-mark": 15,
        "counter-same-mark": 8,
        "turn-over": -20,
        "turn-upright": 10,
        "extra-turn": 15,
        "win-game": DECISIVE,
    },
)

_EACH: Final = {
    quick.DAMAGE: DAMAGE,
    quick.TAKE_DAMAGE: -DAMAGE,
    quick.THIS_TECHNIQUE: DAMAGE,
    quick.NEXT_TECHNIQUE: DAMAGE,
    quick.POWER: POINT,
    quick.SPEED: POINT,
    quick.TECHNIQUES: 2 * DAMAGE,
    quick.OPPONENT_POWER: -POINT,
    quick.OPPONENT_SPEED: -POINT,
    quick.OPPONENT_TECHNIQUES: -DAMAGE // 2,
    clauses.DRAW: CARD_IN_HAND - DAMAGE,
    clauses.RECOVER: DAMAGE,
    clauses.OPPONENT_DISCARDS: CARD_IN_HAND,
    clauses.DISCARD: -CARD_IN_HAND,
    clauses.SEARCH: DAMAGE,
    clauses.RETURN: CARD_IN_HAND,
}
_ONCE: Final = {quick.RETURN_THIS: CARD_IN_HAND, clauses.TAKE_FROM_TOP: DAMAGE}
_GAINS: Final = [clauses.DRAW, clauses.SEARCH, clauses.RETURN]


@final
class UsualValues:
    """`burn` and `recoil` are the damage that is sure to reach the opponent, and the player."""

    def __init__(self, opening: list[Clause], answering: list[Clause], hit: list[Clause]) -> None:
        self.opening: i64 = _value(opening) + _value(hit) // 2
        self.answering: i64 = _value(answering) + _value(hit) // 2
        self.burn: i64 = _sure(opening, quick.DAMAGE)
        self.recoil: i64 = _sure(opening, quick.TAKE_DAMAGE)
        # Likewise, the damage that a technique adds to its own, and to later ones.
        self.extra_opening: i64 = _sure(opening, quick.THIS_TECHNIQUE)
        as_counter = [it.branches[0] for it in answering if _is_plain_trigger(it)]
        self.extra_answering: i64 = sum(
            [_sure(it, quick.THIS_TECHNIQUE) for it in [answering, *as_counter]]
        )
        self.boost: i64 = _sure(opening, quick.NEXT_TECHNIQUE) + _sure(opening, quick.TECHNIQUES)
        # And the cards that it recovers, brings to hand, and makes the opponent discard.
        self.recovered: i64 = _sure(opening, clauses.RECOVER)
        self.gained: i64 = sum([_sure(opening, kind) for kind in _GAINS])
        self.gained += i64(_sure(opening, clauses.TAKE_FROM_TOP) > 0)
        self.discarded: i64 = _sure(opening, clauses.OPPONENT_DISCARDS)

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, [], [], [])


def _is_plain_trigger(effect: Clause) -> bool:
    return effect.kind == clauses.WHEN and not effect.conditions


def _sure(effects: list[Clause], kind: int) -> int:
    return sum([it.amount for it in effects if it.kind == kind and it.per is None])


def _value(effects: list[Clause]) -> int:
    total = int(worth(PRICES, [it for it in effects if it.kind >= clauses.GENERAL], None))
    for effect in [it for it in effects if it.kind < clauses.GENERAL]:
        amount = int(effect.amount) * (1 if effect.per is None else USUAL_COUNT)
        amount *= USUAL_ROUNDS if effect.lasts == clauses.WHOLE_GAME else 1
        value = _ONCE.get(effect.kind, 0) + _EACH.get(effect.kind, 0) * amount
        if effect.branches:
            value += max([_value(branch) for branch in effect.branches])
        if effect.kind == clauses.MAY:
            value = max(value, 0)
        total += value // 2 if effect.conditions else value
    return total
