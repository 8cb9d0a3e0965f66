"""What the workbook formats share: how a number shows, and what a merged cell means."""

import re

from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, Grid

# Number formats that are part of a card's number: 000 shows 7 as 007, and "C-"0 as C-7.
_NUMBERING = re.compile(r'((?:"[^"]*"|\\.|-)*)(0+)')


def shown_number(value: float, number_format: str = "") -> str:
    digits = f"{value:.15g}"  # as many as Excel shows, so that 0.1 * 3 * 10 is 3
    numbering = _NUMBERING.fullmatch(number_format)
    if numbering and digits.isdigit():
        prefix, zeros = re.sub(r'["\\]', "", numbering[1]), len(numbering[2])
        if zeros > 1 or prefix.endswith("-"):
            return prefix + digits.zfill(zeros)
    return digits


def add_row(grid: Grid, number: int, cells: dict[int, str]) -> bool:
    """`cells` are by their place, from 0. False once a limit is passed."""
    shown = {min(place, MOST_COLUMNS): cell for place, cell in cells.items() if cell.strip()}
    return grid.add(number, [shown.get(place, "") for place in range(max(shown, default=-1) + 1)])


def fill_down(grid: Grid, place: int, top: int, bottom: int) -> None:
    """A cell merged down several cards belongs to each of them."""
    if place >= len(grid.rows.get(top, [])):
        return
    for number in range(top + 1, min(bottom, next(reversed(grid.rows))) + 1):
        if cells := grid.rows.get(number):
            cells += [""] * (place + 1 - len(cells))
            cells[place] = grid.rows[top][place]
