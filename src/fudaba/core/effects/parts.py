"""The parts of a card's text that name cards, amounts and conditions. `steps.py` has the rest.

A part never changes once it is made, and equal parts mean the same. "You" is the player of the
card, and a round is whatever the game has: a round, or a battle.
"""

from dataclasses import dataclass
from typing import Final, Literal

from mypy_extensions import mypyc_attr

Who = Literal["you", "opponent", "both"]
Sign = Literal["<", "<=", "=", "!=", ">=", ">"]
CardValue = Literal["power", "speed", "hand", "damage", "soul", "number"]
Feature = Literal["name", "type", "mark", "attribute", "unit"]
Zone = Literal[
    "deck",
    "hand",
    "trash",
    "this",  # the card that bears the text
    "it",  # what the last step moved, showed, drew or chose, or the card of a `When`
    "rest",  # the cards last looked at or shown that are still where they were
    "any",  # in a lasting step or a `When`: whichever card is played, or deals the damage
    "character",  # in play
    "played",  # this turn
    "faced",  # the opponent's technique that is being answered, or was just guarded or taken
    "battle",
    "sortie",
    "field",  # battle areas and sortie slots
    "facing",  # the opponent's card in this card's area
    "neighbours",  # the areas just before and after this card's
]
PlayerValue = Literal[
    "power",
    "speed",
    "hand",  # the character's H; the size of a hand is a `Count`
    "passes",  # this and the next three are counted for this round
    "damage-taken",
    "techniques",
    "supports",
    "chain",  # the techniques played this turn, before this card
    "round",  # its number
    "total",
    "combo-bonus",
    "wins",
]
FactName = Literal[
    "heads",  # every coin of the last `Coin`
    "tails",
    "turn-player",
    "attacking",  # the player's technique is an attack
    "countering",
    "upside-down",
    "went-first",
    "in-area",  # this card is in the area `word`, or in any
    "in-sortie",  # only as the whole condition of a `While`
    "combo",  # the player has the combo `word`, or any
    "played-special",  # this turn
    "won-last",  # the battle last scored
    "lost-last",
    "tied-last",
]


@mypyc_attr(serializable=True)
class Part:
    """Any piece of a card's text."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple([getattr(self, name) for name in field_names(self)])


def field_names(part: object) -> list[str]:
    return list(getattr(part, "__dataclass_fields__", ()))


def every_part(value: object) -> list[Part]:
    """A part or a tuple of them, and all that they hold, in reading order."""
    if isinstance(value, tuple):
        return [part for item in value for part in every_part(item)]
    if not isinstance(value, Part):
        return []
    return [value, *every_part(tuple([getattr(value, name) for name in field_names(value)]))]


class Filter(Part):
    """Something that a card must be."""


class Term(Part):
    """An amount that is worked out in play."""


class Condition(Part):
    """Something that holds, or does not."""


Amount = int | Term


# Which cards


@dataclass(unsafe_hash=True)
class Cards(Part):
    """Every card of a zone that passes all of `fit`."""

    zone: Zone
    whose: Who = "you"  # has no say for this, it, rest, faced and facing
    fit: tuple[Filter, ...] = ()
    top: Amount | None = None  # only so many from the top of a deck or a trash
    other: bool = False  # not this card
    area: str = ""  # only in east, west, south, north, or the "next" or "previous" one


THIS: Final = Cards("this")
IT: Final = Cards("it")
REST: Final = Cards("rest")
FACED: Final = Cards("faced")
FACING: Final = Cards("facing")


@dataclass(unsafe_hash=True)
class Is(Filter):
    """`word` is a trait such as barrel or rock technique, or a name in quotation marks."""

    word: str


@dataclass(unsafe_hash=True)
class IsNot(Filter):
    filter: Filter


@dataclass(unsafe_hash=True)
class OneOf(Filter):
    filters: tuple[Filter, ...]


@dataclass(unsafe_hash=True)
class Having(Filter):
    """A soul is taken as printed, and any other value as it stands."""

    value: CardValue
    sign: Sign
    amount: Amount


@dataclass(unsafe_hash=True)
class Extreme(Filter):
    """Of the cards that pass the filters before it, those with the highest value, or the lowest."""

    value: CardValue
    highest: bool = True


@dataclass(unsafe_hash=True)
class Like(Filter):
    """It shares the feature with one of the cards."""

    feature: Feature
    cards: Cards


# How much


@dataclass(unsafe_hash=True)
class Count(Term):
    cards: Cards


@dataclass(unsafe_hash=True)
class Kinds(Term):
    """How many different names, marks, attributes and so on the cards have."""

    feature: Feature
    cards: Cards


@dataclass(unsafe_hash=True)
class Value(Term):
    """A player's value as it stands. Both players' are added."""

    name: PlayerValue
    whose: Who = "you"


@dataclass(unsafe_hash=True)
class ValueOf(Term):
    """The cards' values as they stand, added up."""

    value: CardValue
    cards: Cards


@dataclass(unsafe_hash=True)
class Noted(Term):
    """From earlier in this effect: how many cards were last moved or drawn, the damage last dealt
    (or that of the `When`), how many coins came up heads, or the die."""

    name: Literal["cards", "damage", "heads", "die"]


@dataclass(unsafe_hash=True)
class Math(Term):
    """ "-" stops at 0, "/" rounds down and "/up" up, and "gap" is the difference either way.

    "2 for each barrel" is `Math("*", 2, Count(...))`, and "-2 for each" has -2 on the left.
    """

    op: Literal["+", "-", "*", "/", "/up", "gap", "min", "max"]
    left: Amount
    right: Amount


# If


@dataclass(unsafe_hash=True)
class Exists(Condition):
    """There is such a card. It also says what one card is: `Exists(Cards("it", fit=...))`."""

    cards: Cards


@dataclass(unsafe_hash=True)
class Compare(Condition):
    left: Amount
    sign: Sign
    right: Amount


@dataclass(unsafe_hash=True)
class Fact(Condition):
    name: FactName
    whose: Who = "you"
    word: str = ""


@dataclass(unsafe_hash=True)
class Not(Condition):
    condition: Condition


@dataclass(unsafe_hash=True)
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(unsafe_hash=True)
class AnyOf(Condition):
    conditions: tuple[Condition, ...]
