"""Effects that ask for a card that the set does not have, which is most often a typing slip."""

from fudaba.core.columns import text_in
from fudaba.core.game import Game
from fudaba.core.phrase_columns import PhrasesColumn
from fudaba.core.problems import Problem
from fudaba.core.text import Text, fold
from fudaba.files.cells import Reading

_UNMATCHED = Text(
    "No card here has the name, tag or attribute “{word}”. Check its spelling",
    "「{word}」という名前・アイテム・属性のカードがここにはありません。書き間違いがないか確認してください",
)


def unmatched_mentions(game: Game, readings: dict[int, Reading]) -> dict[int, list[Problem]]:
    """Warnings, by the readings' own keys."""
    complete = {key: reading.row for key, reading in readings.items() if reading.complete}
    columns = [column for column in game.columns if isinstance(column, PhrasesColumn)]
    mentions = [
        (key, column.name, word)
        for key, row in complete.items()
        for column in columns
        for word in column.own_words(text_in(row, column.name))
    ]
    cards = game.referee(list(complete.values()), {}).cards if mentions else []
    traits = {trait for card in cards for trait in card.traits}
    warnings: dict[int, list[Problem]] = {}
    for key, column, word in mentions:
        doubted = any(warning.column == column for warning in readings[key].warnings)
        if fold(word) not in traits and not doubted:
            text = _UNMATCHED.fill(word=word.strip('"'))
            warnings.setdefault(key, []).append(Problem(text, column=column))
    return warnings
