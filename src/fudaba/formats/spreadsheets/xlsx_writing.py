"""Writing an Excel workbook that is pleasant to type cards into."""

import datetime
import io
import re
import zipfile
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from fudaba.core.cards.columns import AmountColumn, Column
from fudaba.core.text.messages import tr
from fudaba.formats.spreadsheets.grids import MOST_ROWS

_WIDTHS = {"line": 24, "text": 36}
_USUAL_WIDTH = 14
_NO_TIME = datetime.datetime(1980, 1, 1)  # ZIP's own; openpyxl needs one
_AS_TEXT = "@"  # or Excel would turn the number 1-2 into a date
# What XML cannot hold, and what Excel would take for an escape.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def write_workbook(columns: list[Column], rows: list[list[str]], language: str) -> bytes:
    """The first row is the header. It starts with `columns`, and may go on with the user's own."""
    book = openpyxl.Workbook(write_only=True)
    sheet: Any = book.create_sheet(tr("Cards", context="workbook").say(language))
    sheet.freeze_panes = "C2"
    for place, column in enumerate(columns, 1):
        letter = get_column_letter(place)
        sheet.column_dimensions[letter].width = _WIDTHS.get(column.kind, _USUAL_WIDTH)
        if not isinstance(column, AmountColumn):
            sheet.column_dimensions[letter].number_format = _AS_TEXT
        if rule := _validation(column, language):
            rule.add(f"{letter}2:{letter}{MOST_ROWS}")
            sheet.data_validations.append(rule)
    sheet._writer = WorksheetWriter(sheet, io.BytesIO())  # its own would use a temporary file
    sheet._writer.write_top()
    header = [_text_cell(sheet, heading) for heading in rows[0]]
    for cell in header:
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="F4C453")
    sheet.append(header)
    amounts = {place for place, column in enumerate(columns) if isinstance(column, AmountColumn)}
    for row in rows[1:]:
        sheet.append([_cell(sheet, text, place in amounts) for place, text in enumerate(row)])
    return _packed(book)


class _InMemoryWriter(ExcelWriter):
    _archive: zipfile.ZipFile

    def write_worksheet(self, ws: Any) -> None:
        ws.close()
        ws._drawing, ws._rels = None, ws._writer._rels
        self._archive.writestr(ws.path[1:], ws._writer.read())
        self.manifest.append(ws)


def _packed(book: Any) -> bytes:
    """With no time in it, so that the same cards give the same file."""
    book.properties.created = book.properties.modified = _NO_TIME
    dated, file = io.BytesIO(), io.BytesIO()
    _InMemoryWriter(book, zipfile.ZipFile(dated, "w")).save()
    with zipfile.ZipFile(dated) as parts, zipfile.ZipFile(file, "w") as archive:
        for name in parts.namelist():
            archive.writestr(zipfile.ZipInfo(name), parts.read(name), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _validation(column: Column, language: str) -> DataValidation | None:
    if isinstance(column, AmountColumn):
        highest = str(column.highest)
        return DataValidation("whole", "0", highest, showErrorMessage=True, allowBlank=True)
    if not column.choices:
        return None
    # It only offers: the reader takes other spellings, and several words in one cell.
    choices = ",".join(word.label.say(language) for word in column.choices)
    return DataValidation("list", f'"{choices}"', showErrorMessage=False, allowBlank=True)


def _cell(sheet: Any, text: str, is_amount: bool) -> Any:
    if is_amount and re.fullmatch("[0-9]{1,9}", text):
        return int(text)
    return _text_cell(sheet, text) if text else None


def _text_cell(sheet: Any, text: str) -> Any:
    cell = WriteOnlyCell(sheet, _NEEDS_ESCAPE.sub(lambda it: f"_x{ord(it[0]):04X}_", text))
    cell.data_type, cell.number_format = "s", _AS_TEXT
    return cell
