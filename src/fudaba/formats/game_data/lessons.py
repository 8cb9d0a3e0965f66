"""A game's first lesson, from its `data/lessons/` folder."""

import functools
import tomllib
from collections.abc import Mapping
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import bad_input
from fudaba.formats.fields import Fields
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.scenarios import read_scenario
from fudaba.formats.sheets.reading import read_sheet
from fudaba.games import find_game
from fudaba.play.coach.lessons import Start, Step
from fudaba.play.record import Setup


def _path(game: Game) -> Path:
    return built_in(game) / "lessons" / "lesson.toml"


def has_lesson(game: Game) -> bool:
    return _path(game).is_file()


@functools.cache
def read_lesson(game: Game) -> list[Step]:
    """Raises InputError."""
    if not has_lesson(game):
        raise bad_input("This game has no lesson")
    path = _path(game)
    lesson = Fields(tomllib.loads(path.read_text(encoding="utf-8")))
    return [_step(fields, path.parent) for fields in lesson.tables("steps")]


def _step(fields: Fields, folder: Path) -> Step:
    fields.allow_only(["scenario", "say", "moves", "then", "wrong", "puzzle"])
    start, wrong = None, fields.table("wrong")
    if name := fields.text("scenario", default=""):
        scenario = read_scenario(folder / name, _setup)
        start = Start(scenario.setup, scenario.layouts, scenario.moves)
    return Step(
        _text(fields.table("say")),
        start,
        fields.texts("moves"),
        fields.texts("then"),
        {move: _text(wrong.table(move)) for move in wrong.values},
        fields.values.get("puzzle") is True,
    )


def _setup(name: str, cards: Path | None, rules: Mapping[str, object]) -> Setup:
    game = find_game(name)
    path = cards or built_in(game) / "cards.csv"
    return Setup(game, game.referee(read_sheet(game, path).playable_rows(path.name), rules))


def _text(fields: Fields) -> Text:
    return Text(fields.text("en"), fields.text("ja"))
