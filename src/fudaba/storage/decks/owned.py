"""What a player owns: a deck list with no sections, in which `2 @闇` counts loose stickers."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.cards.card import Deck
from fudaba.core.cards.references import serial_of
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.decklists.entries import MOST_COPIES, EntryReader
from fudaba.formats.decklists.entry_forms import loose_stickers
from fudaba.formats.decklists.headings import without_heading
from fudaba.formats.decklists.layout import lay_out
from fudaba.formats.decklists.lists import LINE_TOO_LONG, LONGEST_LINE, MOST_PROBLEMS, is_decoration
from fudaba.formats.disk import read_text, write_bytes
from fudaba.play.record import Setup
from fudaba.storage.data_folder import data_folder
from fudaba.storage.decks.lines import (
    BUILT_IN,
    KnownCards,
    Line,
    line_of,
    notes_by_card,
    resolve,
    set_line,
    set_named_in,
)
from fudaba.storage.decks.records import Rows, home_cards, refusal, with_records
from fudaba.storage.sets.identities import IDENTITY

OWNED_MEGABYTES = 5
MOST_OWNED_LINES = 50_000

_CARD = tr("{count} × No.{number} {name}")
_STICKER = tr("{count} × {name} sticker")
_QUOTED_CELLS = re.compile(r'"[^"]*"[,;\t]"[^"]*"')


@dataclass
class Owned:
    """Copies by card number, and stickers by attribute. A stickered copy counts in both.

    `absent` has, by row, the lines of cards that are gone or drafts. They count nothing, and
    `warnings` name them.
    """

    cards: Counter[str] = field(default_factory=Counter)
    stickers: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    other_lines: list[str] = field(default_factory=list)  # notes, and what could not be read
    absent: dict[int, Line] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    rows: dict[int, list[str]] = field(default_factory=dict, compare=False)

    def add(self, references: list[str]) -> None:
        for reference, copies in Counter(references).items():
            number, _, sticker = reference.partition("@")
            self.cards[number] += copies
            if sticker:
                self.stickers[sticker] += copies


def used_by(deck: Deck) -> Owned:
    used = Owned()
    for references in deck.sections.values():
        used.add(references)
    return used


def lacking(setup: Setup, deck: Deck, owned: Owned) -> list[Text]:
    """A line for each card and sticker that the deck uses more of than is owned."""
    used, stickers = used_by(deck), setup.game.builder(setup.referee).stickers
    return [
        _CARD.fill(count=count, number=number, name=setup.referee.card(number).name)
        for number, count in (used.cards - owned.cards).items()
    ] + [
        _STICKER.fill(count=count, name=stickers.get(key, key))
        for key, count in (used.stickers - owned.stickers).items()
    ]


def read_owned_file(setup: Setup, path: Path) -> Owned:
    """Raises InputError, with every line that cannot be read."""
    text, data = read_text(path, OWNED_MEGABYTES), data_folder()
    if path.absolute().parent.parent.name == "owned":
        text = _naming_its_set(path, text)
    if KnownCards.of(setup).card_set is None and (home := home_cards(setup.game, text, data)):
        text = with_records(home, text, owned_rows)
    refused = refusal(setup, text, data)
    owned = Owned(problems=refused) if refused else read_owned(setup, text)
    if owned.problems:
        raise InputError([problem.within(path.name) for problem in owned.problems])
    owned.warnings = [warning.within(path.name) for warning in owned.warnings]
    return owned


def read_owned(setup: Setup, text: str) -> Owned:
    """Raises InputError only for a list that is too long."""
    resolved, as_typed = resolve(setup, text, MOST_OWNED_LINES), text.splitlines()
    entries, lines = EntryReader(setup.referee), resolved.text.rstrip("\r\n ").splitlines()
    owned = Owned(absent=resolved.absent, warnings=resolved.problems)
    if len(lines) > MOST_OWNED_LINES:
        raise bad_input(
            "The list has more than {most_owned_lines} lines", most_owned_lines=MOST_OWNED_LINES
        )
    layout = lay_out(setup, entries, lines, owned=True)
    for row, laid_out in layout.lines.items():
        typed = as_typed[row - 1]
        if row in resolved.absent or set_named_in(typed) is not None:
            continue
        line = laid_out.replace('"', "") if _QUOTED_CELLS.fullmatch(laid_out) else laid_out
        try:
            if row in layout.problems:
                raise InputError([layout.problems[row]])
            if not _read_line(setup, entries, row, line, owned):
                owned.other_lines.append(typed)
                owned.rows[row] = []
        except InputError as error:
            owned.other_lines.append(typed)
            if len(owned.problems) < MOST_PROBLEMS:
                owned.problems.append(error.problems[0].at(row))
    return owned


def _read_line(setup: Setup, entries: EntryReader, row: int, line: str, owned: Owned) -> bool:
    """False for a line that counts nothing."""
    if line.startswith(("#", "//")):
        return False
    if len(line) > LONGEST_LINE:
        raise InputError([Problem(LINE_TOO_LONG)])
    if not entries.knows(line):
        if is_decoration(setup.game, line) or not line.strip(",;"):
            return False
        if loose := loose_stickers(line):
            owned.stickers[sticker_key(setup, loose[1])] += read_whole(loose[0], 0, MOST_COPIES)
            return True
    owned.rows[row] = entries.read(without_heading(setup.game.sections, entries, line))
    owned.add(owned.rows[row])
    return True


def owned_rows(setup: Setup, text: str) -> Rows:
    return {row: ("", references) for row, references in read_owned(setup, text).rows.items()}


def sticker_key(setup: Setup, typed: str) -> str:
    """A sticker as references write it. Raises InputError."""
    for card in setup.referee.cards[:1]:  # only a card can be given one
        return str(setup.referee.find_card(f"{card.number}@{typed}").reference.partition("@")[2])
    raise bad_input("“{typed}” is not a sticker", typed=excerpt(typed))


def owned_path(game: Game, card_set: str, data: Path) -> Path:
    return data / "owned" / game.name / f"{card_set or BUILT_IN}.txt"


def owned_text(path: Path) -> str:
    """Of a list in the data folder, which is empty until a count is set. Raises InputError."""
    return _naming_its_set(path, read_text(path, OWNED_MEGABYTES)) if path.exists() else ""


def _naming_its_set(path: Path, text: str) -> str:
    """The line goes last, so that the other rows keep their numbers."""
    if set_named_in(text) is not None or not (
        IDENTITY.fullmatch(path.stem) or path.stem == BUILT_IN
    ):
        return text
    return f"{text.rstrip()}\n{set_line(path.stem)}\n"


def kept_owned(setup: Setup, path: Path) -> Owned:
    """Raises InputError."""
    return read_owned(setup, owned_text(path))


def change_owned(
    setup: Setup, path: Path, cards: list[Line], stickers: Mapping[str, int], *, adding: bool
) -> None:
    """Add these counts to those in the file, or put them in their place. Raises InputError."""
    known = KnownCards.of(setup)
    text = with_records(known, owned_text(path), owned_rows) if known.cards else owned_text(path)
    owned, notes = read_owned(setup, text), notes_by_card(known, text)
    lines, loose = _counts(setup, owned)
    for line in cards:
        _count(lines, line, adding=adding)
    for key, count in stickers.items():
        loose[key] = count + loose[key] * adding
    written = [] if known.card_set is None else [set_line(known.card_set)]
    for line in sorted(lines.values(), key=lambda it: (serial_of(it.number), it.number)):
        if line.copies > 0:
            written += line._replace(note=notes.get(line.identity, "")).written()
    written += [f"{min(count, MOST_COPIES)} @{key}" for key, count in (+loose).items()]
    text = "".join(f"{line}\n" for line in written + owned.other_lines)
    write_bytes(path, text.encode(errors="replace"), make_folder=True)


def raise_owned(setup: Setup, path: Path, other: str) -> None:
    """Each count becomes the larger of the file's and the `other` list's. Raises InputError."""
    mine, my_stickers = _counts(setup, kept_owned(setup, path))
    theirs, stickers = _counts(setup, read_owned(setup, other))
    larger = [it for key, it in theirs.items() if key not in mine or it.copies > mine[key].copies]
    change_owned(setup, path, larger, my_stickers | stickers, adding=False)


def _counts(setup: Setup, owned: Owned) -> tuple[dict[str, Line], Counter[str]]:
    """A line for each card, those that are gone too, and the stickers."""
    known, stickers = KnownCards.of(setup), owned.stickers.copy()
    held = [line_of(known, setup.referee.card(it), n) for it, n in owned.cards.items()]
    lines: dict[str, Line] = {}
    for line in [*held, *owned.absent.values()]:
        _count(lines, line, adding=True)
    for line in owned.absent.values():  # its sticker is still owned
        stickers[line.sticker[1:]] += line.copies if line.sticker else 0
    return lines, stickers


def _count(lines: dict[str, Line], line: Line, *, adding: bool) -> None:
    key = line.identity or line.number
    before = lines.get(key, line._replace(copies=0))
    copies = min(line.copies + before.copies * adding, MOST_COPIES)
    lines[key] = before._replace(copies=copies, sticker="")
