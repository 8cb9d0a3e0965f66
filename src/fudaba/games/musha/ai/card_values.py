"""What a card's effects usually add to a battle, worked out once for each card."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.effects.clauses import NEXT_ROUND, Clause
from fudaba.games.musha.cards import phrases
from fudaba.games.musha.rules.combos import COMBOS, ComboCard

USUAL_KIN: Final = 2  # cards that a "for each" is expected to find


def usual_value(effects: list[Clause]) -> i64:
    """What the effects add to the total in a typical battle, without looking at this one."""
    value: i64 = 0
    for effect in effects:
        if effect.kind in (phrases.SOUL, phrases.OPPONENT_SOUL):
            value += swing(effect, effect.amount * (1 if effect.per is None else USUAL_KIN))
        elif effect.branches:
            best = max([usual_value(branch) for branch in effect.branches])
            value += best // 2 if effect.conditions else best
    return value


def swing(effect: Clause, amount: i64) -> i64:
    """What a change of soul gains over the opponent."""
    gain = -amount if effect.kind == phrases.OPPONENT_SOUL else amount
    return gain // 2 if effect.lasts == NEXT_ROUND else gain


def families_of(card: ComboCard) -> i64:
    """A bit for each family that decks are built round. The cards of a combo share one."""
    named = any(card.character in combo.characters for combo in COMBOS)
    bits = i64(1) << (3 + i64(sum(map(ord, card.attribute))) % 59)
    return bits | (1 if card.prism else 0) | (2 if card.unit else 0) | (4 if named else 0)
