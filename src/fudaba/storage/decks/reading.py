"""Reading a deck list whose lines may have records."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.text.problems import Problem
from fudaba.formats.decklists.lists import (
    MOST_CARDS,
    MOST_LINES,
    MOST_PROBLEMS,
    DeckList,
    empty_list,
    read_deck_list,
)
from fudaba.play.record import Setup
from fudaba.storage.decks.lines import KnownCards, Line, parse_line, resolve, set_named_in
from fudaba.storage.decks.records import Rows, home_cards, refusal, with_records
from fudaba.storage.sets.identities import new_identity


@dataclass
class StoredDeck(DeckList):
    """`absent` has, by row, the lines whose card is gone or a draft. Each is a problem too."""

    absent: dict[int, Line] = field(default_factory=dict)

    def unread_rows(self) -> set[int]:
        return {problem.row for problem in self.problems} - self.absent.keys()


def unread_deck(setup: Setup, name: str, problems: list[Problem]) -> StoredDeck:
    return StoredDeck(empty_list(setup, name).deck, problems=problems)


def read_stored_deck(setup: Setup, text: str, name: str, data: Path | None) -> StoredDeck:
    """Another set's deck is refused. With a sheet, its cards are found by name."""
    if problems := refusal(setup, text, data):
        return unread_deck(setup, name, problems)
    if KnownCards.of(setup).card_set is None and (home := home_cards(setup.game, text, data)):
        text = with_records(home, text, deck_rows)
    return _read(setup, text, name)


def read_moved_deck(setup: Setup, text: str, name: str, data: Path) -> StoredDeck:
    """Another set's deck, with each card found by its name."""
    if set_named_in(text) == KnownCards.of(setup).card_set:
        return _read(setup, text, name)
    if home := home_cards(setup.game, text, data):
        text = with_records(home, text, deck_rows)
    return _read(setup, "\n".join(map(_by_name, text.splitlines())), name)


def _by_name(typed: str) -> str:
    """An identity that no set has leaves only the name to go by."""
    line = parse_line(typed)
    if line is None or not line.name:
        return typed if set_named_in(typed) is None else "#"
    name = line.name if line.identity else line.name.removesuffix(line.sticker)
    return line._replace(name=name, identity=new_identity(), note="").written()[0]


def _read(setup: Setup, text: str, name: str) -> StoredDeck:
    resolved = resolve(setup, text, MOST_LINES)
    found = StoredDeck(**vars(read_deck_list(setup, resolved.text, name)))
    if resolved.problems:
        problems = found.problems + resolved.problems[:MOST_PROBLEMS]
        found.problems = sorted(problems, key=lambda it: it.row)
    if sum(line.copies for line in resolved.absent.values()) <= MOST_CARDS:
        found.absent = resolved.absent
    return found


def deck_rows(setup: Setup, text: str) -> Rows:
    found, one_section = _read(setup, text, ""), len(setup.game.sections) == 1
    unread = found.unread_rows()
    return {
        row: ("" if one_section else f"[{section}]", cards)
        for row, (section, cards) in found.rows.items()
        if row not in unread
    }


def notes_in(found: StoredDeck, text: str) -> list[str]:
    """What a rewritten deck keeps: comments, and as comments the lines that could not be read."""
    unread, notes = found.unread_rows(), []
    for row, typed in enumerate(text.splitlines(), 1):
        if row in unread:
            notes.append(f"# {typed.strip()}")
        elif re.match(r"\s*(?:#|//)(?!\s*(?:set|name|name_en)\s*:)", typed):
            notes.append(typed)
    return notes
