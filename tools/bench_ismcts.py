"""Fudaba's search against OpenSpiel's ISMCTS bot, with the same CPU time for each decision.

python -m tools.bench_ismcts [--seconds S] [--games N]
"""

import argparse
import itertools
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts
from scipy.stats import binomtest

import fudaba
from fudaba.adapters import openspiel
from fudaba.bots import MOST_ITERATIONS, make_bot
from fudaba.games import game_names

EXPLORATION = 2.0  # as in OpenSpiel's own examples
PAIRINGS = list(itertools.permutations([f"starter-{number}" for number in (1, 2, 3, 4)], 2))


class OutOfTimeError(Exception):
    pass


@dataclass
class Effort:
    decisions: int = 0  # with more than one option
    seconds: float = 0.0
    simulations: int = 0


def ours(state: Any, deadline: float, seed: int, effort: Effort) -> int:
    arena, recall = state._open()
    name, referee = f"hard:{MOST_ITERATIONS}", arena.setup.referee
    bot = make_bot(name, referee, seed, lambda: time.process_time() > deadline)
    return int(arena.actions([bot.choose(recall.state.view(state.current_player()))])[0])


def theirs(state: Any, deadline: float, seed: int, effort: Effort) -> int:
    """It has no clock, so it is stopped between two simulations and asked for its best move."""
    chance, begun = np.random.RandomState(seed), itertools.count()
    rollouts = mcts.RandomRolloutEvaluator(1, chance)
    bot = ismcts.ISMCTSBot(state.get_game(), rollouts, EXPLORATION, 10**9, random_state=chance)

    def resample(root: Any, seat: int) -> Any:
        if next(begun) > 1 and time.process_time() > deadline:  # its first only makes the root
            raise OutOfTimeError
        effort.simulations += 1
        return root.resample_from_infostate(seat, chance.random)

    bot.set_resampler(resample)
    try:
        return int(bot.step(state))
    except OutOfTimeError:
        actions, shares = zip(*bot.get_final_policy(state, bot._root_node), strict=True)
        return int(chance.choice(actions, p=shares))


def play(name: str, number: int, seconds: float, efforts: list[Effort]) -> float:
    """Our return. Each pairing of starters is played from both seats, on a new deal each time."""
    game = openspiel.game(name, decks=PAIRINGS[number // 2 % len(PAIRINGS)])
    state, seat, chance = game.new_initial_state(), number % 2, np.random.RandomState(number)
    while not state.is_terminal():
        legal = state.legal_actions()
        if state.is_chance_node() or len(legal) == 1:
            state.apply_action(chance.choice(legal))
            continue
        side, start = int(state.current_player() != seat), time.process_time()
        effort, seed = efforts[side], int(chance.randint(2**31))
        state.apply_action([ours, theirs][side](state, start + seconds, seed, effort))
        effort.decisions += 1
        effort.seconds += time.process_time() - start
    return float(state.returns()[seat])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.02, help="for each decision")
    parser.add_argument("--games", type=int, default=48, help="of each title")
    chosen = parser.parse_args()
    print("compiled engine" if fudaba.COMPILED else "plain Python")
    for name in game_names():
        efforts = [Effort(), Effort()]
        returns = [play(name, number, chosen.seconds, efforts) for number in range(chosen.games)]
        low, high = binomtest(returns.count(1), chosen.games).proportion_ci(method="wilson")
        times = " and ".join(f"{1000 * it.seconds / it.decisions:.1f}" for it in efforts)
        print(
            f"{name}: won {returns.count(1)} and drew {returns.count(0)} of {chosen.games} "
            f"(95% interval of wins: {low:.0%} to {high:.0%}); {times} ms a decision, in which "
            f"ISMCTS ran {efforts[1].simulations / efforts[1].decisions:.0f} simulations",
            flush=True,
        )


if __name__ == "__main__":
    main()
