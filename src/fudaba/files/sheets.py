"""Card sheets. The built-in sets and users' own go through this one reader."""

import difflib
import re
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.checks import missing_values
from fudaba.core.columns import Column, Row, text_in
from fudaba.core.game import Game
from fudaba.core.problems import InputError, Problem
from fudaba.core.text import Text, excerpt, fold
from fudaba.files.disk import read_bytes
from fudaba.files.grids import Grid, read_grids

MOST_MEGABYTES = 20
_TITLE_ROWS = 50
_REQUIRED = ["number", "name"]

_NO_HEADER = Text(
    "Found no header row. One row must name the columns, with at least “number” and “name”",
    "見出しの行が見つかりません。少なくとも「番号」と「名前」の列名を書いた行が必要です",
)
_NO_COLUMN = Text("The header has no “{column}” column", "見出しに「{column}」の列がありません")
_NO_CARDS = Text("There are no cards under the header", "見出しの下にカードがありません")
_COLUMN_TWICE = Text(
    "“{first}” and “{second}” are the same column. Rename or remove one",
    "「{first}」と「{second}」は同じ列です。どちらかの名前を変えるか削除してください",
)
_NEAR_MISS = Text(
    "This column is kept but not used. Did you mean “{known}”?",
    "この列は保存されますが使われません。「{known}」の間違いではありませんか",
)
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
        grids = read_grids(read_bytes(path, MOST_MEGABYTES))
    except InputError as error:
        return Sheet(problems=error.problems)
    reader = _Reader(game)
    found = [(grid, reader.find_header(grid)) for grid in grids]
    if not found:
        return Sheet(problems=[Problem(_NO_HEADER)])
    grid, (_, header_row) = max(found, key=lambda pair: pair[1][0])
    if not header_row:
        return Sheet(problems=[grid.fault or Problem(_NO_HEADER)])
    sheet = reader.read(grid, header_row)
    sheet.warnings += [
        Problem(_OTHER_TAB.fill(read=grid.tab, other=other.tab))
        for other, (_, row) in found
        if other.tab and row and other is not grid
    ]
    return sheet


def read_stored_rows(game: Game, stored: list[Row]) -> Sheet:
    """Rows that Fudaba wrote, checked again because anyone can edit a file."""
    names = list(dict.fromkeys(name for row in stored for name in row))
    grid = Grid()
    cells = ([text_in(row, name) for name in names] for row in stored)
    if grid.add(1, names):
        all(grid.add(number, row) for number, row in enumerate(cells, 2))
    if not grid.rows:
        return Sheet(problems=[grid.fault or Problem(_NO_CARDS)])
    return _Reader(game).read(grid, 1)


def _header_key(typed: str) -> str:
    return re.sub(r"[_.:*-]", "", fold(typed))


class _Reader:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._sheet = Sheet()
        self._columns = {
            _header_key(spelling): column
            for column in game.columns
            for spelling in column.header.spellings
        }

    def find_header(self, grid: Grid) -> tuple[int, int]:
        """How many columns the likeliest header names, and its row; 0 if there is none."""
        best = (0, 0)
        for number in list(grid.rows)[:_TITLE_ROWS]:
            known = len({self._column(cell) for cell in grid.rows[number]} - {None})
            if known > max(best[0], 1):
                best = (known, number)
        return best

    def read(self, grid: Grid, header_row: int) -> Sheet:
        sheet, header = self._sheet, grid.rows[header_row]
        body = {n: cells for n, cells in grid.rows.items() if n > header_row and cells != header}
        if grid.tab:  # a workbook has no stray commas, so cells past the header are just notes
            header = header + [""] * (max(map(len, grid.rows.values())) - len(header))
        used = {
            place for cells in body.values() for place, cell in enumerate(cells) if cell.strip()
        }
        places = self._read_header(header, header_row, used)
        if not sheet.problems:
            first_with: dict[str, int] = {}
            for number, cells in body.items():
                self._read_row(number, cells, places, len(header))
                self._check_number(number, first_with)
        if grid.fault:
            sheet.problems.append(grid.fault)
        elif not body:
            sheet.problems.append(Problem(_NO_CARDS))
        return sheet

    def _column(self, typed: str) -> Column | None:
        key = _header_key(typed)
        return self._columns.get(key) or self._columns.get(re.sub(r"\([^()]*\)$", "", key))

    def _read_header(self, header: list[str], row: int, used: set[int]) -> dict[str, int]:
        places: dict[str, int] = {}
        for place, typed in enumerate(header):
            column = self._column(typed)
            name = column.name if column else typed.strip() or f"column {place + 1}"
            if not typed.strip() and place not in used:
                continue
            if name in places and column:
                text = _COLUMN_TWICE.fill(first=header[places[name]], second=typed)
                self._sheet.problems.append(Problem(text, row=row, column=name))
            elif name in places:
                name = f"{name} ({place + 1})"
            places[name] = place
        absent = [column for column in self._game.columns if column.name not in places]
        self._sheet.problems += [
            Problem(_NO_COLUMN.fill(column=column.header.label), row=row, column=column.name)
            for column in absent
            if column.name in _REQUIRED
        ]
        spellings = [spelling for column in absent for spelling in column.header.spellings]
        for name in places:
            near = difflib.get_close_matches(fold(excerpt(name)), spellings, n=1, cutoff=0.8)
            if near and not self._column(name):
                self._sheet.warnings.append(
                    Problem(_NEAR_MISS.fill(known=near[0]), row=row, column=name)
                )
        return places

    def _read_row(self, number: int, cells: list[str], places: dict[str, int], width: int) -> None:
        typed = {name: cells[place] if place < len(cells) else "" for name, place in places.items()}
        row: Row = {}
        problems = [Problem(_EXTRA_CELLS)] if "".join(cells[width:]).strip() else []
        for column in self._game.columns:
            try:
                row[column.name] = column.read(typed.pop(column.name, ""))
            except InputError as error:
                row[column.name] = column.blank()
                problems += [problem.at(column=column.name) for problem in error.problems]
        unreadable = {problem.column for problem in problems}
        lacking = missing_values(row, self._game.columns, _REQUIRED) + self._game.complete_row(row)
        problems += [problem for problem in lacking if problem.column not in unreadable]
        if not problems:
            self._sheet.warnings += [warning.at(number) for warning in self._game.row_warnings(row)]
        self._sheet.problems += [problem.at(number) for problem in problems]
        self._sheet.rows.append(row | {name: cell.strip() for name, cell in typed.items()})

    def _check_number(self, row: int, first_with: dict[str, int]) -> None:
        number = text_in(self._sheet.rows[-1], "number")
        first = first_with.setdefault(fold(number), row)
        if number and first != row:
            text = _NUMBER_TWICE.fill(number=number, row=first)
            self._sheet.problems.append(Problem(text, row=row, column="number"))
