"""The deck-building half of the game contract, and what a printed card shows."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import comb
from typing import Generic, NamedTuple, TypeVar

from fudaba.core.cards.card import Card, Deck
from fudaba.core.text.messages import Text

C = TypeVar("C", bound=Card)


class Group(NamedTuple):
    """Cards that are alike in one way. Groups are listed by `place`, and then by `key`."""

    place: int
    key: str
    label: Text


@dataclass(frozen=True)
class Facet(Generic[C]):
    """One way to sort cards into groups, for filters and charts. A card may be in none."""

    name: str
    title: Text
    group_of: Callable[[C], Group | None]

    def tally(self, cards: list[C]) -> list[tuple[Group, int]]:
        counts = Counter(filter(None, map(self.group_of, cards)))
        return sorted(counts.items(), key=lambda counted: counted[0][:2])


class Builder(Generic[C]):
    """What may be done to a deck, given a card set and rule options.

    Taking a copy out of a legal deck, and putting in any card that `has_room` in its place,
    gives a legal deck.
    """

    def __init__(self, cards: list[C], sizes: dict[str, int], draws_note: Text) -> None:
        self.cards = cards
        self.sizes = sizes  # the fewest cards that each section may have
        self.draws_note = draws_note  # what `draws` takes for granted
        self.facets: list[Facet[C]] = []
        self.stickers: dict[str, Text] = {}  # by what follows the @ of a reference
        self.fillable: dict[str, Text] = {}  # sections to leave to `filled`, and how it chooses

    def sections_for(self, card: C) -> list[str]:
        """The sections that take this kind of card, the usual one first."""
        return ["deck"]

    def has_room(self, deck: Deck, section: str, card: C) -> bool:
        """Whether one more copy would break no limit."""
        raise NotImplementedError

    def draws(self, deck: Deck) -> list[tuple[Text, int]]:
        """Early moments of a game, and how many cards have been drawn by each."""
        raise NotImplementedError

    def best_first(self, section: str) -> list[C]:
        """The order in which `filled` tries cards."""
        return self.cards

    def filled(self, deck: Deck, section: str, spare: Mapping[str, int]) -> Deck:
        """The deck with a section brought up to size, from `spare` copies while they last."""
        cards = deck.sections[section].copy()
        grown = Deck(deck.name, {**deck.sections, section: cards})
        size, best = self.sizes[section], self.best_first(section)
        stock = [(card, spare.get(card.number, 0)) for card in best]
        for card, copies in stock + [(card, size) for card in best]:
            for _ in range(min(copies, size - len(cards))):
                if not self.has_room(grown, section, card):
                    break
                cards.append(card.reference)
        return grown


def draw_chance(size: int, copies: int, drawn: int) -> Fraction:
    """The chance of at least one of `copies` among the first `drawn` of `size` shuffled cards."""
    drawn = min(drawn, size)
    return 1 - Fraction(comb(size - copies, drawn), comb(size, drawn))


@dataclass(frozen=True)
class Design:
    """What a printed card shows beside its name, number, picture and `text`.

    A mark is SVG shapes in a box of 24 by 24, so that it needs no glyph.
    """

    colour: str
    values: list[tuple[Text, str]]  # each under its label
    marks: list[str] = field(default_factory=list)  # in the row of the values
    corner_mark: str = ""
    corner_letter: str = ""
    tags: list[Text] = field(default_factory=list)
    paragraphs: list[Text] = field(default_factory=list)


def paragraphs_in(card: Card, headings: dict[str, Text]) -> list[Text]:
    """The texts that a card's face has under these keys, each put in its heading's `{it}`."""
    face = card.face()
    return [
        heading.fill(it=Text(**words))
        for key, heading in headings.items()
        if isinstance(words := face.get(key), dict)
    ]
