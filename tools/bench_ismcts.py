"""Fudaba's search against OpenSpiel's ISMCTS bot, with the same simulations for each decision.

python -m tools.bench_ismcts [--simulations N] [--games N]
"""

import argparse
import itertools
import random
from collections import Counter
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts
from scipy.stats import binomtest

from fudaba.adapters import openspiel
from fudaba.adapters._arena import reward
from fudaba.games import game_names

EXPLORATION = 2.0  # as in OpenSpiel's own examples
PAIRINGS = list(itertools.permutations([f"starter-{number}" for number in (1, 2, 3, 4)], 2))


class EngineRollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """The same uniformly random games, without the cost of the adapter at each move."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._chance = random.Random(seed)

    def evaluate(self, state: Any) -> Any:
        game = state._dealt().copy()
        while game.result is None:
            game.play(self._chance.choice(game.options()))
        return np.array([reward(game.result.winner, seat) for seat in (0, 1)])


def their_bot(game: Any, simulations: int, seed: int) -> Any:
    chance = np.random.RandomState(seed)
    bot = ismcts.ISMCTSBot(
        game, EngineRollouts(seed), EXPLORATION, simulations, random_state=chance
    )
    # Its own resampler takes no seed.
    bot.set_resampler(lambda root, seat: root.resample_from_infostate(seat, chance.random))
    return bot


def play(name: str, number: int, simulations: int) -> float:
    """Our return. Each pairing of starters is played from both seats, on a new deal each time."""
    game = openspiel.game(name, decks=PAIRINGS[number // 2 % len(PAIRINGS)])
    ours = openspiel.bot(f"hard:{simulations}", game, number)
    theirs = their_bot(game, simulations, number)
    state, seat, chance = game.new_initial_state(), number % 2, random.Random(number)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(chance.choice(state.legal_actions()))
        else:
            state.apply_action((ours if state.current_player() == seat else theirs).step(state))
    return float(state.returns()[seat])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=200, help="for each decision")
    parser.add_argument("--games", type=int, default=96, help="of each title")
    chosen = parser.parse_args()
    for name in game_names():
        returns = Counter(play(name, it, chosen.simulations) for it in range(chosen.games))
        low, high = binomtest(returns[1], chosen.games).proportion_ci(method="wilson")
        print(
            f"{name}: won {returns[1]} and drew {returns[0]} of {chosen.games} "
            f"(95% interval of wins: {low:.0%} to {high:.0%})",
            flush=True,
        )


if __name__ == "__main__":
    main()
