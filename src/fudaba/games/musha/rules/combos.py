"""The table of combos, and what it takes to make one."""

from itertools import combinations
from typing import Final, final

from mypy_extensions import i64

from fudaba.core.cards.card import Card
from fudaba.core.contract.pickling import made_and_filled
from fudaba.core.effects.clauses import code_of, key_of
from fudaba.games.musha.cards.phrases import DARK
from fudaba.games.musha.rules.options import Agreed

NO_COMBO: Final = "no-combo"  # what a card counts as when it is banned from them


@final
class Combo:
    """A row of the table: its bonus, and what it asks of three cards."""

    def __init__(
        self,
        name: str,
        bonus: i64,
        *,
        of_attribute: str = "",
        prisms: bool = False,
        bear_a_unit_name: bool = False,
        of_one_attribute: bool = False,
        characters: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        self.bonus = bonus
        self.of_attribute = of_attribute
        self.prisms = prisms
        self.bear_a_unit_name = bear_a_unit_name
        self.of_one_attribute = of_one_attribute
        self.characters = [key_of(character) for character in characters]
        self.alone = [self]
        self.bit: i64 = 0  # see the last section


COMBOS: Final = [
    Combo("dark", 2000, of_attribute=DARK),
    Combo("prism", 1000, prisms=True),
    Combo("unit", 700, bear_a_unit_name=True),
    Combo("kindred", 500, of_one_attribute=True),
    Combo("musha", 500, characters=("武者丸", "斗機丸", "鎧丸")),
    Combo("maru2", 400, characters=("ワカ", "ブライト", "ハッちゃん")),
    Combo("maruden", 300, characters=("むちゃ丸", "トッキー", "シャチョー")),
    Combo("petit", 300, characters=("プチむちゃ丸", "ネオトッキー", "新シャチョー")),
]
"""M11. The combos, best first."""


@final
class ComboCard:
    """A card as the combos see it. Its words are also kept as codes, which compare faster."""

    def __init__(
        self, card: Card, number: str, attribute: str, unit: str, character: str, prism: bool
    ) -> None:
        self.card = card
        self.attribute = attribute
        self.unit = unit
        self.character = character
        self.prism = prism
        self.number_code = code_of(number)
        self.attribute_code = code_of(attribute)
        self.unit_code = code_of(unit)
        self.character_code = code_of(character)
        self._changed: dict[str, ComboCard] = {}
        self.suited: i64 = 0
        for combo in COMBOS:
            if suits(combo, self):
                self.suited |= combo.bit

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, self.card, "", "", "", "", False)

    def with_attribute(self, attribute: str) -> "ComboCard":
        """The card once an effect has changed its attribute."""
        if attribute not in self._changed:
            card = self.card
            changed = ComboCard(card, card.number, attribute, self.unit, self.character, self.prism)
            self._changed[attribute] = changed
        return self._changed[attribute]

    def counting_as(self, word: str) -> "ComboCard":
        """The card once an effect has made it a prism, a unit's, a named one, or NO_COMBO."""
        key = f"as {word}"
        if key not in self._changed:
            unit = self.unit or ("unit" if word == "unit" else "")
            character = key_of(word[1:-1]) if word.startswith('"') else self.character
            card, prism = self.card, self.prism or word == "prism"
            changed = ComboCard(card, card.number, self.attribute, unit, character, prism)
            changed.suited = changed.suited if self.suited and word != NO_COMBO else 0
            self._changed[key] = changed
        return self._changed[key]


def suits(combo: Combo, card: ComboCard) -> bool:
    """What the combo asks of each card. Ruling: a named combo matches a whole character name."""
    if combo.of_attribute:
        return card.attribute == combo.of_attribute
    if combo.prisms:
        return card.prism
    if combo.bear_a_unit_name:
        return card.unit != ""
    return card.character in combo.characters if combo.characters else True


def go_together(one: ComboCard | None, other: ComboCard | None, agreed: Agreed) -> i64:
    """The combos that two cards can both be in. They must have different numbers.
    Ruling: they need not bear the same unit name, unless `unit_combo` says so."""
    if one is None or other is None or one.number_code == other.number_code:
        return 0
    barred = _OF_ONE_ATTRIBUTE * i64(one.attribute_code != other.attribute_code)
    barred |= _OF_CHARACTERS * i64(one.character_code == other.character_code)
    if agreed.same_unit and one.unit_code != other.unit_code:
        barred |= _OF_A_UNIT
    return one.suited & other.suited & ~barred


def scoring(made: list[Combo], agreed: Agreed) -> list[Combo]:
    """Ruling: only the best combo counts, unless `combos` says that each kind does."""
    return made if agreed.each_kind or not made else made[0].alone


def bonus(combos: list[Combo]) -> i64:
    total: i64 = 0
    for combo in combos:
        total += combo.bonus
    return total


def members(combo: Combo, cards: list[ComboCard], agreed: Agreed) -> list[Card]:
    """The first three of the cards that make a combo which they are known to make."""
    three = next(it for it in combinations(cards, 3) if combo in made_by(list(it), agreed))
    return [it.card for it in three]


# For speed, a set of combos is a number with a bit for each. No rule is decided below.

for _place, _combo in enumerate(COMBOS):
    _combo.bit = 1 << _place
_SETS: Final = [[it for it in COMBOS if bits & it.bit] for bits in range(1 << len(COMBOS))]
_OF_ONE_ATTRIBUTE: Final[i64] = sum([int(it.bit) for it in COMBOS if it.of_one_attribute])
_OF_CHARACTERS: Final[i64] = sum([int(it.bit) for it in COMBOS if it.characters])
_OF_A_UNIT: Final[i64] = sum([int(it.bit) for it in COMBOS if it.bear_a_unit_name])


def made_by(cards: list[ComboCard], agreed: Agreed) -> list[Combo]:
    """The combos that any three of the cards make, best first."""
    made: i64 = 0
    for third in range(i64(2), i64(len(cards))):
        for second in range(i64(1), third):
            for first in range(second):
                made |= set_made_by(cards[first], cards[second], cards[third], None, agreed)
    return in_set(made)


def set_made_by(
    one: ComboCard | None,
    two: ComboCard | None,
    three: ComboCard | None,
    four: ComboCard | None,
    agreed: Agreed,
) -> i64:
    """Three cards make a combo if each two of them go together in it."""
    one_two, three_four = go_together(one, two, agreed), go_together(three, four, agreed)
    if not one_two | three_four:  # any three have one of those pairs
        return 0
    one_three, two_three = go_together(one, three, agreed), go_together(two, three, agreed)
    one_four, two_four = go_together(one, four, agreed), go_together(two, four, agreed)
    with_one_two = one_two & (one_three & two_three | one_four & two_four)
    return with_one_two | three_four & (one_three & one_four | two_three & two_four)


def in_set(bits: i64) -> list[Combo]:
    """The list is shared, and must not be changed."""
    return _SETS[bits]
