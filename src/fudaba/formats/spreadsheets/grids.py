"""Spreadsheets as grids of text, and the reading of those saved as text."""

import csv
import io
import re
from dataclasses import dataclass, field

from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.formats.spreadsheets.markup import marked_up_rows

MOST_ROWS = 20_000
MOST_COLUMNS = 100

_SEPARATORS = ",\t;|"
# Chats wrap a table in a code fence, and rule a line under its header.
_DECORATION = re.compile(r"```\w*|:?-{3}[-:\s]*")
# A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe comes first.
_LIKE_A_FORMULA = re.compile("'*[-=+@－＝＋＠]")
_TOO_LONG = tr("The sheet has more than {most_rows} rows", most_rows=MOST_ROWS)
TOO_WIDE = tr("The sheet has more than {most_columns} columns", most_columns=MOST_COLUMNS)
_BROKEN_ROW = tr(
    'A cell that starts with a quotation mark (") does not end with one, or is far too long. '
    "The rest of the sheet was not read"
)


@dataclass
class Grid:
    """Rows by their number in the spreadsheet, without the blank ones.

    `tab` names a workbook's sheet. `fault` is what stopped the reading early.
    """

    tab: str = ""
    hidden: bool = False
    rows: dict[int, list[str]] = field(default_factory=dict)
    fault: Problem | None = None

    def add(self, number: int, cells: list[str]) -> bool:
        """False once a limit is passed."""
        content = "".join(cells).strip()
        if not content or _DECORATION.fullmatch(content):
            return True
        if number > MOST_ROWS:
            self.fault = Problem(_TOO_LONG)
        elif "".join(cells[MOST_COLUMNS:]).strip():
            self.fault = Problem(TOO_WIDE, row=number)
        else:
            self.rows[number] = cells[:MOST_COLUMNS]
        return self.fault is None


def guarded(cell: str) -> str:
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _LIKE_A_FORMULA.match(cell) else cell


def split_text(text: str) -> list[Grid]:
    """The text split by each usual separator. The header will show which one is meant."""
    # Excel can save a million empty rows below the last card.
    end = text.find("\n", len(text.rstrip(_SEPARATORS + " \n")))
    text = text if end < 0 else text[:end]
    grids = [_split(text, separator) for separator in _SEPARATORS]
    if (rows := marked_up_rows(text)) is not None:
        grids.insert(0, grid := Grid())
        del grids[-1]  # a bare split at each | would keep the markup
        for number, cells in rows:
            grid.fault = Problem(_TOO_LONG) if number > MOST_ROWS else None
            if grid.fault or not grid.add(number, cells):
                break
    return grids


def _has_bare_dittos(text: str, separator: str) -> bool:
    """Whether each " is a cell of its own, in rows that are all as wide. It opens no quotation."""
    if '"' not in text:
        return False
    rows = [line.split(separator) for line in text.split("\n", MOST_ROWS) if '"' in line]
    widths = {len(cells) for cells in rows}
    alone = all(cell.strip() == '"' for cells in rows for cell in cells if '"' in cell)
    return alone and len(widths) == 1 and min(widths) > 2 and all(it[0] != '"' for it in rows)


def _split(text: str, separator: str) -> Grid:
    grid, number = Grid(), 0
    if _has_bare_dittos(text, separator):
        text = text.replace('"', "〃")
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(rows, 1):
            if number > MOST_ROWS:
                grid.fault = Problem(_TOO_LONG)
            if grid.fault or not grid.add(number, list(map(_unguarded, cells))):
                break
    except csv.Error:
        grid.fault = Problem(_BROKEN_ROW, row=number + 1)
    return grid
