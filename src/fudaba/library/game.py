"""A game as scripts and users' own bots hold it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fudaba.core.cards.card import Deck
from fudaba.core.cards.columns import Row
from fudaba.core.contract.chance import GivenSeed, seed_or_secret
from fudaba.core.contract.moves import Move
from fudaba.core.contract.options import Settings
from fudaba.core.contract.state import State, deal, require_legal
from fudaba.core.text.problems import bad_input
from fudaba.formats.decklists.lists import write_deck_list
from fudaba.formats.disk import encoded, within_limit, write_text
from fudaba.play.record import Record, Setup
from fudaba.play.saved import Player
from fudaba.storage.data_folder import data_folder
from fudaba.storage.decks.reading import read_stored_deck
from fudaba.storage.decks.saved import DECK_MEGABYTES
from fudaba.storage.lookup import find_deck

DeckSource = Deck | str | os.PathLike[str] | Sequence[str]

_REMEMBERED_DECKS = 64
_UNNAMED = "deck"


class Origin(NamedTuple):
    """How a script's state began: with a deal, or at the end of a `replayed` game."""

    setup: Setup
    seed: bytes
    decks: list[Deck]
    replayed: Record | None = None
    seats: Sequence[Player] = ()

    def record(self, history: list[Move]) -> Record:
        if self.replayed is None:
            record = Record(self.setup, self.seed, self.decks)
        else:
            record = self.replayed.after(len(self.replayed.entries))
        for move in history[len(record.moves) :]:
            record.play(move)
        return record

    def save(self, history: list[Move], path: str | os.PathLike[str]) -> None:
        from fudaba.formats.saved_games.game_file import dump_game  # noqa: PLC0415 - seldom needed

        write_text(Path(path), dump_game(self.record(history), self.seats))


def name_or_text(source: str | os.PathLike[str] | Sequence[str]) -> str:
    """A `DECK` as one string, which has a newline only if it is the list itself."""
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    if not isinstance(source, list | tuple) or not all(isinstance(it, str) for it in source):
        raise TypeError("a deck is a name, a file, a list of lines, or text with a newline")
    return "\n".join([line.rstrip("\r\n") for line in source]) + "\n"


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

    def deck(self, source: DeckSource) -> Deck:
        """A deck's file or name, its lines, or its text with a newline. Raises InputError."""
        if isinstance(source, Deck):
            return source
        if "\n" in (given := name_or_text(source)):
            within_limit(encoded(given), DECK_MEGABYTES, Path(_UNNAMED))
            text = given.removeprefix("\ufeff")
            deck = read_stored_deck(self._setup, text, _UNNAMED, data_folder()).whole_deck()
        else:
            deck = find_deck(self._setup, given, data_folder()).whole_deck()
        deck.text = write_deck_list(self._setup, deck, "en")
        return deck

    def start(self, first: Deck, second: Deck, /, seed: GivenSeed = None) -> State:
        """Deal a game between seats 0 and 1. Raises InputError if a deck is not legal."""
        decks, chance = [first, second], seed_or_secret(seed)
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
        return deal(self._setup.referee, decks, chance, Origin(self._setup, chance, decks))
