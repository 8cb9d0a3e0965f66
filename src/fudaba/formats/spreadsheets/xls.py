"""Excel's old format, .xls."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from fudaba.formats.spreadsheets.grids import Grid
from fudaba.formats.spreadsheets.workbook_cells import add_row, fill_down, shown_number


def xls_tabs(data: bytes) -> Iterator[Grid]:
    with xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),  # or it prints its remarks
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    ) as book:
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            grid = Grid(sheet.name, bool(sheet.visibility))
            for row in range(sheet.nrows):
                cells = {place: _shown(book, cell) for place, cell in enumerate(sheet.row(row))}
                if not add_row(grid, row + 1, cells):
                    break
            for top, bottom, left, _ in sheet.merged_cells:
                fill_down(grid, left, top + 1, bottom)
            book.unload_sheet(index)
            yield grid


def _shown(book: Any, cell: Any) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            code = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            return shown_number(cell.value, (code and code.format_str) or "")
        case xlrd.XL_CELL_DATE:
            try:
                return f"{xlrd.xldate_as_datetime(cell.value, book.datemode):%Y-%m-%d}"
            except OverflowError:
                return "#VALUE!"
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value))
        case xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, "#VALUE!"))
    return str(cell.value)
