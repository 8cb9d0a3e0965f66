"""Effects that ask for a card that the set does not have, which is most often a typing slip."""

import functools

from fudaba.core.cards.columns import Cell, text_in
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.game import Game
from fudaba.core.effects.clauses import named
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.formats.sheets.cells import Reading
from fudaba.formats.spreadsheets.grids import MOST_ROWS

_UNMATCHED = tr("No card here has the name, tag or attribute “{word}”. Check its spelling")
_UNQUOTED = tr(
    'This looks for a tag or attribute. For the name, put it in quotation marks: "{word}"'
)


def unmatched_mentions(game: Game, readings: dict[int, Reading]) -> dict[int, list[Problem]]:
    """Warnings, by the readings' own keys."""
    complete = {key: reading.row for key, reading in readings.items() if reading.complete}
    columns = [column for column in game.columns if isinstance(column, PhrasesColumn)]
    mentions = [
        (key, column.name, word)
        for key, row in complete.items()
        for column in columns
        for word in _own_words(column, text_in(row, column.name))
    ]
    rows = complete.values() if mentions else []
    traits = {trait for row in rows for trait in _traits(game, tuple(row.items()))}
    warnings: dict[int, list[Problem]] = {}
    for key, column, word in mentions:
        doubted = any(warning.column == column for warning in readings[key].warnings)
        if fold(word) not in traits and not doubted:
            template = _UNQUOTED if fold(named(word)) in traits else _UNMATCHED
            text = template.fill(word=word.strip('"'))
            warnings.setdefault(key, []).append(Problem(text, column=column))
    return warnings


# An import is previewed again after each correction, and making its cards is slow.
@functools.lru_cache(MOST_ROWS)
def _traits(game: Game, row: tuple[tuple[str, Cell], ...]) -> list[str]:
    return list(game.referee([dict(row)], {}).cards[0].traits)


@functools.lru_cache(MOST_ROWS)
def _own_words(column: PhrasesColumn, cell: str) -> list[str]:
    return column.own_words(cell)
