"""OpenSpiel's C++ card games, which our speed is held against."""

import statistics
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from typing import Any

from fudaba.lab.benchmark.speed import GAMES, POSITIONS, TimedCall, TimedGame

# In each of them every outcome of chance is as likely, so dealing is a pick among legal actions.
REFERENCE_GAMES = ["hearts", "crazy_eights", "euchre", "oh_hell"]
_SIMULATIONS = 2000
_EXPLORATION = 2.0
_MEGABYTES = 1000
_PLAYOUTS = 100  # from each opening, to learn how many moves a simulation makes


def reference_games() -> list[TimedGame]:
    """None of them, if OpenSpiel is not installed."""
    try:
        import pyspiel  # noqa: PLC0415 - an extra
    except ImportError:
        return []
    return [TheirGame(pyspiel, name) for name in REFERENCE_GAMES]


class TheirGame(TimedGame):
    def __init__(self, pyspiel: Any, name: str) -> None:
        self.name = name
        self._pyspiel = pyspiel
        self._game = pyspiel.load_game(name)
        self._games = list(self._every_position(POSITIONS))

    def random_games(self) -> TimedCall:
        # Counted beforehand, so that the timed loop need not ask which steps are the deal's.
        moves, start = sum(map(len, self._every_position(GAMES))), self._game.new_initial_state

        def batch() -> int:
            fraction = Random(0).random
            for _ in range(GAMES):
                state = start()
                while options := state.legal_actions():
                    state.apply_action(options[int(fraction() * len(options))])
            return moves

        return batch

    def searches(self) -> TimedCall:
        """Its search counts only simulations. Each plays from the root to the end of the game."""
        one_rollout = self._pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=0)
        bot = self._pyspiel.MCTSBot(
            self._game,
            one_rollout,
            uct_c=_EXPLORATION,
            max_simulations=_SIMULATIONS,
            max_memory_mb=_MEGABYTES,
            solve=False,
            seed=0,
            verbose=False,
        )
        firsts = [next(it for it in game if len(it.legal_actions()) > 1) for game in self._games]
        openings = cycle([(state, mean_moves_left(state)) for state in firsts])

        def batch() -> int:
            state, moves = next(openings)
            return round(float(bot.mcts_search(state).explore_count) * moves)

        return batch

    def copiers(self) -> list[Callable[[], object]]:
        return [game[len(game) // 2].clone for game in self._games]

    def _every_position(self, games: int) -> Iterator[list[Any]]:
        """The games that a batch plays, each as the state before every player's decision."""
        fraction = Random(0).random
        for _ in range(games):
            yield [state.clone() for state in _decisions(self._game.new_initial_state(), fraction)]


def mean_moves_left(state: Any) -> float:
    fraction = Random(0).random
    return statistics.fmean(
        sum(1 for _ in _decisions(state.clone(), fraction)) for _ in range(_PLAYOUTS)
    )


def _decisions(state: Any, fraction: Callable[[], float]) -> Iterator[Any]:
    """Plays the state out at random, and gives it at each player's decision."""
    while options := state.legal_actions():
        if not state.is_chance_node():
            yield state
        state.apply_action(options[int(fraction() * len(options))])
