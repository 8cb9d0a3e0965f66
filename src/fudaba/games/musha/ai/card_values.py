"""What a card's effects usually add to a battle, worked out once for each card."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.effects.clauses import GENERAL, NEXT_ROUND, Clause
from fudaba.core.effects.general.worth import Prices, worth
from fudaba.games.musha.cards import quick
from fudaba.games.musha.rules.combos import COMBOS, ComboCard

USUAL_KIN: Final = 2  # cards that a "for each" is expected to find
CARD_IN_HAND: Final = 60

PRICES: Final = Prices(
    zones={
        "hand": CARD_IN_HAND,
        "deck": 10,
        "it": 10,
        "rest": 10,
        "sortie": 300,
        "field": 400,
        "battle": 500,
        "this": 500,
        "facing": 500,
        "neighbours": 500,
    },
    points={"soul": 1, "combo-bonus": 1, "wins": 1500},
    usual={"soul": 500, "total": 2000, "combo-bonus": 250, "wins": 1, "round": 3},
    others={
        "combo": 300,
        "special": 150,
        "play": 400,
        "deploy": 300,
        "draw": 150,
        "recover": 10,
        "win": 3000,
        "tie": 300,
        "win-ties": 50,
        "unaffected": 50,
        "not-lowered": 50,
        "negate": 200,
        "becomes": 100,
        "goes-any": 150,
        "goes-win": 300,
    },
)


def usual_value(effects: list[Clause]) -> i64:
    """What the effects add to the total in a typical battle, without looking at this one."""
    value = worth(PRICES, [it for it in effects if it.kind >= GENERAL], None)
    for effect in effects:
        if effect.kind in (quick.SOUL, quick.OPPONENT_SOUL):
            value += swing(effect, effect.amount * (1 if effect.per is None else USUAL_KIN))
        elif effect.branches and effect.kind < GENERAL:
            best = max([usual_value(branch) for branch in effect.branches])
            value += best // 2 if effect.conditions else best
    return value


def is_always_usual(effects: list[Clause]) -> bool:
    """Whether they are worth their usual value in every battle."""
    return all(it.kind in (quick.SOUL, quick.OPPONENT_SOUL) and it.per is None for it in effects)


def swing(effect: Clause, amount: i64) -> i64:
    """What a change of soul gains over the opponent."""
    gain = -amount if effect.kind == quick.OPPONENT_SOUL else amount
    return gain // 2 if effect.lasts == NEXT_ROUND else gain


def families_of(card: ComboCard) -> i64:
    """A bit for each family that decks are built round. The cards of a combo share one."""
    named = any(card.character in combo.characters for combo in COMBOS)
    bits = i64(1) << (3 + i64(sum(map(ord, card.attribute))) % 59)
    return bits | (1 if card.prism else 0) | (2 if card.unit else 0) | (4 if named else 0)
