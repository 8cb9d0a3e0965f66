"""One folder per game, found by its name and listed nowhere else. Games may use only core."""

import importlib
import pkgutil

from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.problems import bad_input


def game_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def find_game(name: str) -> Game:
    """Raises InputError."""
    if fold(name) not in game_names():
        known = ", ".join(game_names())
        raise bad_input(
            "There is no game “{name}”. The games are: {known}", name=excerpt(name), known=known
        )
    game: Game = importlib.import_module(f"{__name__}.{fold(name)}.game").GAME
    return game
