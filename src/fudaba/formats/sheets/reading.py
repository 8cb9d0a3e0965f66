"""Card sheets. The built-in sets and users' own go through this one reader."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.cards.card import TEXT_ONLY
from fudaba.core.cards.columns import AmountColumn, Row, WordColumn, text_in
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Text, join, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.disk import read_bytes
from fudaba.formats.sheets.cells import Reading, kept_as_text, phrase_columns, read_cells
from fudaba.formats.sheets.copies import copies_heading, read_copies
from fudaba.formats.sheets.finding import NO_HEADER, CardGrid, find_card_grid
from fudaba.formats.sheets.headers import REQUIRED, Header, HeaderReader
from fudaba.formats.sheets.incoming import Incoming, read_incoming
from fudaba.formats.sheets.mentions import unmatched_mentions
from fudaba.formats.sheets.non_cards import fill_dittos, non_cards, passed_over
from fudaba.formats.sheets.outliers import outliers
from fudaba.formats.sheets.set_limits import past_limits
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, TOO_WIDE

MOST_MEGABYTES = 20

_THOUSANDS = re.compile("[0-9]{1,3},[0-9]{3}")

_NO_CARDS = tr("There are no cards under the header")
_EXTRA_CELLS = tr(
    "This row has more cells than the header. Put a value that holds a comma in quotation marks"
)
_NUMBER_TWICE = tr("No.{number} is already used in row {row}. Give this card another number")
_NAMELESS = tr("This row has no name, and becomes a draft. If it is not a card, leave it out")
_NOT_COUNTED = tr("{cause}, so it is not taken as a number of copies")
_KEPT_AS_TEXT = tr("The wording was kept as text. This card plays by its numbers alone")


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
        grid = find_card_grid(game, read_bytes(path, MOST_MEGABYTES))
    except InputError as error:
        return Sheet(problems=error.problems)
    return read_card_grid(game, grid, keep_as_text=keep_as_text)


def read_stored_rows(game: Game, stored: list[Row]) -> Sheet:
    """Rows that Fudaba wrote, checked again because anyone can edit a file. None is read anew."""
    names = list(dict.fromkeys(name for row in stored for name in row))
    if len(names) > MOST_COLUMNS + len(game.columns):
        return Sheet(problems=[Problem(TOO_WIDE)])
    used = {at for at, name in enumerate(names) if any(text_in(it, name).strip() for it in stored)}
    sheet = _with_header(game, CardGrid(names, 1, {}), used, REQUIRED)
    places = sheet.header.places
    cells = [{name: text_in(row, names[at]) for name, at in places.items()} for row in stored]
    if not sheet.problems:
        _read_rows(game, sheet, dict(enumerate(map(Incoming, cells), 2)))
    return sheet


def read_card_grid(
    game: Game,
    grid: CardGrid,
    *,
    keep_as_text: bool = False,
    drafts: bool = False,
    numbers: Collection[str] = (),
) -> Sheet:
    """A sheet that a user brings. With `drafts`, an empty cell that a card needs is no problem.

    `numbers` are those of the set that the cards will join: a `14/42` among them stays whole.
    """
    used = {place for row in grid.rows.values() for place, cell in enumerate(row) if cell.strip()}
    sheet = _with_header(game, grid, used, ["name"] if drafts else REQUIRED)
    if not sheet.problems:
        rows = _cards_in(game, sheet, grid, set(map(fold, numbers)))
        _read_rows(game, sheet, rows, keep_as_text=keep_as_text, drafts=drafts)
        _read_copies(sheet)
        for warning in outliers(game, sheet.readings):
            sheet.warnings += sheet.placed([warning], warning.row)
        sheet.problems += past_limits([reading.cells for reading in sheet.readings.values()])
    if grid.fault:
        sheet.problems = [it for it in sheet.problems if it.text != _NO_CARDS] + [grid.fault]
    sheet.warnings += grid.warnings
    return sheet


def _with_header(game: Game, grid: CardGrid, used: set[int], required: list[str]) -> Sheet:
    if not grid.header_row and not any(grid.header):
        return Sheet(problems=[Problem(NO_HEADER)])
    header = HeaderReader(game.columns).read(grid.header, grid.header_row, used, required)
    return Sheet([], header.problems.copy(), header.warnings.copy(), header=header)


def _cards_in(game: Game, sheet: Sheet, grid: CardGrid, numbers: set[str]) -> dict[int, Incoming]:
    typed = {
        row: {name: cells[at] for name, at in sheet.header.places.items() if at < len(cells)}
        for row, cells in fill_dittos(grid.rows).items()
    }
    if others := {row: typed.pop(row) for row in non_cards(game, typed)}:
        sheet.warnings.append(passed_over(others))
    rows = {row: read_incoming(game, cells, numbers) for row, cells in typed.items()}
    for row, incoming in rows.items():
        if _overflows(game, sheet.header, grid.rows[row]):
            incoming.problems.insert(0, Problem(_EXTRA_CELLS))
    return rows


def _read_rows(
    game: Game,
    sheet: Sheet,
    rows: dict[int, Incoming],
    *,
    keep_as_text: bool = False,
    drafts: bool = False,
) -> None:
    names = [name for name in sheet.header.places if name != TEXT_ONLY]
    first_with: dict[str, int] = {}
    doubted: set[tuple[str, Text]] = set()
    for row, incoming in rows.items():
        typed = incoming.cells
        kept = kept_as_text(game, typed) if keep_as_text else typed
        reading = sheet.readings[row] = read_cells(game, kept)
        said = {name for name, cell in typed.items() if fold(cell)}
        said.update([] if kept is typed else phrase_columns(game))
        sheet.denied[row] = said - reading.cells.keys()
        unread = {problem.column for problem in incoming.problems}
        gaps = [] if drafts else [gap for gap in reading.gaps if gap.column not in unread]
        problems = incoming.problems + reading.faults + [_explained(it, incoming) for it in gaps]
        number = text_in(reading.row, "number")
        if number and (first := first_with.setdefault(fold(number), row)) != row:
            problems.append(Problem(_NUMBER_TWICE.fill(number=number, row=first), column="number"))
        notes = incoming.warnings + ([] if kept is typed else [Problem(_KEPT_AS_TEXT)])
        if drafts and "name" not in reading.cells:
            notes.append(Problem(_NAMELESS, column="name"))
        needed = {gap.column for gap in gaps}
        unknown = [note for name, note in incoming.unknown.items() if name not in needed]
        sheet.problems += sheet.placed(problems, row)
        sheet.warnings += sheet.placed(_new_doubts(game, reading, doubted) + unknown + notes, row)
        sheet.rows.append(reading.row | {it: "" for it in names if it not in reading.row})
    for row, unmatched in unmatched_mentions(game, sheet.readings).items():
        sheet.warnings += sheet.placed(unmatched, row)
    if not rows:
        sheet.problems.append(Problem(_NO_CARDS))


def _explained(gap: Problem, incoming: Incoming) -> Problem:
    note = incoming.unknown.get(gap.column)
    return Problem(join([gap.text, note.text], ". ", "。"), column=gap.column) if note else gap


def _read_copies(sheet: Sheet) -> None:
    column = copies_heading(sheet.header.places, owned=True)
    for row, reading in sheet.readings.items():
        try:
            sheet.copies |= {row: read_copies(cell)} if (cell := reading.cells.get(column)) else {}
        except InputError as error:
            text = _NOT_COUNTED.fill(cause=error.problems[0].text)
            sheet.warnings += sheet.placed([Problem(text, column=column)], row)


def _new_doubts(game: Game, reading: Reading, doubted: set[tuple[str, Text]]) -> list[Problem]:
    """An attribute of one's own may run down a whole column, so each word is doubted once."""
    names = [it.name for it in game.columns if isinstance(it, WordColumn) and it.is_open]
    new = [it for it in reading.warnings if (it.column, it.text) not in doubted]
    doubted.update((it.column, it.text) for it in new if it.column in names)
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
