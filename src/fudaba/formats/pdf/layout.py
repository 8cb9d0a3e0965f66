"""Where cards go on a page. Lengths are in millimetres, from the bottom left corner."""

import re
from dataclasses import dataclass

from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.problems import bad_input

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
USUAL_SIZE = "64x88"
MARGIN = 5.0  # which most printers cannot reach
RULER_BAND = 7.0

_WIDTHS, _HEIGHTS = (40, 120), (55, 170)
_LENGTH = r"([0-9]{1,3}(?:\.[0-9]{1,2})?)(?:mm)?"
_SIZE = re.compile(f"{_LENGTH}[x×*]{_LENGTH}")


@dataclass(frozen=True)
class PageGrid:
    """Cards touch, so that one cut serves two. The ruler is below them, or else at their left."""

    paper: tuple[float, float]
    card: tuple[float, float]
    ruler_below: bool

    @property
    def _room(self) -> tuple[float, float]:
        width, height = self.paper
        return (width, height - RULER_BAND) if self.ruler_below else (width - RULER_BAND, height)

    @property
    def columns(self) -> int:
        return int((self._room[0] - 2 * MARGIN) // self.card[0])

    @property
    def rows(self) -> int:
        return int((self._room[1] - 2 * MARGIN) // self.card[1])

    @property
    def xs(self) -> list[float]:
        """The upright cuts, from the left."""
        left = self.paper[0] - (self._room[0] + self.columns * self.card[0]) / 2
        return [left + cut * self.card[0] for cut in range(self.columns + 1)]

    @property
    def ys(self) -> list[float]:
        """The level cuts, from the bottom."""
        bottom = self.paper[1] - (self._room[1] + self.rows * self.card[1]) / 2
        return [bottom + cut * self.card[1] for cut in range(self.rows + 1)]

    def places(self) -> list[tuple[float, float]]:
        """In reading order."""
        return [(x, y) for y in reversed(self.ys[:-1]) for x in self.xs[:-1]]


def grid_for(paper: tuple[float, float], card: tuple[float, float]) -> PageGrid:
    return max(
        (PageGrid(paper, card, below) for below in (True, False)), key=lambda it: len(it.places())
    )


def read_paper(typed: str) -> tuple[float, float]:
    """Raises InputError."""
    if fold(typed) not in PAPERS:
        raise bad_input("“{typed}” is not one of: A4, Letter", typed=excerpt(typed))
    return PAPERS[fold(typed)]


def read_card_size(typed: str) -> tuple[float, float]:
    """Raises InputError."""
    match = _SIZE.fullmatch(fold(typed))
    width, height = (float(match[1]), float(match[2])) if match else (0, 0)
    if _WIDTHS[0] <= width <= _WIDTHS[1] and max(_HEIGHTS[0], width) <= height <= _HEIGHTS[1]:
        return width, height
    wide, high = "{}–{}".format(*_WIDTHS), "{}–{}".format(*_HEIGHTS)
    raise bad_input(
        "“{typed}” is not a card size. Write width x height in mm, as in {usual_size}: "
        "upright, {wide} wide and {high} high",
        typed=excerpt(typed),
        usual_size=USUAL_SIZE,
        wide=wide,
        high=high,
    )
