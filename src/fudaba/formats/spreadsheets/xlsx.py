"""Excel's .xlsx, Strict included.

openpyxl's loader refuses a whole file over a colour or a filter, hides unsaved results and has no
limits. So its parts are called one by one, for the values and their number formats alone.
"""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from defusedxml.ElementTree import fromstring, iterparse
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, REL_NS, SHEET_MAIN_NS

from fudaba.core.cards.columns import UNCALCULATED
from fudaba.formats.spreadsheets.grids import Grid
from fudaba.formats.spreadsheets.workbook_cells import add_row, fill_down, shown_number

_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
# What no value depends on, and openpyxl is strict about.
_UNREAD = re.compile(
    rb"<(bookViews|customWorkbookViews|definedNames|rPr)>.*?(?:</\1>|\Z)"
    rb"|<(?:calcPr|phoneticPr)\b[^<>]*/>",
    re.DOTALL,
)
# The built-in dates and times of East Asian Excel, such as 1月2日 (ECMA-376, part 1, 18.8.30).
_LOCAL_DATES = dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd")
_ESCAPE = re.compile("_x([0-9A-F]{4})_")


class _Archive(zipfile.ZipFile):
    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        with super().open(name) as part:
            content = part.read()
        for strict, usual in _STRICT.items():
            content = content.replace(strict, usual)
        return io.BytesIO(_UNREAD.sub(b"", content))


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        is_formula = element.find(FORMULA_TAG) is not None
        if is_formula and cell["value"] is None and element.get("t") != "str":
            cell["value"] = UNCALCULATED
        return cell


def xlsx_tabs(data: bytes) -> Iterator[Grid]:
    book: Any = ExcelReader(io.BytesIO(data), keep_links=False)
    book.archive = _Archive(io.BytesIO(data))
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    formats = _number_formats(book)
    dates: Any = {style for style, code in formats.items() if is_date_format(code)}
    for sheet, link in book.parser.find_sheets():
        if link.target in book.valid_files and "chartsheet" not in link.Type:
            source = book.archive.open(link.target)
            parser = _Parser(source, book.shared_strings, True, book.wb.epoch, dates)
            yield _read_tab(Grid(sheet.name, sheet.state != "visible"), parser, formats)


def _number_formats(book: Any) -> dict[int, str]:
    """By style."""
    if ARC_STYLE not in book.valid_files:
        return {}
    styles = fromstring(book.archive.read(ARC_STYLE))
    codes = BUILTIN_FORMATS | _LOCAL_DATES
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[int(own.get("numFmtId", 0))] = own.get("formatCode", "")
    used = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {style: codes.get(int(it.get("numFmtId", 0)), "") for style, it in used}


def _read_tab(grid: Grid, parser: Any, formats: dict[int, str]) -> Grid:
    for _, element in iterparse(parser.source):
        if element.tag == ROW_TAG:
            number, cells = parser.parse_row(element)
            element.clear()
            shown = {
                it["column"] - 1: _shown(it["value"], formats.get(it["style_id"], ""))
                for it in cells
            }
            if not add_row(grid, number, shown):
                break
        elif element.tag.endswith("}mergeCell"):
            left, top, _, bottom = (it or 1 for it in range_boundaries(element.get("ref", "")))
            fill_down(grid, left - 1, top, bottom)
    return grid


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)).replace("\r", "")


def _shown(value: Any, number_format: str) -> str:
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if type(value) in (int, float):
        return shown_number(value, number_format)
    return "" if value is None else _ESCAPE.sub(_unescaped, str(value))
