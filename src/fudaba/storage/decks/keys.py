"""A deck as a page or a report holds it, which must outlast a renumbering of its set.

A saved set's card is named by a key, `id:5d0e1c7a93b2`, in place of its number.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from fudaba.core.cards.card import Card
from fudaba.core.cards.references import read_number
from fudaba.core.text.folding import excerpt
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.play.record import Setup
from fudaba.storage.decks.lines import UNKNOWN_NUMBER, KnownCards, Line, one_line
from fudaba.storage.decks.reading import StoredDeck
from fudaba.storage.sets.cardsets import CardSet
from fudaba.storage.sets.identities import IDENTITY, derived_identity

_PREFIX = "id:"

Sections = dict[str, list[str]]
Labels = Mapping[str, tuple[str, str]]


@dataclass
class KeyedDeck:
    """`labels` has each key's number and name, which are all that is known of a card once gone."""

    sections: Sections
    labels: dict[str, tuple[str, str]] = field(default_factory=dict)


class Keys:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.known = KnownCards.of(setup)

    def key_of(self, reference: str) -> str:
        """Only a saved set's cards can be renumbered. Others keep their reference."""
        number, at, sticker = reference.partition("@")
        identity = self.known.card_set and self.known.identity_of(number)
        return f"{_PREFIX}{identity}{at}{sticker}" if identity else reference

    def keyed(self, sections: Mapping[str, list[str]]) -> KeyedDeck:
        keyed = {name: list(map(self.key_of, cards)) for name, cards in sections.items()}
        lines = [self.line(key) for cards in keyed.values() for key in set(cards)]
        return KeyedDeck(keyed, _labels(lines))

    def opened(self, found: StoredDeck) -> KeyedDeck:
        """With the cards that are gone or drafts, in their places."""
        if not found.absent:
            return self.keyed(found.deck.sections)
        sections: Sections = {name: [] for name in found.deck.sections}
        for row, (section, references) in found.rows.items():
            line = found.absent.get(row)
            sections[section] += [key_in(line)] * line.copies if line else references
        deck = self.keyed(sections)
        deck.labels |= _labels([*found.absent.values()])
        return deck

    def line(self, key: str, labels: Labels | None = None) -> Line:
        """For one copy. A plain reference gives a line with no identity. Raises InputError."""
        card, at, sticker = key.partition("@")
        if not card.startswith(_PREFIX):
            return Line(1, card, at + sticker)
        identity = card.removeprefix(_PREFIX)
        if not IDENTITY.fullmatch(identity) or len(sticker.split()) > 1:
            raise bad_input("“{key}” is no card", key=excerpt(key))
        number, name = (labels or {}).get(card, (UNKNOWN_NUMBER, ""))
        line = Line(1, read_number(number), at + sticker.strip(), one_line(name), identity)
        return self.known.shown(line)

    def card(self, key: str, labels: Labels | None = None) -> Card:
        """Raises InputError, which names a card that is gone or a draft."""
        line = self.line(key, labels)
        if line.identity and (why := self.known.why_absent(line)):
            raise InputError([Problem(why)])
        card: Card = self.setup.referee.card(line.number + line.sticker)
        return card

    def version(self, deck: KeyedDeck) -> str:
        """Changes with the deck's cards, but not with their numbers or names."""
        cards = [
            (list if it.ordered else sorted)(deck.sections.get(it.name, []))
            for it in self.setup.game.sections
        ]
        return hashlib.sha256(json.dumps(cards).encode()).hexdigest()[:16]


def from_before_identities(card_set: CardSet, sections: Sections) -> KeyedDeck:
    """A draft that a browser kept by numbers means the cards that had them at the time."""
    known, lines = KnownCards(card_set.game, card_set.id, card_set.removed | card_set.cards), {}
    for reference in {it for cards in sections.values() for it in cards}:
        number, at, sticker = reference.partition("@")
        line = Line(1, number, at + sticker, identity=derived_identity(card_set.id, number))
        lines[reference] = known.shown(line)
    keyed = {name: [key_in(lines[it]) for it in cards] for name, cards in sections.items()}
    return KeyedDeck(keyed, _labels([*lines.values()]))


def key_in(line: Line) -> str:
    return f"{_PREFIX}{line.identity}{line.sticker}"


def _labels(lines: list[Line]) -> dict[str, tuple[str, str]]:
    return {_PREFIX + it.identity: (it.number, it.name) for it in lines if it.identity}
