"""What every game's cards and decks have in common."""

from operator import attrgetter
from typing import Any, Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.columns import Row, text_in
from fudaba.core.cards.references import serial_of
from fudaba.core.contract.pickling import with_every_attribute
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Word

Json = dict[str, object]

TEXT_ONLY: Final = "text_only"  # the reader adds this to a row that has text and no phrase

_REFERENCE: Final = attrgetter("reference")
# Shifted by each of 32 places, this number has a different run of five bits at bit 27.
_DE_BRUIJN: Final = 0x077CB531
_PLACES: Final = bytes(sorted(range(32), key=lambda place: _DE_BRUIJN << place >> 27 & 31))


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Card:
    """A kind of card. All copies with one reference are this same object, and it never changes."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.number = text_in(row, "number")
        self.reference = self.number
        self.serial = serial_of(self.number)
        self.place: i64 = 0  # of its number in the set, which the referee fills in
        name = text_in(row, "name")
        self.name = Text(text_in(row, "name_en") or name, name)
        self.text_only = TEXT_ONLY in row
        self.alone: tuple[Card, ...] = (self,)  # made once, for the events that name it

    def summary(self) -> Text:
        """The card's values and text on one line, for a terminal."""
        raise NotImplementedError

    def face(self) -> Json:
        """What a page needs to draw the card. Games add their own values."""
        return {
            "reference": self.reference,
            "number": self.number,
            "name": self.name.to_json(),
            "text": text_in(self.row, "text"),
            "text_only": self.text_only,
            "image": text_in(self.row, "image"),
            "invented": bool(self.row.get("invented")),
        }

    def __reduce__(self) -> tuple[object, ...]:
        return with_every_attribute(self)

    def __repr__(self) -> str:
        return f"<card {self.reference} {self.name.en}>"


C = TypeVar("C", bound=Card)
T = TypeVar("T")  # where a bound would only cost a type check for each card


def references(cards: list[C]) -> list[str]:
    return [card.reference for card in cards]


def place_of(card: object, cards: list[T]) -> i64:
    """Like `index`, but -1 when absent, and much faster since it compares by identity."""
    place: i64 = 0
    for other in cards:
        if other is card:
            return place
        place += 1  # noqa: SIM113 - enumerate would count in slower integers
    return -1


def last_place_of(card: object, cards: list[T]) -> i64:
    place: i64 = len(cards) - 1
    while place >= 0 and cards[place] is not card:
        place -= 1
    return place


def first_place(places: i64) -> i64:
    """Of a set of places, which is a number with a bit for each of the first 32."""
    return i64(_PLACES[(places & -places) * _DE_BRUIJN >> 27 & 31])


def take_out(cards: list[T], card: object) -> None:
    """Remove the first copy. On a short list, this is much faster than `pop` from the middle."""
    place, last = place_of(card, cards), i64(len(cards)) - 1
    while place < last:
        cards[place] = cards[place + 1]
        place += 1
    cards.pop()


def without(cards: list[T], some: list[T]) -> list[T]:
    """What is left after taking out one copy for each of `some`, all of which are there."""
    rest = cards.copy()
    for card in some:
        rest.pop(place_of(card, rest))
    return rest


def unordered(cards: list[C]) -> list[C]:
    """The same cards in an order that says nothing of the one they were in."""
    return sorted(cards, key=_REFERENCE)


def unordered_with(cards: list[C], more: list[C]) -> list[C]:
    """Like `unordered(cards + more)`, but quicker, for `cards` that `unordered` gave."""
    merged = cards.copy()
    for card in more:
        low, high = i64(0), i64(len(merged))
        while low < high:
            middle = (low + high) >> 1
            if merged[middle].reference < card.reference:
                low = middle + 1
            else:
                high = middle
        merged.insert(low, card)
    return merged


@mypyc_attr(serializable=True)
class Section:
    """One part of a deck list, such as the side deck."""

    def __init__(self, heading: Word, *, ordered: bool = False) -> None:
        self.name = heading.key
        self.heading = heading
        self.ordered = ordered


MAIN_DECK: Final = Section(
    Word(
        "deck",
        "Deck",
        "デッキ",
        "main|main deck|mainboard|MB|メイン|メインデッキ|メインボード|山札",
    )
)


class FoundCards:
    """The cards that a referee found for a section's references, kept for the next deal."""

    def __init__(self, referee: object, references: list[str], cards: list[Any]) -> None:
        self.referee = referee
        self.references = references.copy()
        self.cards = cards


@mypyc_attr(serializable=True)
class Deck:
    """A deck list: for each section, one card reference per copy.

    Only a deck that the library hands to a script has its `text`.
    """

    def __init__(self, name: Text, sections: dict[str, list[str]], text: str = "") -> None:
        self.name = name
        self.sections = sections
        self.text = text
        self.found: dict[str, FoundCards] = {}

    def with_section(self, section: str, cards: list[C]) -> "Deck":
        return Deck(self.name, {**self.sections, section: references(cards)})

    def __reduce__(self) -> tuple[object, ...]:
        return Deck, (self.name, self.sections, self.text)

    def __repr__(self) -> str:
        return f"<deck {self.name.en}>"
