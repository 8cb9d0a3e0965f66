"""Card sheets. The built-in sets and users' own go through this one reader."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.checks import missing_values
from fudaba.core.columns import AmountColumn, Row, text_in
from fudaba.core.game import Game
from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.references import read_number
from fudaba.core.text import Text, fold
from fudaba.files.disk import decode, read_bytes
from fudaba.files.grids import MOST_COLUMNS, TOO_WIDE, Grid, split_text
from fudaba.files.headers import REQUIRED, TITLE_ROWS, Header, HeaderReader

MOST_MEGABYTES = 20

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_THOUSANDS = re.compile("[0-9]{1,3},[0-9]{3}")

_NO_HEADER = Text(
    f"Found no header row. One of the first {TITLE_ROWS} rows must name the columns, "
    "with at least “number” and “name”",
    f"見出しの行が見つかりません。最初の{TITLE_ROWS}行のどこかに、"
    "少なくとも「番号」と「名前」の列名を書いた行が必要です",
)
_NO_CARDS = Text("There are no cards under the header", "見出しの下にカードがありません")
_EXTRA_CELLS = Text(
    "This row has more cells than the header. Put a value that holds a comma in quotation marks",
    "見出しよりセルが多い行です。カンマを含む値は引用符で囲んでください",
)
_NUMBER_TWICE = Text(
    "No.{number} is already used in row {row}", "No.{number} は{row}行目でも使われています"
)
_OTHER_TAB = Text(
    "Only the tab “{read}” was read; the tab “{other}” looks like a card list too",
    "読んだのはシート「{read}」だけです。シート「{other}」もカードリストのようです",
)


@dataclass
class Sheet:
    """Every row that was read. They can be played only when there are no problems."""

    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def playable_rows(self, source: str) -> list[Row]:
        if self.problems:
            raise InputError([problem.within(source) for problem in self.problems])
        return self.rows


def read_sheet(game: Game, path: Path) -> Sheet:
    try:
        grids = _read_grids(read_bytes(path, MOST_MEGABYTES))
    except InputError as error:
        return Sheet(problems=error.problems)
    headers = HeaderReader(game.columns)
    found = [(grid, *headers.find(grid)) for grid in grids]
    lists = [(grid, known, row) for grid, known, row in found if row]
    if not lists:
        return Sheet(problems=[grids[0].fault if grids and grids[0].fault else Problem(_NO_HEADER)])
    grid, _, header_row = max(lists, key=lambda it: (not it[0].hidden, it[1]))
    sheet = _read_grid(game, grid, header_row)
    sheet.warnings += [
        Problem(_OTHER_TAB.fill(read=grid.tab, other=other.tab))
        for other, _, _ in lists
        if other.tab and other is not grid
    ]
    return sheet


def read_stored_rows(game: Game, stored: list[Row]) -> Sheet:
    """Rows that Fudaba wrote, checked again because anyone can edit a file."""
    names = list(dict.fromkeys(name for row in stored for name in row))
    if len(names) > MOST_COLUMNS + len(game.columns):
        return Sheet(problems=[Problem(TOO_WIDE)])
    rows = [names, *([text_in(row, name) for name in names] for row in stored)]
    return _read_grid(game, Grid(rows=dict(enumerate(rows, 1))), 1)


def _read_grids(data: bytes) -> list[Grid]:
    if data.startswith(_ZIP):
        from fudaba.files.workbooks import read_workbook  # noqa: PLC0415 - slow to import

        return read_workbook(data)
    if data.startswith(_OLD_EXCEL):
        raise bad_input(
            "This is an old or password-protected Excel file. Save it as plain .xlsx or CSV",
            "古い形式かパスワード付きの Excel ファイルです。通常の .xlsx か CSV で保存してください",
        )
    return split_text(decode(data))


def _read_grid(game: Game, grid: Grid, header_row: int) -> Sheet:
    if grid.fault and not grid.fault.row:  # too long: its other problems can wait
        return Sheet(problems=[grid.fault])
    names = grid.rows[header_row]
    rows = {number: cells for number, cells in grid.rows.items() if cells != names}
    if grid.tab:  # a workbook has no stray commas, so cells past the header are just notes
        names = names + [""] * (max(map(len, grid.rows.values())) - len(names))
    used = {
        place
        for number, cells in rows.items()
        for place, cell in enumerate(cells)
        if number > header_row and cell.strip()
    }
    header = HeaderReader(game.columns).read(names, header_row, used)
    reader = _RowReader(game, header)
    sheet = reader.sheet
    if not header.problems:
        for number, cells in rows.items():
            # Sorting a sheet can leave cards above its header, among the titles.
            if number > header_row or reader.looks_like_a_card(cells):
                reader.read(number, cells)
    if grid.fault:
        sheet.problems.append(grid.fault)
    elif not sheet.rows and not sheet.problems:
        sheet.problems.append(Problem(_NO_CARDS))
    return sheet


class _RowReader:
    def __init__(self, game: Game, header: Header) -> None:
        self.sheet = Sheet([], header.problems.copy(), header.warnings.copy())
        self._game = game
        self._header = header
        self._first_with: dict[str, int] = {}

    def looks_like_a_card(self, cells: list[str]) -> bool:
        typed = self._by_column(cells)
        try:
            read_number(typed["number"])
        except InputError:
            return False
        return sum(bool(cell.strip()) for cell in cells) > len(REQUIRED)

    def read(self, number: int, cells: list[str]) -> None:
        game, typed = self._game, self._by_column(cells)
        row: Row = {}
        problems = [Problem(_EXTRA_CELLS)] if self._overflows(cells) else []
        warnings = []
        for column in game.columns:
            try:
                row[column.name] = column.read(typed.pop(column.name, ""))
            except InputError as error:
                row[column.name] = column.blank()
                problems += [problem.at(column=column.name) for problem in error.problems]
            if value := text_in(row, column.name):
                warnings += [Problem(doubt, column=column.name) for doubt in column.doubts(value)]
        unreadable = {problem.column for problem in problems}
        lacking = missing_values(row, game.columns, REQUIRED) + game.complete_row(row)
        problems += [problem for problem in lacking if problem.column not in unreadable]
        problems += self._repeats(number, text_in(row, "number"))
        warnings += [] if problems else game.row_warnings(row)
        self.sheet.problems += self._placed(problems, number)
        self.sheet.warnings += self._placed(warnings, number)
        self.sheet.rows.append(row | {name: cell.strip() for name, cell in typed.items()})

    def _by_column(self, cells: list[str]) -> dict[str, str]:
        places = self._header.places
        return {name: cells[place] if place < len(cells) else "" for name, place in places.items()}

    def _overflows(self, cells: list[str]) -> bool:
        places, extra = self._header.places, cells[len(self._header.cells) :]
        if not extra or "".join(extra).strip():
            return bool(extra)
        # Only empty cells were pushed out, which an unquoted 1,200 would do too.
        return any(
            _THOUSANDS.fullmatch(",".join(cells[places[column.name] :][:2]))
            for column in self._game.columns
            if isinstance(column, AmountColumn) and column.name in places
        )

    def _repeats(self, row: int, number: str) -> list[Problem]:
        first = self._first_with.setdefault(fold(number), row)
        text = _NUMBER_TWICE.fill(number=number, row=first)
        return [Problem(text, column="number")] if number and first != row else []

    def _placed(self, problems: list[Problem], row: int) -> list[Problem]:
        return [it.at(row, heading=self._header.heading(it.column)) for it in problems]
