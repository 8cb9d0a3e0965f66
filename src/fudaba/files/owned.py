"""What a player owns: a deck list with no sections, in which `2 @闇` counts loose stickers."""

import re
import threading
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.cards import Deck
from fudaba.core.game import Game
from fudaba.core.numerals import read_whole
from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text, excerpt, tidy
from fudaba.files.decklists import LINE_TOO_LONG, LONGEST_LINE, MOST_PROBLEMS, is_decoration
from fudaba.files.disk import read_text, write_bytes
from fudaba.files.entries import MOST_COPIES, EntryReader, stored_entry
from fudaba.files.entry_forms import loose_stickers
from fudaba.files.renumbering import renumbered
from fudaba.play.record import Setup

OWNED_MEGABYTES = 5
MOST_OWNED_LINES = 50_000

_CARD = Text("{count} × No.{number} {name}", "No.{number} {name} ×{count}")
_STICKER = Text("{count} × {name} sticker", "{name}のシール ×{count}")
# The first row of a list that was kept in a spreadsheet.
_HEADER = re.compile(
    r"(?:\W*+(?:カード名?|名前|所持(?:枚?数)?|枚数"
    r"|cards?|name|count|copies|quantity|qty|owned)){2,3}\W*",
    re.IGNORECASE,
)
_QUOTED_CELLS = re.compile(r'"[^"]*"[,;\t]"[^"]*"')
_WRITING = threading.Lock()  # a change reads the file and then writes it


@dataclass
class Owned:
    """Copies by card number, and stickers by attribute. A stickered copy counts in both."""

    cards: Counter[str] = field(default_factory=Counter)
    stickers: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    other_lines: list[str] = field(default_factory=list)  # notes, and what could not be read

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
    owned = read_owned(setup, read_text(path, OWNED_MEGABYTES))
    if owned.problems:
        raise InputError([problem.within(path.name) for problem in owned.problems])
    return owned


def read_owned(setup: Setup, text: str) -> Owned:
    """Raises InputError only for a list that is too long."""
    owned, entries, lines = Owned(), EntryReader(setup.referee), text.rstrip().splitlines()
    if len(lines) > MOST_OWNED_LINES:
        raise bad_input(
            f"The list has more than {MOST_OWNED_LINES} lines",
            f"{MOST_OWNED_LINES}行を超えています",
        )
    in_table = False
    for row, typed in enumerate(lines, 1):
        line = tidy(entries.unnumbered(typed))
        if _QUOTED_CELLS.fullmatch(line):
            line = line.replace('"', "")
        in_table = in_table or (len(line) <= LONGEST_LINE and bool(_HEADER.fullmatch(line)))
        if in_table and entries.is_name(line.strip(",;")):
            continue  # under a column of counts, an empty cell is none and not one
        try:
            if line and not _read_line(setup, entries, line, owned):
                owned.other_lines.append(typed)
        except InputError as error:
            owned.other_lines.append(typed)
            if len(owned.problems) < MOST_PROBLEMS:
                owned.problems.append(error.problems[0].at(row))
    return owned


def _read_line(setup: Setup, entries: EntryReader, line: str, owned: Owned) -> bool:
    """False for a line that counts nothing."""
    if line.startswith(("#", "//")):
        return False
    if len(line) > LONGEST_LINE:
        raise InputError([Problem(LINE_TOO_LONG)])
    if not entries.knows(line):
        if is_decoration(setup.game, line) or _HEADER.fullmatch(line) or not line.strip(",;"):
            return False
        if loose := loose_stickers(line):
            owned.stickers[sticker_key(setup, loose[1])] += read_whole(loose[0], 0, MOST_COPIES)
            return True
    owned.add(entries.read(line))
    return True


def sticker_key(setup: Setup, typed: str) -> str:
    """A sticker as references write it. Raises InputError."""
    for card in setup.referee.cards[:1]:  # only a card can be given one
        return str(setup.referee.find_card(f"{card.number}@{typed}").reference.partition("@")[2])
    raise bad_input(
        f"“{excerpt(typed)}” is not a sticker", f"「{excerpt(typed)}」というシールはありません"
    )


def owned_path(game: Game, card_set: str, data: Path) -> Path:
    return data / "owned" / game.name / f"{card_set or 'built-in'}.txt"


def kept_owned(setup: Setup, path: Path) -> Owned:
    """The list in the data folder, which is empty until a count is set. Raises InputError."""
    return read_owned(setup, read_text(path, OWNED_MEGABYTES)) if path.exists() else Owned()


def set_owned(setup: Setup, path: Path, counts: Owned) -> None:
    """Replace the counts that `counts` names, and keep all else. Raises InputError."""
    with _WRITING:
        owned = kept_owned(setup, path)
        cards, stickers = {**owned.cards, **counts.cards}, {**owned.stickers, **counts.stickers}
        lines = [
            stored_entry(card, min(cards[card.number], MOST_COPIES))
            for card in setup.referee.cards
            if cards.get(card.number)
        ]
        lines += [f"{min(count, MOST_COPIES)} @{key}" for key, count in stickers.items() if count]
        text = "".join(f"{line}\n" for line in lines + owned.other_lines)
        write_bytes(path, text.encode(errors="replace"), make_folder=True)


def renumber_owned(path: Path, old: str, new: str) -> None:
    """Raises InputError."""
    with _WRITING:
        text = read_text(path, OWNED_MEGABYTES) if path.exists() else ""
        if (changed := renumbered(text, old, new)) != text:
            write_bytes(path, changed.encode(errors="replace"))
