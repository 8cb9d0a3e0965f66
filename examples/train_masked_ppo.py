"""Train a masked policy against `random` on one CPU core, and measure it on new deals.

pip install sb3-contrib
python examples/train_masked_ppo.py [GAME]
"""

import sys

import torch
from sb3_contrib import MaskablePPO
from scipy.stats import binomtest

from fudaba.adapters import gymnasium

GAME = sys.argv[1] if len(sys.argv) > 1 else "dk"
DECKS = ["starter-1", "starter-1"]  # the same on both sides, so that only skill can win
STEPS = 60_000
GAMES = 1000


def report(label: str, model: MaskablePPO | None, opponent: str) -> None:
    env, wins = gymnasium.env(GAME, decks=DECKS, opponent=opponent), 0
    env.action_space.seed(0)
    for number in range(GAMES):
        observation, info = env.reset(seed=1_000_000 + number)
        over = False
        while not over:
            mask = info["action_mask"]
            if model is None:
                action = env.action_space.sample(mask)
            else:
                action, _ = model.predict(observation, action_masks=mask, deterministic=True)
            observation, reward, over, _, info = env.step(action)
        wins += reward > 0
    low, high = binomtest(wins, GAMES).proportion_ci(method="wilson")
    print(f"{label} beat {opponent} in {wins / GAMES:.1%} (95% interval: {low:.1%} to {high:.1%})")


torch.set_num_threads(1)
training = gymnasium.env(GAME, decks=DECKS, opponent="random")
policy = MaskablePPO("MlpPolicy", training, batch_size=256, learning_rate=1e-3, n_epochs=4, seed=0)
policy.learn(STEPS)
report("Random actions", None, "random")
report("The policy", policy, "random")
report("The policy", policy, "greedy")
