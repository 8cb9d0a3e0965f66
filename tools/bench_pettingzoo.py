"""Decisions per second with observations, against PettingZoo's texas_holdem, both unwrapped.

pip install rlcard pygame-ce
python -m tools.bench_pettingzoo
"""

import importlib
import random
import time
from typing import Any

import fudaba
from fudaba.adapters import pettingzoo
from fudaba.games import game_names

BASELINE = "texas_holdem"
ROUNDS = 10  # they take turns, so that a busy moment costs them all alike
DECISIONS = 5000  # at least, in a round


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


def main() -> None:
    holdem = importlib.import_module("pettingzoo.classic.rlcard_envs.texas_holdem")
    envs = {BASELINE: holdem.raw_env()} | {name: pettingzoo.env(name) for name in game_names()}
    for env in envs.values():
        env.reset(seed=0)
    chance = random.Random(0)
    rounds = [{name: play(env, chance) for name, env in envs.items()} for _ in range(ROUNDS)]
    rates = {
        name: sum(it[name][0] for it in rounds) / sum(it[name][1] for it in rounds) for name in envs
    }
    print("compiled engine" if fudaba.COMPILED else "plain Python")
    for name, rate in rates.items():
        print(f"{name:14}{rate:8,.0f} decisions/s{rate / rates[BASELINE]:6.1f} x")


if __name__ == "__main__":
    main()
