"""Card sheets. The built-in sets and users' own go through this one reader."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.cards import TEXT_ONLY
from fudaba.core.columns import AmountColumn, Row, WordColumn, text_in
from fudaba.core.game import Game
from fudaba.core.problems import InputError, Problem
from fudaba.core.text import Text, fold
from fudaba.files.cells import Reading, kept_as_text, phrase_columns, read_cells
from fudaba.files.copies import counts_copies, read_copies
from fudaba.files.disk import read_bytes
from fudaba.files.grids import MOST_COLUMNS, TOO_WIDE
from fudaba.files.headers import REQUIRED, Header, HeaderReader
from fudaba.files.mentions import unmatched_mentions
from fudaba.files.tables import NO_HEADER, Table, find_table

MOST_MEGABYTES = 20

_THOUSANDS = re.compile("[0-9]{1,3},[0-9]{3}")

_NO_CARDS = Text("There are no cards under the header", "見出しの下にカードがありません")
_EXTRA_CELLS = Text(
    "This row has more cells than the header. Put a value that holds a comma in quotation marks",
    "見出しよりセルが多い行です。カンマを含む値は引用符で囲んでください",
)
_NUMBER_TWICE = Text(
    "No.{number} is already used in row {row}. Give this card another number",
    "No.{number} は{row}行目でも使われています。別の番号にしてください",
)
_NAMELESS = Text(
    "This row has no name, and becomes a draft. If it is not a card, leave it out",
    "名前がない行は下書きになります。カードでなければ取り除いてください",
)
_NOT_COUNTED = Text(
    "{cause}, so it is not taken as a number of copies", "{cause}。所持枚数としては読みません"
)
_KEPT_AS_TEXT = Text(
    "The wording was kept as text. This card plays by its numbers alone",
    "文章をテキストとして残しました。このカードは数値だけで戦います",
)


@dataclass
class Sheet:
    """Every row that was read. They can be played only when there are no problems.

    `readings` has the same cards by their row in the spreadsheet. `denied` has each row's
    columns that are not just left empty but said to hold nothing, as by × or なし. `copies` has
    each row's count from a column such as 所持枚数, where that cell is filled.
    """

    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    readings: dict[int, Reading] = field(default_factory=dict, compare=False)
    denied: dict[int, set[str]] = field(default_factory=dict, compare=False)
    copies: dict[int, int] = field(default_factory=dict, compare=False)
    header: Header = field(default_factory=lambda: Header([]), compare=False)

    def playable_rows(self, source: str) -> list[Row]:
        if self.problems:
            raise InputError([problem.within(source) for problem in self.problems])
        return self.rows

    def placed(self, problems: list[Problem], row: int) -> list[Problem]:
        return [it.at(row, heading=self.header.heading(it.column)) for it in problems]


def read_sheet(game: Game, path: Path, *, keep_as_text: bool = False) -> Sheet:
    try:
        table = find_table(game, read_bytes(path, MOST_MEGABYTES))
    except InputError as error:
        return Sheet(problems=error.problems)
    return read_table(game, table, keep_as_text=keep_as_text)


def read_stored_rows(game: Game, stored: list[Row]) -> Sheet:
    """Rows that Fudaba wrote, checked again because anyone can edit a file."""
    names = list(dict.fromkeys(name for row in stored for name in row))
    if len(names) > MOST_COLUMNS + len(game.columns):
        return Sheet(problems=[Problem(TOO_WIDE)])
    rows = ([text_in(row, name) for name in names] for row in stored)
    return read_table(game, Table(names, 1, dict(enumerate(rows, 2))))


def read_table(
    game: Game,
    table: Table,
    *,
    keep_as_text: bool = False,
    drafts: bool = False,
    numbers: Collection[str] = (),
) -> Sheet:
    """With `drafts`, an empty cell that a card needs is not a problem.

    `numbers` are those of the set that the cards will join: a `14/42` among them stays whole.
    """
    if not table.header_row and not any(table.header):
        return Sheet(problems=[Problem(NO_HEADER)])
    used = {place for row in table.rows.values() for place, cell in enumerate(row) if cell.strip()}
    required = ["name"] if drafts else REQUIRED
    header = HeaderReader(game.columns).read(table.header, table.header_row, used, required)
    sheet = Sheet([], header.problems.copy(), header.warnings.copy(), header=header)
    names = [name for name in header.places if name != TEXT_ONLY]
    first_with: dict[str, int] = {}
    doubted: set[tuple[str, str]] = set()
    for row, cells in ({} if header.problems else table.rows).items():
        typed = {name: cells[at] for name, at in header.places.items() if at < len(cells)}
        kept = kept_as_text(game, typed) if keep_as_text else typed
        reading = sheet.readings[row] = read_cells(game, kept)
        said = {name for name, cell in typed.items() if fold(cell)}
        said.update([] if kept is typed else phrase_columns(game))
        sheet.denied[row] = said - reading.cells.keys()
        problems = [Problem(_EXTRA_CELLS)] if _overflows(game, header, cells) else []
        problems += reading.faults + ([] if drafts else reading.gaps)
        number = text_in(reading.row, "number")
        if number and (first := first_with.setdefault(fold(number), row)) != row:
            problems.append(Problem(_NUMBER_TWICE.fill(number=number, row=first), column="number"))
        notes = [] if kept is typed else [Problem(_KEPT_AS_TEXT)]
        if drafts and "name" not in reading.cells:
            notes.append(Problem(_NAMELESS, column="name"))
        sheet.problems += sheet.placed(problems, row)
        sheet.warnings += sheet.placed(_new_doubts(game, reading, doubted) + notes, row)
        sheet.rows.append(reading.row | {it: "" for it in names if it not in reading.row})
    for row, unmatched in unmatched_mentions(game, sheet.readings).items():
        sheet.warnings += sheet.placed(unmatched, row)
    _read_copies(sheet)
    if table.fault:
        sheet.problems.append(table.fault)
    elif not sheet.rows and not sheet.problems:
        sheet.problems.append(Problem(_NO_CARDS))
    sheet.warnings += table.warnings
    return sheet


def _read_copies(sheet: Sheet) -> None:
    column = next(filter(counts_copies, sheet.header.places), "")
    for row, reading in sheet.readings.items():
        try:
            sheet.copies |= {row: read_copies(cell)} if (cell := reading.cells.get(column)) else {}
        except InputError as error:
            text = _NOT_COUNTED.fill(cause=error.problems[0].text)
            sheet.warnings += sheet.placed([Problem(text, column=column)], row)


def _new_doubts(game: Game, reading: Reading, doubted: set[tuple[str, str]]) -> list[Problem]:
    """An attribute of one's own may run down a whole column, so each word is doubted once."""
    names = [column.name for column in game.columns if isinstance(column, WordColumn)]
    words = {name: (name, fold(reading.cells.get(name, ""))) for name in names}
    new = [it for it in reading.warnings if words.get(it.column) not in doubted]
    doubted.update(words.values())
    return new


def _overflows(game: Game, header: Header, cells: list[str]) -> bool:
    places, extra = header.places, cells[len(header.cells) :]
    if not extra or "".join(extra).strip():
        return bool(extra)
    # Only empty cells were pushed out, which an unquoted 1,200 would do too.
    return any(
        _THOUSANDS.fullmatch(",".join(cells[places[column.name] :][:2]))
        for column in game.columns
        if isinstance(column, AmountColumn) and column.name in places
    )
