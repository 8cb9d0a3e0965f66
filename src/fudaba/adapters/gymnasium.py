"""The games as Gymnasium environments, against a built-in bot or the user's own."""

import dataclasses
import operator
from typing import Any, SupportsIndex

from fudaba.adapters._extra import research_extra

with research_extra("gymnasium"):
    import gymnasium
    import numpy as np

from fudaba.adapters._arena import Arena, Cards, Decks, Mask, Rules, Vector, reward, version_of
from fudaba.adapters._encoder import Encoder
from fudaba.adapters._episodes import (
    NOT_STARTED,
    RENDER_MODES,
    Opponent,
    check_opponent,
    checked_mode,
    rendered,
    started,
)
from fudaba.adapters._vector import VectorEnv
from fudaba.bots import make_bot
from fudaba.core.ai.episodes import forfeit
from fudaba.core.contract.game import Game
from fudaba.core.contract.state import State
from fudaba.games import find_game, game_names

__all__ = ["encoder", "env", "vector"]

_SEED_BYTES = 16


class _Env(gymnasium.Env[Vector, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 - as Gymnasium has it

    def __init__(
        self,
        game: str,
        cards: Cards = None,
        rules: Rules = None,
        decks: Decks = None,
        opponent: Opponent = "greedy",
        render_mode: str | None = None,
    ) -> None:
        check_opponent(opponent)
        self._arena = arena = Arena(game, cards, rules, decks)
        self.render_mode = checked_mode(render_mode)
        self.moves = arena.moves
        self.features = arena.features.copy()
        self.action_space = gymnasium.spaces.Discrete(len(arena.moves))
        self.observation_space = gymnasium.spaces.Box(-1, 1, (arena.size,), np.float32)
        self._opponent = opponent
        self._state: State | None = None
        self._seat = 0
        self._over = False  # and the agent has been told

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        decks = self._arena.decks_for(options)
        super().reset(seed=None if seed is None else operator.index(seed))
        self._seat = int(self.np_random.integers(2))
        seated = decks[::-1] if self._seat else decks
        self._state = self._arena.start(self.np_random.bytes(_SEED_BYTES), seated)
        self._over = False
        self._let_opponent_play(self._state)
        return self._observe(), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        state = started(self._state)
        if self._over:
            raise RuntimeError(NOT_STARTED)
        move = self._arena.legal_move(state, action)
        if move is not None:
            state.play(move)
            self._let_opponent_play(state)
        result = state.result or (forfeit(self._seat) if move is None else None)
        self._over = result is not None
        info: dict[str, Any] = {"action_mask": self.action_masks()}
        if result is None:
            return self._observe(), 0.0, False, False, info
        info["reason"] = result.reason
        return self._observe(), reward(result.winner, self._seat), True, False, info

    def action_masks(self) -> Mask:
        """The legal actions, under the name that sb3-contrib looks for."""
        state = started(self._state)
        mask = self._arena.mask([] if self._over else state.options())
        if state.result is not None and not self._over:
            mask[0] = 1  # the game ended before the agent's first move, which only step can say
        return mask

    def render(self) -> Any:
        return rendered(started(self._state).view(self._seat), self.render_mode)

    def _let_opponent_play(self, state: State) -> None:
        other = 1 - self._seat
        if state.to_move == other:
            bot = self._opponent
            if isinstance(bot, str):
                seed = self.np_random.bit_generator.random_raw()
                bot = make_bot(bot, self._arena.setup.referee, seed)
            while state.to_move == other:
                state.play(bot.choose(state.view(other)))

    def _observe(self) -> Vector:
        if self.render_mode == "human":
            self.render()
        return self._arena.observe(started(self._state).view(self._seat))


def env(
    game: str,
    cards: Cards = None,
    rules: Rules = None,
    *,
    decks: Decks = None,
    opponent: Opponent = "greedy",
    render_mode: str | None = None,
) -> _Env:
    """The agent plays the first deck, in a seat drawn at each reset. Raises InputError."""
    arguments: dict[str, Any] = {"game": game, "cards": cards, "rules": rules, "decks": decks}
    arguments |= {"opponent": opponent, "render_mode": render_mode}
    made = _Env(**arguments)
    made.spec = dataclasses.replace(gymnasium.spec(_id(made._arena.setup.game)), kwargs=arguments)
    return made


def vector(
    game: str,
    num_envs: SupportsIndex,
    cards: Cards = None,
    rules: Rules = None,
    *,
    decks: Decks = None,
    opponent: Opponent = "greedy",
) -> VectorEnv:
    """So many games as `env` has them, stepped together in this process. Raises InputError."""
    return VectorEnv(Arena(game, cards, rules, decks), operator.index(num_envs), opponent)


def encoder(
    game: str,
    cards: Cards = None,
    rules: Rules = None,
    *,
    decks: Decks = None,
    opponent: Opponent = "greedy",
    render_mode: str | None = None,
) -> Encoder:
    """It takes what `env` takes, though the last two change no observation. Raises InputError."""
    check_opponent(opponent)
    checked_mode(render_mode)
    return Encoder(Arena(game, cards, rules, decks))


def _id(game: Game) -> str:
    return f"fudaba/{game.name}-v{version_of(game)}"


for _name in game_names():
    gymnasium.register(_id(find_game(_name)), f"{__name__}:_Env", kwargs={"game": _name})
