"""Card sheets that Fudaba writes. They read back the same, and hold no formula."""

import csv
import io
from typing import Literal

from fudaba.core.contract.game import Game
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.cells import Cells
from fudaba.formats.sheets.export_rows import export_names, export_row
from fudaba.formats.spreadsheets.grids import guarded

SheetKind = Literal["xlsx", "csv"]

KINDS: list[SheetKind] = ["xlsx", "csv"]
_EXAMPLE = {"en": "Example: {}", "ja": "例：{}"}


def write_sheet(game: Game, cards: list[Cells], kind: SheetKind, language: str) -> bytes:
    columns = {column.name: column for column in game.columns}
    names = export_names(game, cards)
    in_japanese = columns if language == "ja" else {}
    rows = [[in_japanese[it].header.label.ja if it in in_japanese else it for it in names]]
    rows += [export_row(game, cells, names, language) for cells in cards]
    if kind == "xlsx":
        from fudaba.formats.spreadsheets.xlsx_writing import write_workbook  # noqa: PLC0415 - slow to import

        return write_workbook([columns[it] for it in names if it in columns], rows, language)
    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for cp932


def write_template(game: Game, kind: SheetKind, language: str) -> bytes:
    """Its examples are the fewest built-in cards that show every column of the game in use."""
    cards, examples = built_in_cards(game), list[Cells]()
    unseen = {name for cells in cards for name in cells}
    while unseen:
        fullest = max(cards, key=lambda cells: len(unseen.intersection(cells)))
        unseen.difference_update(fullest)
        name = _EXAMPLE[language].format(fullest["name" if language == "ja" else "name_en"])
        own = {"number": str(len(examples) + 1), "name": name}
        examples.append(fullest | dict.fromkeys(["name_en", "image", "invented"], "") | own)
    return write_sheet(game, examples, kind, language)
