"""Rule M11. A set of combos is a number with one bit for each, best combo lowest."""

from itertools import combinations
from typing import Final

from mypy_extensions import i64

from fudaba.games.musha.cards import NO_TROUPE, MushaCard
from fudaba.games.musha.options import Agreed
from fudaba.games.musha.phrases import DARK

NAMES: Final = ["dark", "prism", "unit", "kindred", "musha", "maru2", "maruden", "petit"]
BONUSES: Final = [2000, 1000, 700, 500, 500, 400, 300, 300]

_DARK: Final = 1 << 0
_PRISM: Final = 1 << 1
_UNIT: Final = 1 << 2
_KINDRED: Final = 1 << 3
_FIRST_NAMED: Final = 1 << 4  # the rest follow the order of TROUPES


def made_by(
    cards: list[MushaCard],
    attributes: list[str],
    first: i64,
    second: i64,
    third: i64,
    agreed: Agreed,
) -> i64:
    """The combos of three of the cards. Effects can change attributes, so they come apart."""
    made = _by_attribute(attributes[first], attributes[second], attributes[third])
    return _with_the_rest(made, cards[first], cards[second], cards[third], agreed)


def as_printed(one: MushaCard, two: MushaCard, three: MushaCard, agreed: Agreed) -> i64:
    """The combos of three cards whose attributes no effect has changed."""
    made = _by_attribute(one.attribute, two.attribute, three.attribute)
    return _with_the_rest(made, one, two, three, agreed)


def _by_attribute(one: str, two: str, three: str) -> i64:
    if one == two and two == three:
        return _KINDRED | _DARK if one == DARK else _KINDRED
    return 0


def _with_the_rest(
    made: i64, one: MushaCard, two: MushaCard, three: MushaCard, agreed: Agreed
) -> i64:
    if one.prism and two.prism and three.prism:
        made |= _PRISM
    in_units = one.unit != "" and two.unit != "" and three.unit != ""
    if in_units and (not agreed.same_unit or one.unit == two.unit == three.unit):
        made |= _UNIT
    one_troupe = one.troupe != NO_TROUPE and one.troupe == two.troupe == three.troupe
    if one_troupe and _differ(one.character, two.character, three.character):
        made |= _FIRST_NAMED << one.troupe
    return made if made and _differ(one.number, two.number, three.number) else 0


def _differ(one: str, two: str, three: str) -> bool:
    return one != two and two != three and three != one


def counted(cards: list[MushaCard], attributes: list[str], agreed: Agreed) -> i64:
    """The combos that score for these cards."""
    made: i64 = 0
    for third in range(i64(2), i64(len(cards))):
        for second in range(i64(1), third):
            for first in range(second):
                made |= made_by(cards, attributes, first, second, third, agreed)
    return scoring(made, agreed)


def scoring(made: i64, agreed: Agreed) -> i64:
    """Those of the combos made that score."""
    return made if agreed.each_kind else made & -made  # the lowest bit alone


def bonus(combos: i64) -> i64:
    total: i64 = 0
    kind: i64 = 0
    while combos >> kind:
        if combos >> kind & 1:
            total += BONUSES[kind]
        kind += 1
    return total


def kinds_in(combos: i64) -> list[int]:
    return [kind for kind in range(len(NAMES)) if combos >> kind & 1] if combos else []


def members(
    kind: int, cards: list[MushaCard], attributes: list[str], agreed: Agreed
) -> list[MushaCard]:
    """Three of the cards that make this combo, or none."""
    for first, second, third in combinations(range(len(cards)), 3):
        if made_by(cards, attributes, first, second, third, agreed) >> kind & 1:
            return [cards[first], cards[second], cards[third]]
    return []
