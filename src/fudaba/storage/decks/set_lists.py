"""Keeping a set's decks and owned counts true while the set changes.

Call `record_identities` with the old set, save the new one, and then call `update_numbers`.
The lists mean the same cards after each of those steps, so they may be read meanwhile.
"""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError
from fudaba.formats.disk import read_text, within_limit, write_bytes
from fudaba.play.record import Setup
from fudaba.storage.decks.lines import KnownCards, Line, parse_line
from fudaba.storage.decks.owned import (
    OWNED_MEGABYTES,
    change_owned,
    owned_path,
    owned_rows,
    owned_text,
)
from fudaba.storage.decks.reading import deck_rows
from fudaba.storage.decks.records import Rows, setup_of, with_records
from fudaba.storage.decks.saved import DECK_MEGABYTES, saved_decks
from fudaba.storage.sets.cardsets import CardSet

_DECK = tr("the deck “{name}”")
_OWNED = tr("the cards you own")


class _List(NamedTuple):
    label: Text
    path: Path
    megabytes: int
    rows: Callable[[Setup, str], Rows]

    def read(self) -> str:
        return (
            owned_text(self.path) if self.label == _OWNED else read_text(self.path, self.megabytes)
        )

    def rewrite(self, old: str, new: str) -> None:
        if new.splitlines() != old.splitlines():
            content = within_limit(new.encode(errors="replace"), self.megabytes, self.path)
            write_bytes(self.path, content)

    def lines(self, known: KnownCards) -> list[Line]:
        lines = map(parse_line, with_records(known, self.read(), self.rows).splitlines())
        return [line for line in lines if line and line.identity and line.copies]


def record_identities(card_set: CardSet, data: Path) -> None:
    """Give each line that means a card its record. Raises InputError."""
    known = _known(card_set)
    for held in _lists(card_set, data):
        text = held.read()
        held.rewrite(text, with_records(known, text, held.rows))


def update_numbers(card_set: CardSet, data: Path) -> None:
    """Show today's numbers and names. A list that cannot be written still means the same cards."""
    known = _known(card_set)
    for held in _lists(card_set, data):
        with contextlib.suppress(InputError):
            text = held.read()
            held.rewrite(text, with_todays_numbers(known, text))


def with_todays_numbers(known: KnownCards, text: str) -> str:
    return "".join(f"{line}\n" for typed in text.splitlines() for line in _updated(known, typed))


def _updated(known: KnownCards, typed: str) -> list[str]:
    line = parse_line(typed)
    return shown.written() if line and (shown := known.shown(line)) != line else [typed]


def lists_holding(card_set: CardSet, data: Path) -> dict[str, list[Text]]:
    """For each identity, the lists that hold it. A card that is gone stays in them."""
    known = _known(card_set)
    holding: dict[str, list[Text]] = {}
    for held in _lists(card_set, data):
        with contextlib.suppress(InputError):  # whoever opens the list is told why
            for identity in {line.identity for line in held.lines(known)}:
                holding.setdefault(identity, []).append(held.label)
    return holding


def owned_counts(card_set: CardSet, data: Path) -> dict[str, int]:
    """By identity, with drafts and cards that are gone. Raises InputError."""
    counts = Counter[str]()
    for line in _owned_list(card_set, data).lines(_known(card_set)):
        counts[line.identity] += line.copies
    return dict(counts)


def set_owned_counts(card_set: CardSet, counts: Mapping[str, int], data: Path) -> None:
    """Replace these counts, by identity, and keep all others. Raises InputError."""
    known, path = _known(card_set), _owned_list(card_set, data).path
    lines = [known.line_for(identity, copies) for identity, copies in counts.items()]
    change_owned(setup_of(known), path, lines, {}, adding=False)


def _known(card_set: CardSet) -> KnownCards:
    return KnownCards(card_set.game, card_set.id, card_set.cards)


def _owned_list(card_set: CardSet, data: Path) -> _List:
    return _List(_OWNED, owned_path(card_set.game, card_set.id, data), OWNED_MEGABYTES, owned_rows)


def _lists(card_set: CardSet, data: Path) -> Iterator[_List]:
    for name, path in saved_decks(card_set.game, data, card_set.id).items():
        yield _List(_DECK.fill(name=name), path, DECK_MEGABYTES, deck_rows)
    yield _owned_list(card_set, data)
