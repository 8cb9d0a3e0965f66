"""A game's own `data/` folder, and its built-in cards."""

from pathlib import Path

from fudaba import games
from fudaba.core.contract.game import Game
from fudaba.formats.sheets.cells import Cells
from fudaba.formats.sheets.reading import read_sheet


def built_in(game: Game) -> Path:
    """The folder of a game's own data."""
    return Path(games.__file__).parent / game.name / "data"


def built_in_cards(game: Game) -> list[Cells]:
    sheet = read_sheet(game, built_in(game) / "cards.csv")
    return [reading.cells for reading in sheet.readings.values()]
