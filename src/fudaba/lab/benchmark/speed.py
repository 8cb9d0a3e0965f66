"""How fast an engine is, by one method for ours and for any other. docs/figures.md explains it."""

import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random

from fudaba.bots import LEVELS, make_bot
from fudaba.core.contract.state import State
from fudaba.play.record import Setup

GAMES = 300  # in one batch of random games
POSITIONS = 20  # to copy, and to search from
_COPIES = 100  # of each position, in one batch
# Seconds. They stop only the plain build, where one decision can take a minute.
_LONGEST_SEARCH = 3
_LONGEST_TRACED = 15
_QUICK = f"normal:{LEVELS['hard']}"  # as long a search, with the policy of the other levels

TimedCall = Callable[[], int]
"""Does a little work, and says how many moves or copies that was."""
Rates = dict[str, float]
"""By measure: so many a second."""


class TimedGame:
    """One game on one engine. Only the batches are timed, and not the making of them."""

    name: str

    def random_games(self) -> TimedCall:
        raise NotImplementedError

    def viewed_games(self) -> TimedCall | None:
        """The random games with a view taken before each move, if the engine has views."""
        return None

    def searches(self) -> TimedCall:
        """One search a batch, from the first choice of one game after another."""
        raise NotImplementedError

    def quick_searches(self) -> TimedCall | None:
        """The same with a cheaper policy, if the engine has two."""
        return None

    def copiers(self) -> list[Callable[[], object]]:
        """The copy method of each of several states, half way through a random game."""
        raise NotImplementedError

    def batches(self) -> dict[str, TimedCall]:
        copiers = self.copiers() * _COPIES

        def copies() -> int:
            for copy in copiers:
                copy()
            return len(copiers)

        batches = {"loop": self.random_games(), "search": self.searches(), "copy": copies}
        more = {"view_loop": self.viewed_games(), "quick_search": self.quick_searches()}
        return batches | {name: batch for name, batch in more.items() if batch}


def measure(
    contenders: list[TimedGame], rounds: int, seconds: float, watch: Callable[[], None]
) -> list[Rates]:
    """Each one's median rates. They take turns, so that a busy spell slows them all alike."""
    batches = [contender.batches() for contender in contenders]
    found: list[dict[str, list[float]]] = [{name: [] for name in own} for own in batches]
    for _ in range(rounds):
        for name in batches[0]:
            for own, rates in zip(batches, found, strict=True):
                if name in own:
                    rates[name].append(rate_of(own[name], seconds))
        watch()
    return [{name: statistics.median(rates) for name, rates in own.items()} for own in found]


def rate_of(batch: TimedCall, seconds: float) -> float:
    """By processor time, which other programs disturb less than they do the clock."""
    start, done = time.process_time(), batch()
    while (spent := time.process_time() - start) <= seconds:
        done += batch()
    return done / spent


class OurGame(TimedGame):
    """`start` is the public one, with the decks given."""

    def __init__(self, setup: Setup, start: Callable[[int], State]) -> None:
        self.name = setup.game.name
        self._referee = setup.referee
        self._start = start
        games = list(self._every_position(POSITIONS))
        self._middles = [game[len(game) // 2] for game in games]
        self._openings = [
            state for game in games for state in [it for it in game if len(it.options()) > 1][:1]
        ]
        self._hardest = 0, self._openings[0]

    def random_games(self) -> TimedCall:
        moves, start = sum(map(len, self._every_position(GAMES))), self._start

        def batch() -> int:
            fraction = Random(0).random
            for seed in range(GAMES):
                state = start(seed)
                while options := state.options():
                    state.play(options[int(fraction() * len(options))])
            return moves

        return batch

    def viewed_games(self) -> TimedCall:
        moves, start = sum(map(len, self._every_position(GAMES))), self._start

        def batch() -> int:
            fraction = Random(0).random
            for seed in range(GAMES):
                state = start(seed)
                while (seat := state.to_move) is not None:
                    options = state.view(seat).options()
                    state.play(options[int(fraction() * len(options))])
            return moves

        return batch

    def searches(self) -> TimedCall:
        openings = cycle(self._openings)

        def batch() -> int:
            state = next(openings)
            moves, _ = self._decide("hard", state, _LONGEST_SEARCH)
            if moves > self._hardest[0]:
                self._hardest = moves, state
            return moves

        return batch

    def quick_searches(self) -> TimedCall:
        openings = cycle(self._openings)
        return lambda: self._decide(_QUICK, next(openings), _LONGEST_SEARCH)[0]

    def copiers(self) -> list[Callable[[], object]]:
        return [state.copy for state in self._middles]

    def memory(self) -> tuple[int, bool]:
        """The peak bytes of the longest search so far, made again, and whether it was cut short."""
        tracemalloc.start()
        try:
            _, cut_short = self._decide("hard", self._hardest[1], _LONGEST_TRACED)
            return tracemalloc.get_traced_memory()[1], cut_short
        finally:
            tracemalloc.stop()

    def _decide(self, level: str, state: State, seconds: float) -> tuple[int, bool]:
        deadline = time.process_time() + seconds
        bot = make_bot(level, self._referee, 0, lambda: time.process_time() > deadline)
        bot.choose(state.view(state.to_move))
        return bot.moves_searched, bot.cut_short

    def _every_position(self, games: int) -> Iterator[list[State]]:
        """The games that a batch plays, each as the state before every move."""
        fraction = Random(0).random
        for seed in range(games):
            state, positions = self._start(seed), []
            while options := state.options():
                positions.append(state.copy())
                state.play(options[int(fraction() * len(options))])
            yield positions
