"""A game as scripts and users' own bots hold it."""

import os

from fudaba.core.cards.card import Deck
from fudaba.core.cards.columns import Row
from fudaba.core.contract.chance import Seed
from fudaba.core.contract.options import Settings
from fudaba.core.contract.state import State, deal, require_legal
from fudaba.core.text.problems import bad_input
from fudaba.play.record import Setup, secret_seed
from fudaba.storage.data_folder import data_folder
from fudaba.storage.lookup import find_deck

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

    def card(self, reference: str) -> Row:
        """A card's columns, as its sheet gives them. Raises InputError."""
        row = self._setup.referee.find_card(str(reference)).row
        return {column.name: row.get(column.name) for column in self._setup.game.columns}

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
                raise bad_input("This deck is for another game")
            require_legal(self._setup.referee, decks)
            if len(self._legal) > _REMEMBERED_DECKS:
                self._legal.clear()
            self._legal.update(decks)
        return deal(self._setup.referee, decks, secret_seed() if seed is None else seed)
