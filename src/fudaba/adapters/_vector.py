"""Many Gymnasium games in one process, stepped by the engine."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fudaba.adapters._arena import Arena, Mask, Vector, reward
from fudaba.adapters._episodes import NOT_STARTED, Chooser, Opponent, check_opponent
from fudaba.bots import make_bot, read_bot_name
from fudaba.core.ai.episodes import Episodes, check_actions, mask_all, observe_all, step_all
from fudaba.core.ai.features import Features
from fudaba.core.contract.chance import derive, seed_or_secret

Flags = NDArray[np.bool_]
Seeds = SupportsIndex | Sequence[SupportsIndex | None] | None


class VectorEnv(gymnasium.vector.VectorEnv[Vector, Any, Any]):
    def __init__(self, arena: Arena, num_envs: int, opponent: Opponent) -> None:
        check_opponent(opponent)
        if num_envs < 1:
            raise ValueError(f"num_envs is at least 1, not {num_envs}")
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.moves = arena.moves
        self.features = arena.features.copy()
        self.single_action_space = gymnasium.spaces.Discrete(len(arena.moves))
        self.single_observation_space = gymnasium.spaces.Box(-1, 1, (arena.size,), np.float32)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._arena = arena
        self._opponent = opponent
        self._seeds = [seed_or_secret(None) for _ in range(num_envs)]
        self._batch: list[Episodes] = []

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        decks, referee = self._arena.decks_for(options), self._arena.setup.referee
        self._seeds = [
            derive(last, "next reset") if given is None else derive(operator.index(given), "reset")
            for last, given in zip(self._seeds, self._seed_for_each(seed), strict=True)
        ]
        self._batch = [Episodes(referee, decks, it, self._opponent_for(it)) for it in self._seeds]
        return self._observe(), self._info()

    def step(
        self, actions: Any
    ) -> tuple[Vector, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        count, batch, numbers = self.num_envs, self._batch, self._numbers(actions)
        self._batch = []  # if the opponent raises, only some of the games have moved
        ended = step_all(batch, self._arena.numbered, numbers)
        self._batch = batch
        rewards, over, info = np.zeros(count), np.zeros(count, bool), self._info()
        if ended:
            reasons = np.empty(count, object)
            for place, result in ended.items():
                rewards[place] = reward(result.winner, batch[place].seat)
                over[place], reasons[place] = True, result.reason
            info["reason"], info["_reason"] = reasons, over.copy()
        return self._observe(), rewards, over, np.zeros(count, bool), info

    def _seed_for_each(self, seed: Any) -> list[SupportsIndex | None]:
        """As Gymnasium's own vector environments read a seed."""
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            super().reset(seed=(first := operator.index(seed)))
            return list(range(first, first + self.num_envs))
        if len(seed) != self.num_envs:
            raise ValueError(f"reset() takes one seed or {self.num_envs}, not {len(seed)}")
        return list(seed)

    def _opponent_for(self, seed: bytes) -> Chooser | None:
        if not isinstance(self._opponent, str):
            return self._opponent
        if read_bot_name(self._opponent)[0] == "random":
            return None
        return make_bot(self._opponent, self._arena.setup.referee, derive(seed, "opponent"))

    def _numbers(self, actions: Any) -> list[int]:
        """It checks them all before any game moves."""
        if not self._batch:
            raise RuntimeError(NOT_STARTED)
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            raise ValueError(f"step() takes {self.num_envs} actions, not the shape {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions are integers, not {given.dtype}")
        numbers: list[int] = given.tolist()
        check_actions(self._batch, self._arena.numbered, numbers)
        return numbers

    def _observe(self) -> Vector:
        arena = self._arena
        out = Features(arena.places, self.num_envs * arena.size)
        observe_all(self._batch, arena.setup.game.encode, out, arena.size)
        return np.frombuffer(out.floats, np.float32).reshape(self.num_envs, arena.size)

    def _info(self) -> dict[str, Any]:
        size = len(self.moves)
        marks = mask_all(self._batch, self._arena.numbered, size)
        masks: Mask = np.frombuffer(marks, np.int8).reshape(self.num_envs, size)
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}
