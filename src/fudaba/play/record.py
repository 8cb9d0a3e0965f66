"""A game as its inputs: the same inputs always give the same game."""

import secrets
from dataclasses import dataclass, field

from fudaba.core.cards import Deck
from fudaba.core.game import AnyReferee, Game
from fudaba.core.moves import Move
from fudaba.core.referee import Layout
from fudaba.core.state import State, arrange, deal, require_legal

_SEED_BYTES = 16


def secret_seed() -> bytes:
    return secrets.token_bytes(_SEED_BYTES)


@dataclass(frozen=True)
class Setup:
    """A title with its card set and rule options chosen."""

    game: Game
    referee: AnyReferee


@dataclass
class Record:
    """It starts from two decks, or else from a scenario's layouts. Raises InputError."""

    setup: Setup
    seed: bytes
    decks: list[Deck] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)
    moves: list[str] = field(init=False, default_factory=list)
    state: State = field(init=False)

    def __post_init__(self) -> None:
        referee = self.setup.referee
        if self.decks:
            require_legal(referee, self.decks)
            self.state = deal(referee, self.decks, self.seed)
        else:
            self.state = arrange(referee, self.layouts, self.seed)

    def play(self, move: Move | str) -> None:
        """Raises IllegalMove, and then records nothing."""
        self.state.play(move)
        self.moves.append(str(self.setup.referee.read_move(str(move))))
