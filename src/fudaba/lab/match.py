"""Many games between two decks, and how sure the score is."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import NormalDist

from fudaba.bots import make_bot
from fudaba.core.cards import Deck
from fudaba.core.chance import Seed, derive
from fudaba.core.game import AnyReferee
from fudaba.core.state import deal, require_legal

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    """`wins` holds the first deck's and the second deck's."""

    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws

    @property
    def score(self) -> float:
        """The first deck's share, a draw counting half."""
        return (self.wins[0] + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Draws only lessen the spread, so with them it errs wide."""
        games, score = self.games, self.score
        centre = games * score + _Z**2 / 2
        reach = _Z * math.sqrt(games * score * (1 - score) + _Z**2 / 4)
        low, high = ((centre + side * reach) / (games + _Z**2) for side in (-1, 1))
        return max(0.0, min(low, score)), min(1.0, max(high, score))


def play_match(
    referee: AnyReferee,
    decks: list[Deck],
    bots: list[str],
    games: int,
    seed: Seed,
    after_each: Callable[[], None] = lambda: None,
) -> Tally:
    """Each deck keeps its bot, and they change seats every game. Raises InputError."""
    require_legal(referee, decks)
    tally = Tally()
    for number in range(games):
        sides = [1, 0] if number % 2 else [0, 1]
        winner = play_game(
            referee,
            [decks[side] for side in sides],
            [bots[side] for side in sides],
            derive(seed, f"game {number}"),
        )
        if winner is None:
            tally.draws += 1
        else:
            tally.wins[sides[winner]] += 1
        after_each()
    return tally


def play_game(referee: AnyReferee, decks: list[Deck], bots: list[str], seed: Seed) -> int | None:
    """The winning seat, or None for a draw."""
    state = deal(referee, decks, derive(seed, "deal"))
    players = [make_bot(bot, referee, derive(seed, f"bot {seat}")) for seat, bot in enumerate(bots)]
    while (seat := state.to_move) is not None:
        state.play(players[seat].choose(state.view(seat)))
    return state.result.winner if state.result else None
