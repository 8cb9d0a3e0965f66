"""The Python interface."""

import os
from collections.abc import Mapping
from pathlib import Path

from fudaba.bots import make_bot
from fudaba.bots.simple import Bot
from fudaba.core import state as engine
from fudaba.core.cards import Deck
from fudaba.core.chance import Seed
from fudaba.core.options import Settings
from fudaba.core.problems import bad_input
from fudaba.core.state import State, deal, require_legal
from fudaba.files.library import data_folder, find_deck, load_setup
from fudaba.play.record import Setup, secret_seed

COMPILED: bool = not engine.__file__.endswith((".py", ".pyc"))

_REMEMBERED_DECKS = 64


class LoadedGame:
    """A title with its card set and rule options chosen. `fudaba.load` makes one."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._legal: set[Deck] = set()  # checking a deck costs more than dealing it

    @property
    def name(self) -> str:
        return self._setup.game.name

    @property
    def rules(self) -> Settings:
        """The value of every rule option."""
        return dict(self._setup.referee.settings)

    def deck(self, source: str | os.PathLike[str]) -> Deck:
        """A deck file, a saved deck, or `starter-1` to `starter-4`. Raises InputError."""
        return find_deck(self._setup, os.fspath(source), data_folder()).whole_deck()

    def start(self, first: Deck, second: Deck, /, seed: Seed | None = None) -> State:
        """Deal a game between seats 0 and 1. Raises InputError if a deck is not legal."""
        decks = [first, second]
        if not self._legal.issuperset(decks):
            if not all(isinstance(deck, Deck) for deck in decks):
                raise TypeError('start() takes decks, such as game.deck("starter-1")')
            sections = [section.name for section in self._setup.game.sections]
            if any(list(deck.sections) != sections for deck in decks):
                raise bad_input("This deck is for another game", "別のゲームのデッキです")
            require_legal(self._setup.referee, decks)
            if len(self._legal) > _REMEMBERED_DECKS:
                self._legal.clear()
            self._legal.update(decks)
        return deal(self._setup.referee, decks, secret_seed() if seed is None else seed)


def load(
    game: str,
    cards: str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
) -> LoadedGame:
    """Load a game, with a card sheet in place of the built-in set. Raises InputError."""
    return LoadedGame(load_setup(game, None if cards is None else Path(cards), rules or {}))


def bot(name: str, game: LoadedGame, seed: Seed | None = None) -> Bot:
    """`random`, `greedy`, `easy`, `normal`, `hard`, or a level with iterations: `hard:2000`."""
    return make_bot(name, game._setup.referee, secret_seed() if seed is None else seed)
