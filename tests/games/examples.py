"""Playing the examples of docs/effects.md on a card made for the purpose."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.cards.phrase_columns import ConditionsColumn, EffectsColumn, PhrasesColumn
from fudaba.formats.sheets.reading import read_sheet, read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from tests.games.support import GAMES, SCENARIOS

PAGE = (Path(__file__).parents[2] / "docs" / "effects.md").read_text(encoding="utf-8")


@dataclass
class Case:
    """Zones to add for each seat, moves, and what must then be true of dotted paths."""

    expect: dict
    moves: list = field(default_factory=list)
    own: dict = field(default_factory=dict)
    other: dict = field(default_factory=dict)


def examples(name):
    """The game's conditions and its effects, each as English with its Japanese."""
    section = PAGE.partition(f"\n## `{name}`")[2].partition("\n## ")[0]
    tables = section.split("| English | Japanese | Meaning |")[1:]
    return [dict(re.findall(r"^\| `(.+?)` \| `(.+?)`", table, re.MULTILINE)) for table in tables]


def columns(name):
    """The game's column for conditions, if it has one, and its column for effects."""
    found = [column for column in find_game(name).columns if isinstance(column, PhrasesColumn)]
    kinds = (ConditionsColumn, EffectsColumn)
    return [next((it for it in found if isinstance(it, kind)), None) for kind in kinds]


WITH_EFFECTS = [name for name in GAMES if columns(name)[1]]


def with_card(name, **cells):
    """The scenarios' cards, and one more whose number is 99."""
    game = find_game(name)
    known = read_sheet(game, SCENARIOS / name / "cards.csv").rows
    sheet = read_stored_rows(game, [*known, {"number": "99", "name": "Example", **cells}])
    return Setup(game, game.referee(sheet.playable_rows("example"), {}))


def found(record, seat, paths):
    """`own.hand` and `other.hand` are in the seat's view, and `their.own.hand` in the other's."""
    state, values = record.state, {}
    for path in paths:
        *through, key = path.split(".")
        board = state.view(1 - seat if "their" in through else seat).board()
        if "own" in through or "other" in through:
            board = board["players"][seat if "own" in through else 1 - seat]
        value = (board | {"options": [str(move) for move in state.options()]})[key]
        values[path] = (
            " ".join(value) if isinstance(value, list) and key != "last_totals" else value
        )
    return values
