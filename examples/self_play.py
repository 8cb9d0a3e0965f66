"""Train a policy by self-play with NumPy alone, measure it against `normal`, and play against it.

python examples/self_play.py [GAME [ROUNDS]]

It writes policy-GAME.npz in the current folder, where the bot `Trained` looks for it.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on arrays this small, more threads only wait

import subprocess
import sys
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import fudaba
from fudaba.adapters import gymnasium

Array = NDArray[np.float32]
Weights = dict[str, Array]

DECKS = ["starter-1", "starter-1"]  # the same on both sides, so that only skill can win
ROUNDS, STEPS, NUM_ENVS = 150, 32, 64  # a round plays STEPS in each game, and then learns
HIDDEN, BATCH, EPOCHS = 64, 512, 2
RATE, CLIP, ENTROPY, DECAY = 2e-3, 0.2, 0.01, 0.9


def forward(weights: Weights, seen: Array, masks: NDArray[np.int8]) -> tuple[Array, Array, Array]:
    """The hidden layer, each action's probability, and the expected reward."""
    hidden = np.maximum(seen @ weights["hidden"] + weights["bias"], 0)
    scores = np.where(masks, hidden @ weights["policy"], np.float32(-np.inf))
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return hidden, odds / odds.sum(-1, keepdims=True), hidden @ weights["value"]


def draw(chances: Array, rng: np.random.Generator) -> NDArray[np.intp]:
    sums = chances.cumsum(-1)
    drawn: NDArray[np.intp] = (sums < sums[..., -1:] * (1 - rng.random((*sums.shape[:-1], 1)))).sum(
        -1
    )
    return drawn


class Policy:
    """A bot. With `rng` it explores, and without it makes the move that it likes best."""

    def __init__(self, name: str, weights: Weights, rng: np.random.Generator | None = None) -> None:
        self.encoder, self.weights, self.rng = gymnasium.encoder(name), weights, rng

    def choose(self, view: fudaba.View) -> fudaba.Move | str:
        if len(options := view.options()) == 1:
            return options[0]
        chances = forward(self.weights, *self.encoder.encode(view))[1]
        return self.encoder.moves[draw(chances, self.rng) if self.rng else chances.argmax()]


class Trained:
    """For `fudaba match` and `fudaba serve`, which make a bot for every game."""

    loaded: dict[str, Policy] = {}  # noqa: RUF012 - shared, so that the file is read once

    def __init__(self, game: fudaba.Game) -> None:
        if game.name not in self.loaded:
            self.loaded[game.name] = Policy(game.name, dict(np.load(f"policy-{game.name}.npz")))
        self.policy = self.loaded[game.name]

    def choose(self, view: fudaba.View) -> fudaba.Move | str:
        return self.policy.choose(view)


def experience(name: str, weights: Weights, rng: np.random.Generator) -> Iterator[list[Array]]:
    """Round after round against the policy itself, as it is at the time."""
    envs = gymnasium.vector(name, NUM_ENVS, decks=DECKS, opponent=Policy(name, weights, rng))
    (seen, info), over = envs.reset(seed=0), np.zeros(NUM_ENVS, bool)
    while True:
        steps = []
        for _ in range(STEPS):
            _, chances, values = forward(weights, seen, masks := info["action_mask"])
            actions = draw(chances, rng)
            step = [seen, masks, actions, chances[np.arange(NUM_ENVS), actions], values, ~over]
            seen, rewards, over, _, info = envs.step(actions)
            steps.append([*step, rewards, over])
        *columns, values, counts, rewards, ends = map(np.stack, zip(*steps, strict=True))
        # Generalised advantage estimation. The step after a game's end only deals the next game.
        gains, gain = np.zeros_like(values), np.zeros(NUM_ENVS)
        following = forward(weights, seen, info["action_mask"])[2]
        for at in reversed(range(STEPS)):
            gain = rewards[at] + ~ends[at] * (following + DECAY * gain) - values[at]
            gains[at], following = gain, values[at]
        yield [column[counts] for column in [*columns, gains, gains + values]]


def gradients(weights: Weights, batch: list[NDArray[np.float32]]) -> Weights:
    """Of PPO's objective: the clipped gain and the entropy, less the value's squared error."""
    seen, masks, actions, before, gains, returns = batch
    hidden, chances, values = forward(weights, seen, masks.astype(np.int8))
    taken = np.arange(len(seen)), actions.astype(int)
    ratios, gains = chances[taken] / before, (gains - gains.mean()) / (gains.std() + 1e-6)
    pulls = gains * ratios * (np.sign(gains) * (ratios - 1) < CLIP)
    logs = np.log(chances + 1e-12)
    surprise = (chances * logs).sum(1, keepdims=True) - logs
    by_score, by_value = chances * (ENTROPY * surprise - pulls[:, None]), returns - values
    by_score[taken] += pulls
    by_hidden = by_score @ weights["policy"].T + np.outer(by_value, weights["value"])
    by_hidden *= hidden > 0
    return {
        "hidden": seen.T @ by_hidden,
        "bias": by_hidden.sum(0),
        "policy": hidden.T @ by_score,
        "value": hidden.T @ by_value,
    }


def train(name: str, rounds: int) -> Weights:
    rng, env = np.random.default_rng(0), gymnasium.env(name)
    shapes = {"hidden": (len(env.reset()[0]), HIDDEN), "bias": (HIDDEN,)}
    shapes |= {"policy": (HIDDEN, len(env.moves)), "value": (HIDDEN,)}
    weights = {key: rng.normal(0, 0.03, shape).astype(np.float32) for key, shape in shapes.items()}
    squares = {key: np.ones_like(it) for key, it in weights.items()}  # for RMSProp
    for done, columns in zip(range(rounds), experience(name, weights, rng), strict=False):
        rate, count = RATE * (1 - done / rounds), len(columns[0])
        for _ in range(EPOCHS):
            for rows in np.array_split(rng.permutation(count), count // BATCH + 1):
                for key, slope in gradients(weights, [it[rows] for it in columns]).items():
                    squares[key] = 0.99 * squares[key] + 0.01 * slope**2
                    weights[key] += rate * slope / (np.sqrt(squares[key]) + 1e-3)
    return weights


if __name__ == "__main__":
    game = sys.argv[1] if len(sys.argv) > 1 else "dk"
    trained = train(game, int(sys.argv[2]) if len(sys.argv) > 2 else ROUNDS)
    np.savez(f"policy-{game}.npz", allow_pickle=False, **trained)
    bot = f"{sys.argv[0]}:Trained"
    # The lists are hidden in training, as at a table, but the lab would open them.
    match = ["match", game, *DECKS, "--bots", f"{bot},normal", "--rule", "open_lists=false"]
    subprocess.run([sys.executable, "-m", "fudaba", *match, "--games", "400"], check=True)
    print(f"\nTo play {game} against it in the browser: fudaba serve --bot {bot}")
