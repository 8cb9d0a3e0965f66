"""Excel workbooks as grids of the text that their cells show."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from fudaba.core.columns import UNCALCULATED
from fudaba.core.problems import InputError, bad_input
from fudaba.files.disk import MEGABYTE
from fudaba.files.grids import MOST_COLUMNS, Grid

MOST_TABS = 50
MOST_UNPACKED_MEGABYTES = 50

# Number formats that are part of a card's number: 000 shows 7 as 007, and "C-"0 as C-7.
_NUMBERING = re.compile(r'((?:"[^"]*"|\\.|-)*)(0+)')
_ESCAPE = re.compile("_x([0-9A-F]{4})_")


class _Parser(WorkSheetParser):
    """openpyxl's public streaming hides merges and unsaved results; its full load has no limits."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        is_formula = element.find(FORMULA_TAG) is not None
        if is_formula and cell["value"] is None and element.get("t") != "str":
            cell["value"] = UNCALCULATED
        return cell


def read_workbook(data: bytes) -> list[Grid]:
    """A grid for each tab. Raises InputError."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise bad_input(
                f"The workbook unpacks to more than {MOST_UNPACKED_MEGABYTES} MB",
                f"展開後のサイズが{MOST_UNPACKED_MEGABYTES}MBを超えています",
            )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            if len(book.worksheets) > MOST_TABS:
                raise bad_input(
                    f"The workbook has more than {MOST_TABS} tabs",
                    f"シートが{MOST_TABS}枚を超えています",
                )
            return [_read_tab(sheet) for sheet in book.worksheets]
    except InputError:
        raise
    except Exception as error:  # openpyxl raises many kinds for a damaged file
        raise bad_input(
            "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV",
            ".xlsx として読めないか、壊れています。.xlsx か CSV で保存し直してください",
        ) from error


def _read_tab(sheet: Any) -> Grid:
    grid, book = Grid(tab=sheet.title, hidden=sheet.sheet_state != "visible"), sheet.parent
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats)
        for number, cells in parser.parse():
            shown = {
                min(cell["column"] - 1, MOST_COLUMNS): text
                for cell in cells
                if (text := _shown(ReadOnlyCell(sheet, **cell))).strip()
            }
            row = [shown.get(place, "") for place in range(max(shown, default=-1) + 1)]
            if not grid.add(number, row):
                break
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else []:
        _fill_down(grid, merged.min_col - 1, merged.min_row, merged.max_row)
    return grid


def _fill_down(grid: Grid, place: int, top: int, bottom: int) -> None:
    """A cell merged down several cards belongs to each of them."""
    if place >= len(grid.rows.get(top, [])):
        return
    for number in range(top + 1, min(bottom, next(reversed(grid.rows))) + 1):
        if cells := grid.rows.get(number):
            cells += [""] * (place + 1 - len(cells))
            cells[place] = grid.rows[top][place]


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)).replace("\r", "")


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if type(value) not in (int, float):
        return "" if value is None else _ESCAPE.sub(_unescaped, str(value))
    digits = f"{value:.15g}"  # as many as Excel shows, so that 0.1 * 3 * 10 is 3
    numbering = _NUMBERING.fullmatch(cell.number_format)
    if numbering and digits.isdigit():
        prefix, zeros = re.sub(r'["\\]', "", numbering[1]), len(numbering[2])
        if zeros > 1 or prefix.endswith("-"):
            return prefix + digits.zfill(zeros)
    return digits
