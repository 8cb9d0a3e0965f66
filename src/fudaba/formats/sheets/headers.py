"""A card sheet's header: which row it is, and which column each of its cells names."""

import difflib
import re
from dataclasses import dataclass, field
from itertools import islice

from fudaba.core.cards.columns import Column
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.formats.spreadsheets.grids import Grid

TITLE_ROWS = 50
REQUIRED = ["number", "name"]

_NO_COLUMN = tr("The header has no “{column}” column")
_COLUMN_TWICE = tr("“{first}” and “{second}” are the same column. Rename or remove one")
_NEAR_MISS = tr("This column is kept but not used. Did you mean “{known}”?")


@dataclass
class Header:
    """`places` has each column's place, under its English name or else as it was typed."""

    cells: list[str]
    places: dict[str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def heading(self, column: str) -> str:
        """What the user calls a column."""
        return excerpt(self.cells[self.places[column]].strip()) if column in self.places else ""


def _key(typed: str) -> str:
    return re.sub(r"[_.:*-]", "", fold(excerpt(typed, 200)))


class HeaderReader:
    def __init__(self, columns: list[Column]) -> None:
        self._columns = columns
        self._by_key = {
            _key(spelling): column for column in columns for spelling in column.header.spellings
        }

    def find(self, grid: Grid) -> tuple[int, int]:
        """How many columns the likeliest header names, and its row; 0 if there is none."""
        best = (0, 0)
        for number, cells in islice(grid.rows.items(), TITLE_ROWS):
            known = len(set(self._named_by(cells)) - {None})
            if known > max(best[0], 1):
                best = (known, number)
        return best

    def find_names(self, grid: Grid) -> int:
        """The row of a header that names the name column alone, or 0."""
        for number, cells in islice(grid.rows.items(), TITLE_ROWS):
            if any(column and column.name == "name" for column in self._named_by(cells)):
                return number
        return 0

    def is_header(self, cells: list[str], required: list[str]) -> bool:
        if any(cell.isdigit() for cell in cells):  # most rows, and quickly
            return False
        names = self.places_in(cells).keys()
        return len(names) > 1 and names >= set(required)

    def places_in(self, cells: list[str]) -> dict[str, int]:
        """The first place of each known column."""
        named = reversed(list(enumerate(self._named_by(cells))))
        return {column.name: place for place, column in named if column}

    def read(self, cells: list[str], row: int, used: set[int], required: list[str]) -> Header:
        """`used` has the places that hold a value in some row."""
        header = Header(cells)
        places, strangers = header.places, []
        for place, (typed, column) in enumerate(zip(cells, self._named_by(cells), strict=True)):
            if not typed.strip() and place not in used:
                continue
            name = column.name if column else typed.strip() or f"column {place + 1}"
            if name in places and column:
                text = _COLUMN_TWICE.fill(first=header.heading(name), second=excerpt(typed))
                header.problems.append(Problem(text, row=row, column=name))
            while name in places and not column:
                name = f"{name} ({place + 1})"
            places[name] = place
            strangers += [] if column else [name]
        absent = [column for column in self._columns if column.name not in places]
        header.problems += [
            Problem(_NO_COLUMN.fill(column=column.header.label), row=row, column=column.name)
            for column in absent
            if column.name in required
        ]
        header.warnings += [
            Problem(_NEAR_MISS.fill(known=near), row=row, column=name)
            for name in strangers
            if (near := _nearest(name, absent))
        ]
        return header

    def _named_by(self, cells: list[str]) -> list[Column | None]:
        """`Soul (points)` is the soul column, but `名前(かな)` beside `名前` is the user's own."""
        keys = [_key(cell) for cell in cells]
        exact = [self._by_key.get(key) for key in keys]
        loose = [self._by_key.get(re.sub(r"\([^()]*\)$|\[[^][]*\]$", "", key)) for key in keys]
        return [
            column or (None if other in exact else other)
            for column, other in zip(exact, loose, strict=True)
        ]


def _nearest(typed: str, columns: list[Column]) -> str:
    key = _key(typed)
    spellings = {_key(word): word for column in columns for word in column.header.spellings}
    near = difflib.get_close_matches(key, spellings, n=1, cutoff=0.8) or [
        known
        for known in spellings
        # Four bytes are four letters or two kanji: anything shorter is part of too many words.
        if (key in known or known in key)
        and min(len(key.encode(errors="replace")), len(known.encode())) >= 4
    ]
    return spellings[near[0]] if near else ""
