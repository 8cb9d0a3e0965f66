"""How large a card set may be: small enough to be saved, exported and read in again."""

import json

from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.formats.disk import MEGABYTE
from fudaba.formats.sheets.cells import Cells
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, MOST_ROWS

MOST_CARDS = MOST_ROWS - 1  # an export has a header too
MOST_FILLED_CELLS = 400_000
MOST_TEXT_MEGABYTES = 14  # with its layout, a set's file or export stays under 20 MB

_TOO_MANY = tr(
    "A set holds at most {most_cards} cards and {most_columns} columns",
    most_cards=MOST_CARDS,
    most_columns=MOST_COLUMNS,
)
_TOO_LARGE = tr(
    "A set holds at most {most_filled_cells} filled cells and {most_text_megabytes} MB of text",
    most_filled_cells=MOST_FILLED_CELLS,
    most_text_megabytes=MOST_TEXT_MEGABYTES,
)


def past_limits(cards: list[Cells]) -> list[Problem]:
    """A column counts only if some card fills it."""
    columns = {name for cells in cards for name, cell in cells.items() if cell}
    if len(cards) > MOST_CARDS or len(columns | {"name"}) > MOST_COLUMNS:
        return [Problem(_TOO_MANY)]
    if sum(map(len, cards)) > MOST_FILLED_CELLS:
        return [Problem(_TOO_LARGE)]
    size = len(json.dumps(cards, ensure_ascii=False).encode(errors="replace"))
    return [Problem(_TOO_LARGE)] if size > MOST_TEXT_MEGABYTES * MEGABYTE else []
