"""One card as its cells were typed: what they mean, what is wrong, and what is missing."""

import functools
from dataclasses import dataclass
from typing import TypeVar

from fudaba.core.cards.card import TEXT_ONLY
from fudaba.core.cards.checks import is_empty, missing_values
from fudaba.core.cards.columns import Cell, Column, Row, storable, text_in
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, same
from fudaba.core.text.problems import InputError, Problem
from fudaba.core.text.vocabulary import Word
from fudaba.formats.sheets.headers import REQUIRED
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, MOST_ROWS

Cells = dict[str, str]
C = TypeVar("C", bound=Column)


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


class _OwnColumn(Column):
    """A column that Fudaba does not know, so that `-` or `#N/A` in it may mean anything."""

    def read(self, typed: str) -> Cell:
        return self.read_filled(storable(typed).strip())


@functools.lru_cache(MOST_COLUMNS)
def _own_column(name: str) -> Column:
    return _OwnColumn(Word(name, name, name))


def read_cells(game: Game, cells: Cells) -> Reading:
    return _read(game, tuple((name, typed) for name, typed in cells.items() if typed))


# A set is read again after each edit, when all but one of its cards are unchanged.
@functools.lru_cache(2 * MOST_ROWS)
def _read(game: Game, cells: tuple[tuple[str, str], ...]) -> Reading:
    typed, row, unread = dict(cells), Row(), Cells()
    known = {TEXT_ONLY, *(column.name for column in game.columns)}
    own = [_own_column(name) for name in typed if name not in known]
    faults, warnings = list[Problem](), list[Problem]()
    for column in game.columns + own:
        cell = typed.get(column.name, "")
        row[column.name], wrong, doubtful = _read_cell(column_on(column, row), cell)
        unread |= {column.name: cell} if wrong else {}
        faults += wrong
        warnings += doubtful
    unsettled = missing_values(row, game.columns, REQUIRED) + game.complete_row(row)
    unsettled = [problem for problem in unsettled if problem.column not in unread]
    gaps = [problem for problem in unsettled if is_empty(row, problem.column)]
    faults += [problem for problem in unsettled if problem not in gaps]
    warnings += [] if faults or gaps else game.row_warnings(row)
    clean = {name: value for name in row if (value := unread.get(name) or text_in(row, name))}
    if "text" in clean and not any(name in clean for name in phrase_columns(game)):
        row[TEXT_ONLY] = "yes"
    return Reading(row, clean, faults, gaps, warnings)


def column_on(column: C, row: Row) -> C:
    """The column as it reads on this card, whose type comes earlier in the row."""
    if isinstance(column, PhrasesColumn) and column.used_when:
        return column.for_type(text_in(row, column.used_when[0]))
    return column


# Most cells repeat down a column, and a phrase is slow to read.
@functools.lru_cache(MOST_ROWS)
def _read_cell(column: Column, cell: str) -> tuple[Cell, list[Problem], list[Problem]]:
    """Its value, faults and warnings."""
    try:
        value = column.read(cell) if cell else column.blank()
    except InputError as error:
        return column.blank(), [problem.at(column=column.name) for problem in error.problems], []
    doubts = column.doubts(value) if value and isinstance(value, str) else []
    return value, [], [Problem(doubt, column=column.name) for doubt in doubts]


def phrase_columns(game: Game) -> list[str]:
    return [column.name for column in game.columns if isinstance(column, PhrasesColumn)]


def label_of(game: Game, name: str) -> Text:
    return next((it.header.label for it in game.columns if it.name == name), same(name))


def as_typed(game: Game, cells: Cells, language: str) -> Cells:
    """Clean cells as a person would type them in that language."""
    columns = {column.name: column for column in game.columns}
    return {
        name: _typed(columns[name], cell).say(language) if name in columns else cell
        for name, cell in cells.items()
    }


@functools.lru_cache(MOST_ROWS)
def _typed(column: Column, cell: str) -> Text:
    if isinstance(column, PhrasesColumn):
        steps = column.own_steps(cell)
        if steps and (words := column.write(steps)).en == cell:
            return words if column.own_steps(words.ja) == steps else same(cell)
    if not column.choices:
        return same(cell)
    try:
        words = column.typed(cell)
        return words if column.read(words.en) == column.read(words.ja) == cell else same(cell)
    except InputError:
        return same(cell)


def kept_as_text(game: Game, cells: Cells) -> Cells:
    """If a condition or effect is refused, all of them move to `text`.

    Half a card would mislead: an effect without its condition is stronger than the printed one.
    """
    reading, phrases = read_cells(game, cells), phrase_columns(game)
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
