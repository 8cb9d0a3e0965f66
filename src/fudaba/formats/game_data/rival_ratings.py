"""The rivals' measured strength, which `python -m tools.ladder` writes."""

import json
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.formats.game_data.built_in import built_in


def ratings_file(game: Game) -> Path:
    return built_in(game) / "rival_ratings.json"


def rival_ratings(game: Game) -> list[int]:
    """On Elo's scale, weakest first. There are none if the game's ladder was never measured."""
    path = ratings_file(game)
    return list(json.loads(path.read_bytes())["ratings"]) if path.exists() else []
