"""Spreadsheet files as grids of text."""

import csv
import datetime
import io
import warnings
import zipfile
from dataclasses import dataclass, field
from itertools import islice

from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text
from fudaba.files.disk import MEGABYTE, decode

MOST_ROWS = 20_000
MOST_COLUMNS = 100
MOST_TABS = 50
MOST_UNPACKED_MEGABYTES = 100

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_TOO_LONG = Text(f"The sheet has more than {MOST_ROWS} rows", f"{MOST_ROWS}行を超えています")
_TOO_WIDE = Text(
    f"The sheet has more than {MOST_COLUMNS} columns", f"{MOST_COLUMNS}列を超えています"
)
_BROKEN_ROW = Text(
    'A cell that starts with a quotation mark (") is not closed properly, or is far too long',
    '引用符（"）で始まるセルが正しく閉じられていないか、長すぎます',
)


@dataclass
class Grid:
    """Rows by their number in the spreadsheet, without the blank ones.

    `tab` names a workbook's sheet. `fault` is what stopped the reading early.
    """

    tab: str = ""
    rows: dict[int, list[str]] = field(default_factory=dict)
    fault: Problem | None = None

    def add(self, number: int, cells: list[str]) -> bool:
        """False once a limit is passed."""
        if not any(cell.strip() for cell in cells):
            return True
        if number > MOST_ROWS:
            self.fault = Problem(_TOO_LONG)
        elif any(cell.strip() for cell in cells[MOST_COLUMNS:]):
            self.fault = Problem(_TOO_WIDE, row=number)
        else:
            self.rows[number] = cells[:MOST_COLUMNS]
        return self.fault is None


def read_grids(data: bytes) -> list[Grid]:
    """Each way to see the file: a workbook's tabs, or a text split by each usual separator."""
    if data.startswith(_ZIP):
        return _read_workbook(data)
    if data.startswith(_OLD_EXCEL):
        raise bad_input(
            "This is an old or password-protected Excel file. Save it as plain .xlsx or CSV",
            "古い形式かパスワード付きの Excel ファイルです。通常の .xlsx か CSV で保存してください",
        )
    text = decode(data)
    return [_split(text, separator) for separator in ",\t;"]


def _split(text: str, separator: str) -> Grid:
    grid, number = Grid(), 0
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(rows, 1):
            if not grid.add(number, cells):
                break
    except csv.Error:
        grid.fault = Problem(_BROKEN_ROW, row=number + 1)
    return grid


def _read_workbook(data: bytes) -> list[Grid]:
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
            return _read_tabs(data)
    except InputError:
        raise
    except Exception as error:  # openpyxl raises many kinds for a damaged file
        raise bad_input(
            "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV",
            ".xlsx として読めないか、壊れています。.xlsx か CSV で保存し直してください",
        ) from error


def _read_tabs(data: bytes) -> list[Grid]:
    import openpyxl  # noqa: PLC0415 - slow to import, and most sheets are text

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    grids = []
    for sheet in book.worksheets[:MOST_TABS]:
        grid = Grid(tab=sheet.title)
        sheet.reset_dimensions()  # some writers state a wrong size, which would hide rows
        excel_rows = islice(sheet.iter_rows(values_only=True), 1 << 20)
        for number, values in enumerate(excel_rows, 1):
            if not grid.add(number, [_as_typed(value) for value in values]):
                break
        grids.append(grid)
    book.close()
    return grids


def _as_typed(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
