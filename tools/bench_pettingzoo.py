"""Decisions per second with observations, against PettingZoo's texas_holdem, both unwrapped.

A vector environment's decisions are the agent's alone. Its opponent's moves only take time.

pip install rlcard pygame-ce
python -m tools.bench_pettingzoo
"""

import importlib
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import fudaba
from fudaba.adapters import gymnasium, pettingzoo
from fudaba.games import game_names

BASELINE = "texas_holdem"
ROUNDS = 10  # they take turns, so that a busy moment costs them all alike
DECISIONS = 5000  # at least, in a round
NUM_ENVS = 64


def play(env: Any, chance: random.Random) -> tuple[int, float]:
    """Whole games of random legal actions, resets included: the decisions and their CPU time."""
    decisions, start = 0, time.process_time()
    while decisions < DECISIONS:
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(int(chance.choice(observation["action_mask"].nonzero()[0])))
                decisions += 1
    return decisions, time.process_time() - start


def play_together(envs: Any, chance: np.random.Generator) -> tuple[int, float]:
    """Like `play`. The step that only begins a new game is no decision."""
    decisions, start = 0, time.process_time()
    info, over = envs.reset()[1], np.zeros(NUM_ENVS, bool)
    while decisions < DECISIONS * 4:  # so that most games are played to their end
        decisions += NUM_ENVS - int(np.count_nonzero(over))
        _, _, over, _, info = envs.step(random_actions(info["action_mask"], chance))
    return decisions, time.process_time() - start


def random_actions(masks: Any, chance: np.random.Generator) -> Any:
    """One legal action for each row, each as likely as the row's others."""
    rows, actions = np.divmod(np.flatnonzero(masks.view(bool)), masks.shape[1])
    counts = np.bincount(rows)
    return actions[counts.cumsum() - 1 - (chance.random(len(counts)) * counts).astype(int)]


def main() -> None:
    holdem = importlib.import_module("pettingzoo.classic.rlcard_envs.texas_holdem")
    envs = {BASELINE: holdem.raw_env()} | {name: pettingzoo.env(name) for name in game_names()}
    for env in envs.values():
        env.reset(seed=0)
    plays: dict[str, Callable[[], tuple[int, float]]] = {
        name: partial(play, env, random.Random(0)) for name, env in envs.items()
    }
    for name in game_names():
        together = gymnasium.vector(name, NUM_ENVS, opponent="random")
        together.reset(seed=0)
        plays[f"{name} vector"] = partial(play_together, together, np.random.default_rng(0))
    rounds = [{name: timed() for name, timed in plays.items()} for _ in range(ROUNDS)]
    rates = {
        name: sum(it[name][0] for it in rounds) / sum(it[name][1] for it in rounds)
        for name in plays
    }
    print("compiled engine" if fudaba.COMPILED else "plain Python")
    for name, rate in rates.items():
        print(f"{name:14}{rate:8,.0f} decisions/s{rate / rates[BASELINE]:6.1f} x")


if __name__ == "__main__":
    main()
