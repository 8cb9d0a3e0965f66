"""OpenDocument spreadsheets, .ods, which keep each cell's shown text beside its value."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from fudaba.core.cards.columns import LONGEST_CELL, UNCALCULATED
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, MOST_ROWS, Grid
from fudaba.formats.spreadsheets.workbook_cells import add_row, fill_down, shown_number

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_NUMBERING = re.compile(r"[^\W\d]+-[0-9]+|[^\W\d]*0[0-9]+")


def ods_tabs(archive: zipfile.ZipFile) -> Iterator[Grid]:
    hidden, merges = set[str | None](), list[tuple[int, int, int]]()
    grid, number = Grid(), 1
    with archive.open("content.xml") as content:
        for _, element in iterparse(content):
            if element.tag == f"{_STYLE}style":
                if element.find(f"*[@{_TABLE}display='false']") is not None:
                    hidden.add(element.get(f"{_STYLE}name"))
            elif element.tag == f"{_TABLE}table-row":
                cells = _read_row(element, number, merges) if not grid.fault else {}
                repeats = _count(element, f"{_TABLE}number-rows-repeated")
                for row in range(number, number + min(repeats, MOST_ROWS + 1) * bool(cells)):
                    if not add_row(grid, row, cells):
                        break
                number += repeats
                element.clear()
            elif element.tag == f"{_TABLE}table":
                grid.tab = element.get(f"{_TABLE}name") or "?"
                grid.hidden = element.get(f"{_TABLE}style-name", "") in hidden
                for merge in merges:
                    fill_down(grid, *merge)
                yield grid
                grid, number, merges = Grid(), 1, []


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _read_row(row: Element, number: int, merges: list[tuple[int, int, int]]) -> dict[int, str]:
    cells, place = dict[int, str](), 0
    for cell in row:
        repeats = _count(cell, f"{_TABLE}number-columns-repeated")
        if cell.tag == f"{_TABLE}table-cell" and (shown := _shown(cell)).strip():
            cells |= dict.fromkeys(range(place, place + min(repeats, MOST_COLUMNS + 1)), shown)
            if (span := _count(cell, f"{_TABLE}number-rows-spanned")) > 1:
                merges.append((place, number, number + span - 1))
        place += repeats
    return cells


def _shown(cell: Element) -> str:
    text = "\n".join(map(_text_of, cell.iterfind(f"{_TEXT}p")))  # a comment's lie deeper
    kind, is_error = cell.get(f"{_OFFICE}value-type"), text.startswith(("#", "Err:"))
    if cell.get(f"{_CALC}value-type") == "error" or (is_error and kind != "string"):
        return text if is_error and text.isascii() else "#VALUE!"
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", text)[:10]
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", text)
    if kind in ("float", "currency", "percentage") and (value := cell.get(f"{_OFFICE}value")):
        return text if _NUMBERING.fullmatch(text) else shown_number(float(value))
    has_result = text or kind == "string" or (not kind and cell.find(f"{_TEXT}p") is not None)
    if cell.get(f"{_TABLE}formula") and not has_result:
        return UNCALCULATED
    return text or cell.get(f"{_OFFICE}string-value", "")


def _text_of(element: Element) -> str:
    if element.tag in _SPACES:
        return _SPACES[element.tag] * min(_count(element, f"{_TEXT}c"), LONGEST_CELL)
    if element.tag == f"{_TEXT}ruby-text":
        return ""
    return (element.text or "") + "".join(_text_of(it) + (it.tail or "") for it in element)
