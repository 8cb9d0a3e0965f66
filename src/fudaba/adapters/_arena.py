"""What the adapters share: a game with its decks, numbered actions and observations."""

import functools
import hashlib
import json
import operator
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from fudaba.core.ai.episodes import encode_view
from fudaba.core.ai.features import Actions, Features
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Seed
from fudaba.core.contract.game import Game
from fudaba.core.contract.moves import Move
from fudaba.core.contract.state import State, deal
from fudaba.core.contract.view import View
from fudaba.core.text.folding import excerpt
from fudaba.core.text.problems import InputError, bad_input
from fudaba.games import find_game, game_names
from fudaba.library.game import DeckSource, LoadedGame
from fudaba.storage.lookup import load_setup

Cards = str | os.PathLike[str] | None
Rules = Mapping[str, object] | None
Decks = Sequence[DeckSource] | None
Vector = NDArray[np.float32]
Mask = NDArray[np.int8]

DEFAULT_DECKS = ("starter-1", "starter-2")
_INT8, _FLOAT32 = np.dtype(np.int8), np.dtype(np.float32)


def version_of(game: Game) -> int:
    """It goes up with the rules, and with the meaning of any action or feature."""
    return game.rules_version + game.encoding_changes


def find_version(name: str) -> Game:
    """A game by its name, or by a versioned one such as `dk_v1`. Raises InputError."""
    versioned = None if name in game_names() else re.fullmatch(r"(.+)_v([0-9]{1,9})", name)
    game = find_game(versioned[1] if versioned else name)
    if versioned and int(versioned[2]) != version_of(game):
        current = f"{game.name}_v{version_of(game)}"
        raise bad_input("This Fudaba has {current}, not {name}", current=current, name=name)
    return game


class Arena:
    """It never changes, so copies of an environment share it. Raises InputError."""

    def __init__(self, game: str, cards: Cards, rules: Rules, decks: Decks) -> None:
        title = find_version(game)
        self.name = f"{title.name}_v{version_of(title)}"
        self.setup = load_setup(title.name, None if cards is None else Path(cards), rules or {})
        self._loaded = LoadedGame(self.setup)
        self.decks = self._legal(decks)

        self.moves = tuple(self._every_move())
        self.numbered = Actions(list(self.moves))
        self.places = {card.number: at for at, card in enumerate(self.setup.referee.cards)}
        self.features = self.layout_of(self.start(0).view(0))
        self.size = max(part.stop for part in self.features.values())

    def __deepcopy__(self, memo: object) -> "Arena":
        return self

    @functools.cached_property
    def fingerprint(self) -> str:
        """Arenas with the same one play any seed and actions to the same end."""
        referee = self.setup.referee
        columns = [column.name for column in self.setup.game.columns if column.name != "image"]
        cards = [[card.row.get(name) for name in columns] for card in referee.cards]
        parts = [self.name, cards, referee.settings, [deck.sections for deck in self.decks]]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]

    def _every_move(self) -> list[str]:
        """The moves with no card, and then each card's: first bare, then with each sticker."""
        game, referee = self.setup.game, self.setup.referee
        moves = [
            str(Move(verb, None, number))
            for verb in referee.verbs
            if verb.takes != "card"
            for number in range(game.largest_number + 1 if verb.takes else 1)
        ]
        endings = ["", *[f"@{sticker}" for sticker in game.builder(referee).stickers]]
        references = [card.number + ending for ending in endings for card in referee.cards]
        # Anything may be written on a sticker, so the decks may have others.
        references += sorted(self._references_in(self.decks) - set(references))
        self._references = set(references)
        words = [verb.word for verb in referee.verbs if verb.takes == "card"]
        return moves + [f"{word} {reference}" for reference in references for word in words]

    def _references_in(self, decks: list[Deck]) -> set[str]:
        listed = [it for deck in decks for cards in deck.sections.values() for it in cards]
        return {card.reference for card in self.setup.referee.pile(listed)}

    def _legal(self, decks: Decks) -> list[Deck]:
        first, second = map(self._loaded.deck, two_decks(decks))
        self._loaded.start(first, second, seed=0)
        return [first, second]

    def decks_for(self, options: Mapping[str, Any] | None) -> list[Deck]:
        """The decks that a reset's options ask for, or else the usual ones. Raises InputError."""
        for name in options or {}:
            if name != "decks":
                raise bad_input(
                    "reset() has no option “{name}”. Its one option is decks",
                    name=excerpt(str(name)),
                )
        if not options or options["decks"] is None:
            return self.decks
        decks = self._legal(options["decks"])
        if unknown := self._references_in(decks) - self._references:
            raise no_action_for(min(unknown))
        return decks

    def start(self, seed: Seed, decks: list[Deck] | None = None) -> State:
        """The decks are in seat order."""
        return deal(self.setup.referee, decks or self.decks, seed)

    def actions(self, options: list[Move]) -> list[int]:
        return self.numbered.numbers(options)

    def mask(self, options: list[Move]) -> Mask:
        return np.frombuffer(self.numbered.mask(options), _INT8)

    def legal_move(self, state: State, action: SupportsIndex) -> Move | None:
        """None if the mask forbids the action. Raises ValueError for what is no action at all."""
        return self.numbered.find(state.options(), operator.index(action))

    def observe(self, view: View) -> Vector:
        out = Features(self.places, self.size)
        encode_view(self.setup.game.encode, view, out)
        return np.frombuffer(out.floats, _FLOAT32)

    def layout_of(self, view: View) -> dict[str, slice]:
        layout: dict[str, slice] = {}
        encode_view(self.setup.game.encode, view, Features(self.places, 0, layout))
        return layout


def no_action_for(card: str) -> InputError:
    return bad_input(
        "There is no action for the card {card}. Name a deck with this sticker in decks=",
        card=excerpt(card),
    )


def two_decks(decks: Decks) -> list[DeckSource]:
    if decks is None:
        return list(DEFAULT_DECKS)
    if isinstance(decks, str) or not isinstance(decks, Sequence) or len(decks) != 2:
        raise bad_input(
            "decks takes two decks, such as {default_decks}", default_decks=list(DEFAULT_DECKS)
        )
    return list(decks)


def reward(winner: int | None, seat: int) -> float:
    return 0.0 if winner is None else 1.0 if winner == seat else -1.0
