"""One card as its cells were typed: what they mean, what is wrong, and what is missing."""

import functools
from dataclasses import dataclass

from fudaba.core.cards import TEXT_ONLY
from fudaba.core.checks import is_empty, missing_values
from fudaba.core.columns import Row, text_in
from fudaba.core.game import Game
from fudaba.core.phrase_columns import PhrasesColumn
from fudaba.core.problems import InputError, Problem
from fudaba.files.grids import MOST_ROWS
from fudaba.files.headers import REQUIRED

Cells = dict[str, str]


@dataclass(frozen=True)
class Reading:
    """`faults` are cells that are wrong, and `gaps` are empty ones that the card needs.

    `cells` are clean where they could be read and as typed elsewhere, without the empty ones.
    Readings are shared, so nothing in one may be changed.
    """

    row: Row
    cells: Cells
    faults: list[Problem]
    gaps: list[Problem]
    warnings: list[Problem]

    @property
    def complete(self) -> bool:
        return not self.faults and not self.gaps


def read_cells(game: Game, cells: Cells) -> Reading:
    return _read(game, tuple((name, typed) for name, typed in cells.items() if typed))


# A set is read again after each edit, when all but one of its cards are unchanged.
@functools.lru_cache(2 * MOST_ROWS)
def _read(game: Game, cells: tuple[tuple[str, str], ...]) -> Reading:
    typed, row, unread = dict(cells), Row(), Cells()
    faults, warnings = list[Problem](), list[Problem]()
    for column in game.columns:
        cell = typed.pop(column.name, "")
        try:
            row[column.name] = column.read(cell) if cell else column.blank()
        except InputError as error:
            row[column.name], unread[column.name] = column.blank(), cell
            faults += [problem.at(column=column.name) for problem in error.problems]
        if value := text_in(row, column.name):
            warnings += [Problem(doubt, column=column.name) for doubt in column.doubts(value)]
    unsettled = missing_values(row, game.columns, REQUIRED) + game.complete_row(row)
    unsettled = [problem for problem in unsettled if problem.column not in unread]
    gaps = [problem for problem in unsettled if is_empty(row, problem.column)]
    faults += [problem for problem in unsettled if problem not in gaps]
    warnings += [] if faults or gaps else game.row_warnings(row)
    row |= {name: cell.strip() for name, cell in typed.items() if name != TEXT_ONLY}
    clean = {name: value for name in row if (value := unread.get(name) or text_in(row, name))}
    if "text" in clean and not any(name in clean for name in _phrase_columns(game)):
        row[TEXT_ONLY] = "yes"
    return Reading(row, clean, faults, gaps, warnings)


def _phrase_columns(game: Game) -> list[str]:
    return [column.name for column in game.columns if isinstance(column, PhrasesColumn)]


def kept_as_text(game: Game, cells: Cells) -> Cells:
    """If a condition or effect is refused, all of them move to `text`.

    Half a card would mislead: an effect without its condition is stronger than the printed one.
    """
    reading, phrases = read_cells(game, cells), _phrase_columns(game)
    if not any(fault.column in phrases for fault in reading.faults):
        return cells
    moved = [it for it in game.columns if it.name in phrases and it.name in reading.cells]
    text = reading.cells.get("text", "")
    lines = [text] if text else []
    for column in moved:
        typed = cells[column.name].strip()
        label = column.header.label.say("en" if typed.isascii() else "ja")
        if typed not in text:
            lines.append(f"{label}: {typed}" if len(moved) > 1 else typed)
    return cells | {column.name: "" for column in moved} | {"text": "\n".join(lines)}
