"""Rule M11. A set of combos is a number with one bit for each, best combo lowest."""

from itertools import combinations
from typing import Final

from mypy_extensions import i64

from fudaba.core.effects.clauses import code_of
from fudaba.games.musha.cards.card import NO_TROUPE, MushaCard
from fudaba.games.musha.cards.phrases import DARK
from fudaba.games.musha.rules.options import Agreed

NAMES: Final = ["dark", "prism", "unit", "kindred", "musha", "maru2", "maruden", "petit"]
BONUSES: Final = [2000, 1000, 700, 500, 500, 400, 300, 300]

_DARK: Final = 1 << 0
_PRISM: Final = 1 << 1
_UNIT: Final = 1 << 2
_KINDRED: Final = 1 << 3
_FIRST_NAMED: Final = 1 << 4  # the rest follow the order of TROUPES
_DARK_CODE: Final = code_of(DARK)


def made_by(
    cards: list[MushaCard],
    attributes: list[str],
    first: i64,
    second: i64,
    third: i64,
    agreed: Agreed,
) -> i64:
    """The combos of three of the cards. Effects can change attributes, so they come apart."""
    kindred = attributes[first] == attributes[second] == attributes[third]
    dark = attributes[first] == DARK
    return _made(cards[first], cards[second], cards[third], kindred, dark, agreed)


def as_printed(one: MushaCard, two: MushaCard, three: MushaCard, agreed: Agreed) -> i64:
    """The combos of three cards whose attributes no effect has changed."""
    kindred = one.attribute_code == two.attribute_code == three.attribute_code
    return _made(one, two, three, kindred, one.attribute_code == _DARK_CODE, agreed)


def _made(
    one: MushaCard, two: MushaCard, three: MushaCard, kindred: bool, dark: bool, agreed: Agreed
) -> i64:
    made: i64 = 0
    if kindred:
        made |= _KINDRED | _DARK if dark else _KINDRED
    if one.prism and two.prism and three.prism:
        made |= _PRISM
    in_units = one.unit_code != 0 and two.unit_code != 0 and three.unit_code != 0
    if in_units and (not agreed.same_unit or one.unit_code == two.unit_code == three.unit_code):
        made |= _UNIT
    one_troupe = one.troupe != NO_TROUPE and one.troupe == two.troupe == three.troupe
    if one_troupe and _differ(one.character_code, two.character_code, three.character_code):
        made |= _FIRST_NAMED << one.troupe
    return made if made and _differ(one.number_code, two.number_code, three.number_code) else 0


def _differ(one: i64, two: i64, three: i64) -> bool:
    return one != two and two != three and three != one


def counted(cards: list[MushaCard], attributes: list[str], agreed: Agreed) -> i64:
    """The combos that score for these cards."""
    made: i64 = 0
    for third in range(i64(2), i64(len(cards))):
        for second in range(i64(1), third):
            for first in range(second):
                made |= made_by(cards, attributes, first, second, third, agreed)
    return scoring(made, agreed)


def counted_as_printed(cards: list[MushaCard], agreed: Agreed) -> i64:
    made: i64 = 0
    for third in range(i64(2), i64(len(cards))):
        three = cards[third]
        for second in range(i64(1), third):
            two = cards[second]
            for first in range(second):
                if cards[first].families & two.families & three.families:
                    made |= as_printed(cards[first], two, three, agreed)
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
