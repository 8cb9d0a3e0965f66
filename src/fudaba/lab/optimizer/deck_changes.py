"""Changes to a deck, which of them are allowed, and what they come to in words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from fudaba.core.cards.card import Card, Deck, Json
from fudaba.core.decks.building import Builder
from fudaba.core.text.messages import Text, join, tr
from fudaba.play.record import Setup
from fudaba.storage.decks.owned import Owned, used_by

_CARD_LINES = (
    tr("Take out {count} × {card}"),
    tr("Put in {count} × {card}"),
)
_STICKER_LINES = (
    tr("Take the {sticker} sticker off {count} × {card}"),
    tr("Stick {sticker} on {count} × {card}"),
)
_ORDER = tr("Use this order: {cards}")
_NAMED = tr("{name} (No.{number})")


class Swap(NamedTuple):
    """One copy gives its place to another. Either reference may be "", for no card."""

    section: str
    old: str
    new: str


DeckEdit = tuple[Swap, ...]  # made all at once


def number_of(reference: str) -> str:
    return reference.partition("@")[0]


def sticker_of(reference: str) -> str:
    return reference.partition("@")[2]


def with_sticker(reference: str, sticker: str) -> str:
    return f"{number_of(reference)}@{sticker}" if sticker else number_of(reference)


def with_number(reference: str, number: str) -> str:
    return with_sticker(number, sticker_of(reference))


def addable(builder: Builder[Any]) -> list[Card]:
    """The cards that the lab may put in a deck. It cannot see what a text-only one costs."""
    return [card for card in builder.cards if not card.text_only]


@dataclass(frozen=True)
class DeckLimits:
    """What a changed deck must keep to, beside the rules."""

    owned: Owned | None = None
    any_size: bool = False
    any_stickers: bool = False


class Editor:
    def __init__(self, setup: Setup, limits: DeckLimits) -> None:
        self.setup = setup
        self.limits = limits
        self.builder = setup.game.builder(setup.referee)

    def edited(self, deck: Deck, edit: DeckEdit) -> Deck | None:
        """None unless the edit fits this deck and leaves it legal and within the limits."""
        changed = _applied(deck, edit)
        if changed is not None and self.limits.owned is not None:
            changed = self._owned(changed, edit, self.limits.owned)
        if changed is None or self.setup.referee.deck_problems(changed):
            return None
        stickers = used_by(changed).stickers.total()
        same_stickers = self.limits.any_stickers or stickers == used_by(deck).stickers.total()
        return changed if same_stickers else None

    def stacked(self, deck: Deck, edits: Iterable[DeckEdit]) -> Deck:
        """With as many of the edits as still fit, in order."""
        for edit in edits:
            deck = self.edited(deck, edit) or deck
        return deck

    def _owned(self, deck: Deck, edit: DeckEdit, owned: Owned) -> Deck | None:
        """A last copy that only fills a minor section changes places with the card that left."""
        for _, old, new in edit:
            wanted = number_of(new)
            if old and used_by(deck).cards[wanted] > owned.cards[wanted]:
                moves = (Swap(minor, wanted, number_of(old)) for minor in self.builder.fillable)
                deck = next(filter(None, (_applied(deck, (move,)) for move in moves)), deck)
        used = used_by(deck)
        return None if used.cards - owned.cards or used.stickers - owned.stickers else deck


def _applied(deck: Deck, edit: DeckEdit) -> Deck | None:
    """Other cards keep their places, so that a deal shuffles both decks alike."""
    sections = {name: listed.copy() for name, listed in deck.sections.items()}
    untouched = {name: listed.copy() for name, listed in deck.sections.items()}
    for section, old, new in edit:
        if not old:
            sections[section].append(new)
            continue
        if old not in untouched[section]:
            return None
        place = untouched[section].index(old)
        sections[section][place], untouched[section][place] = new, ""
    return Deck(deck.name, {name: list(filter(None, listed)) for name, listed in sections.items()})


def card_names(setup: Setup, numbers: Iterable[str]) -> dict[str, Text]:
    """Names by number. Cards that share a name are told apart by their numbers."""
    names = {number: setup.referee.card(number).name for number in numbers}
    uses = Counter(it for name in names.values() for it in enumerate((name.en, name.ja)))
    return {
        number: _NAMED.fill(name=name, number=number)
        if max(uses[0, name.en], uses[1, name.ja]) > 1
        else name
        for number, name in names.items()
    }


def distance(one: Deck, other: Deck) -> int:
    """How many copies differ."""
    pairs = [(Counter(listed), Counter(other.sections[it])) for it, listed in one.sections.items()]
    return sum(max((a - b).total(), (b - a).total()) for a, b in pairs)


def differences(setup: Setup, old: Deck, new: Deck) -> list[Json]:
    """For each section that changed: its references `out` and `in`, and any new `order`."""
    listed: list[Json] = []
    for section in setup.game.sections:
        before, after = old.sections[section.name], new.sections[section.name]
        left, came = Counter(before) - Counter(after), Counter(after) - Counter(before)
        order = {"order": after} if section.ordered and before != after else {}
        if left or came or order:
            moved = {"out": list(left.elements()), "in": list(came.elements())}
            listed.append({"section": section.name, **moved, **order})
    return listed


def in_words(setup: Setup, old: Deck, new: Deck) -> list[Text]:
    """What to do with the cards on the table, to turn one deck into the other."""
    stickers, lines = setup.game.builder(setup.referee).stickers, []

    def named(reference: str) -> Text:
        card = setup.referee.card(number_of(reference))
        return _NAMED.fill(name=card.name, number=card.number)

    for section in setup.game.sections:
        before, after = old.sections[section.name], new.sections[section.name]
        numbers = [Counter(map(number_of, listed)) for listed in (before, after)]
        stuck = [Counter(filter(sticker_of, listed)) for listed in (before, after)]
        steps = [
            (_STICKER_LINES[0], stuck[0] - stuck[1]),
            (_CARD_LINES[0], numbers[0] - numbers[1]),
            (_CARD_LINES[1], numbers[1] - numbers[0]),
            (_STICKER_LINES[1], stuck[1] - stuck[0]),
        ]
        told = [
            text.fill(count=count, card=named(it), sticker=stickers.get(key, key))
            for text, counts in steps
            for it, count in counts.most_common()
            for key in [sticker_of(it)]
        ]
        if section.ordered and before != after:
            by_number = card_names(setup, map(number_of, after))
            names = [by_number[number_of(reference)] for reference in after]
            told.append(_ORDER.fill(cards=join(names, ", ", "→")))
        heading = [section.heading.label] if len(setup.game.sections) > 1 else []
        lines += [join([*heading, line], ": ", "：") for line in told]
    return lines
