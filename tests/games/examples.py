"""Playing the phrases of the first release's manual on a card made for the purpose."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.formats.sheets.reading import read_sheet, read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from tests.games.support import GAMES, SCENARIOS

FIRST_MANUAL = json.loads(Path(__file__).with_name("first_manual.json").read_text("utf-8"))


@dataclass
class Case:
    """Zones to add for each seat, moves, and what must then be true of dotted paths."""

    expect: dict
    moves: list = field(default_factory=list)
    own: dict = field(default_factory=dict)
    other: dict = field(default_factory=dict)


def examples(name):
    """The game's conditions and its effects, each as English with its Japanese."""
    return FIRST_MANUAL[name]


def columns(name):
    """The game's column for conditions, if it has one, and its column for effects."""
    found = [column for column in find_game(name).columns if isinstance(column, PhrasesColumn)]
    return [next((it for it in found if it.holds_needs == kind), None) for kind in (True, False)]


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
