"""A game's puzzles, from its `data/puzzles/` folder: a scenario each, their cards, and an index."""

import csv
import functools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.core.text.problems import bad_input
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.scenarios import Scenario, read_scenario
from fudaba.formats.sheets.reading import read_sheet
from fudaba.games import find_game
from fudaba.play.record import Record, Setup

CARDS = "cards.csv"
INDEX = "index.csv"


@dataclass(frozen=True)
class Listed:
    """A puzzle keeps its `number` for ever. `level` runs from 1, the easiest, to 3."""

    number: int
    level: int


def folder_of(game: Game) -> Path:
    return built_in(game) / "puzzles"


def has_puzzles(game: Game) -> bool:
    return (folder_of(game) / INDEX).is_file()


@functools.cache
def list_puzzles(game: Game) -> list[Listed]:
    """In the order of their numbers, from 1. Raises InputError."""
    if not has_puzzles(game):
        raise bad_input("This game has no puzzles")
    rows = csv.DictReader((folder_of(game) / INDEX).read_text(encoding="utf-8").splitlines())
    return [Listed(int(row["number"]), int(row["level"])) for row in rows]


def find_puzzle(game: Game, number: int) -> Listed:
    """Raises InputError."""
    puzzles = list_puzzles(game)
    if not 1 <= number <= len(puzzles):
        raise bad_input("There is no such puzzle. Choose one from the list")
    return puzzles[number - 1]


def scenario_path(game: Game, number: int) -> Path:
    return folder_of(game) / f"{number:03}.toml"


def read_puzzle(game: Game, number: int) -> Record:
    """The game so far, with the player to move. Raises InputError."""
    path = scenario_path(game, find_puzzle(game, number).number)
    return played(read_scenario(path, lambda name, _, rules: puzzle_setup(name, rules)))


def played(scenario: Scenario) -> Record:
    """No puzzle's moves leave anything to chance, so any seed gives this position."""
    record = Record(scenario.setup, b"puzzle", layouts=scenario.layouts)
    for move in scenario.moves:
        record.play(move)
    return record


def puzzle_setup(name: str, rules: Mapping[str, object]) -> Setup:
    return _setup(find_game(name), tuple(rules.items()))


@functools.cache
def _setup(game: Game, rules: tuple[tuple[str, object], ...]) -> Setup:
    rows = read_sheet(game, folder_of(game) / CARDS).playable_rows(CARDS)
    return Setup(game, game.referee(rows, dict(rules)))
