"""The Python interface."""

import os
from collections.abc import Mapping
from pathlib import Path

from fudaba.bots import make_bot
from fudaba.bots.simple import Bot
from fudaba.core.contract import state as engine
from fudaba.core.contract.chance import GivenSeed, seed_or_secret
from fudaba.library.game import LoadedGame
from fudaba.storage.lookup import load_setup

COMPILED: bool = not engine.__file__.endswith((".py", ".pyc"))


def load(
    game: str,
    cards: str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
) -> LoadedGame:
    """Load a game, with a card sheet in place of the built-in set. Raises InputError."""
    return LoadedGame(load_setup(game, None if cards is None else Path(cards), rules or {}))


def bot(name: str, game: LoadedGame, seed: GivenSeed = None) -> Bot:
    """`random`, `greedy`, `easy`, `normal`, `hard`, or a level with iterations: `hard:2000`."""
    return make_bot(name, game._setup.referee, seed_or_secret(seed))
