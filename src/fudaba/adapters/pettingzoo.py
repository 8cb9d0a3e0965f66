"""The games as PettingZoo AEC environments."""

from collections.abc import Iterator
from typing import Any

from fudaba.adapters._extra import research_extra

with research_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

from fudaba.adapters._arena import Arena, Cards, Decks, Rules, reward
from fudaba.adapters._episodes import (
    NOT_STARTED,
    RENDER_MODES,
    checked_mode,
    rendered,
    started,
)
from fudaba.core.ai.episodes import forfeit
from fudaba.core.contract.chance import GivenSeed, derive, seed_or_secret
from fudaba.core.contract.moves import Result
from fudaba.core.contract.state import State

__all__ = ["env"]

_AGENTS = ["player_0", "player_1"]
_API_TEST_OPTIONS = {"options": 1}  # PettingZoo's own api_test needs them to be accepted


class _Env(AECEnv):  # type: ignore[misc]
    def __init__(self, arena: Arena, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": arena.name,
            "render_modes": RENDER_MODES.copy(),
            "is_parallelizable": False,
        }
        self.render_mode = checked_mode(render_mode)
        self.moves = arena.moves
        self.features = arena.features.copy()
        self.possible_agents = _AGENTS.copy()
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(len(arena.moves)) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (arena.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(arena.moves),), np.int8),
            )
            for agent in _AGENTS
        }
        self._arena = arena
        self._seed = seed_or_secret(None)
        self._state: State | None = None
        self._result: Result | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: GivenSeed = None, options: dict[str, Any] | None = None) -> None:
        decks = self._arena.decks_for(None if options == _API_TEST_OPTIONS else options)
        self._seed = derive(self._seed, "next game") if seed is None else seed_or_secret(seed)
        self._state = self._arena.start(self._seed, decks)
        self._result = None
        self.agents = _AGENTS.copy()
        self.agent_selection = _AGENTS[self._state.to_move or 0]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        if self.render_mode == "human":
            self.render()

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """As the base class has it, in a third of the time."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> dict[str, Any]:
        view = started(self._state).view(_AGENTS.index(agent))
        mask = self._arena.mask([] if self._result else view.options())
        return {"observation": self._arena.observe(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        state = started(self._state)
        if not self.agents:
            raise RuntimeError(NOT_STARTED)
        if self._result is not None:
            self._was_dead_step(action)
            return
        move = self._arena.legal_move(state, action)
        if move is None:
            self._end(forfeit(_AGENTS.index(self.agent_selection)))
            return
        state.play(move)
        if (seat := state.to_move) is not None:
            self.agent_selection = _AGENTS[seat]
        elif state.result is not None:
            self._end(state.result)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What the selected agent sees."""
        return rendered(
            started(self._state).view(_AGENTS.index(self.agent_selection)), self.render_mode
        )

    def close(self) -> None:
        pass

    def _end(self, result: Result) -> None:
        self._result = result
        for seat, agent in enumerate(_AGENTS):
            self.rewards[agent] = self._cumulative_rewards[agent] = reward(result.winner, seat)
            self.terminations[agent] = True
            self.infos[agent] = {"reason": result.reason}


def env(
    game: str,
    cards: Cards = None,
    rules: Rules = None,
    *,
    decks: Decks = None,
    render_mode: str | None = None,
) -> _Env:
    """`player_0` plays the first deck and `player_1` the second. Raises InputError."""
    return _Env(Arena(game, cards, rules, decks), render_mode)
