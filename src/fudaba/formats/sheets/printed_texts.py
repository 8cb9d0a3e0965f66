"""Reading a card's `text`, where it has no effect yet, as what the card does."""

import itertools
import re

from fudaba.core.cards.card import TEXT_ONLY
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import tidy
from fudaba.formats.sheets.cells import Cells, column_on, read_cells

MOST_WAYS = 6


def ways_to_play(game: Game, cells: Cells) -> list[Cells]:
    """Each is a way to fill the columns of effects, so that the card does all that its text says.

    There are several if the text has two readings, or does not say which column it is for.
    """
    reading = read_cells(game, cells)
    if TEXT_ONLY not in reading.row:
        return []
    columns = [column_on(it, reading.row) for it in game.columns if isinstance(it, PhrasesColumn)]
    text = tidy(reading.cells["text"])
    if labelled := _by_label(text, columns):
        each = [_ways(column, words) for column, words in labelled]
        together = itertools.islice(itertools.product(*each), MOST_WAYS)
        return [{name: it for way in ways for name, it in way.items()} for ways in together]
    # A condition for playing the card means the same in either column, and is best kept as a need.
    needs = [
        it for column in columns if column.holds_needs for it in column.understand(text).readings
    ]
    ways = [
        {column.name: column.stored(steps)}
        for column in columns
        for steps in column.understand(text).readings
        if column.holds_needs or steps not in needs
    ]
    return ways[:MOST_WAYS]


def _ways(column: PhrasesColumn, words: str) -> list[Cells]:
    return [{column.name: column.stored(it)} for it in column.understand(words).readings]


def _by_label(text: str, columns: list[PhrasesColumn]) -> list[tuple[PhrasesColumn, str]]:
    """The parts of 【合戦効果】…【必殺効果】…, or none if any is unlabelled."""
    named = {it.lower(): column for column in columns for it in column.header.spellings}
    words = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    label = rf"[【\[《]({words})[】\]》]:?|(?:^|(?<=[\s。]))({words}):"
    before, *rest = re.split(label, text, flags=re.IGNORECASE)
    parts = [
        (named[(bracketed or plain).lower()], said.strip())
        for bracketed, plain, said in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    ]
    is_whole = not before.strip() and len({column for column, _ in parts}) == len(parts)
    return parts if is_whole else []
