"""The games as OpenSpiel games. All their chance is a seed, drawn at the first nodes."""

import functools
from collections.abc import Callable
from typing import Any

from fudaba.adapters._extra import research_extra

with research_extra("open_spiel"):
    import numpy as np
    import pyspiel

from fudaba.adapters._arena import Arena, Cards, Decks, Rules, find_version, reward, version_of
from fudaba.adapters._parameters import Parameters, arena_for, is_built_in, parameters
from fudaba.adapters._recall import Recall, observation
from fudaba.bots import make_bot
from fudaba.core.contract.chance import GivenSeed, Seed, derive, seed_or_secret
from fudaba.core.contract.state import State
from fudaba.core.text.problems import bad_input
from fudaba.games import find_game, game_names

__all__ = ["bot", "game"]

_SEED_NODES = 8
_OUTCOMES = 256
_LONGEST = 100_000  # OpenSpiel wants a bound, and users' cards allow no proof of one: then a draw
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

Step = int | tuple[int, str]  # an action, or a resampling's seat and seed


class _Game(pyspiel.Game):  # type: ignore[misc]
    _name: str  # each title has a subclass

    def __init__(self, given: Parameters) -> None:
        arena = arena_for(find_game(self._name), given)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(arena.moves),
            max_chance_outcomes=_OUTCOMES,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_LONGEST,
        )
        super().__init__(_game_type(self._name), info, given)
        self.moves = arena.moves
        self.features = arena.features.copy()
        self._arena = arena

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (str(self), self._arena.fingerprint)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_NODES

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if not isinstance(kind, pyspiel.IIGObservationType):  # C++ then passes the params first
            kind, params = pyspiel.IIGObservationType(perfect_recall=False), kind or params
        own = kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not own:
            raise ValueError("Fudaba's games observe one seat's whole view, with no parameters")
        return _Observer(self._arena, recalls=kind.perfect_recall)


def _load(text: str, fingerprint: str = "") -> Any:
    """Unpickling this imports the module, which registers the games."""
    game = pyspiel.load_game(text)
    _require_same(game, fingerprint)
    return game


def _require_same(game: _Game, fingerprint: str) -> None:
    """A game's string names its files, which may have been edited since."""
    if not fingerprint and not is_built_in(game._arena.setup.game, game.get_parameters()):
        raise bad_input("This was stored by an earlier Fudaba, which did not note its cards")
    if fingerprint and fingerprint != game._arena.fingerprint:
        raise bad_input(
            "This was stored with other cards, decks or rules than the game has now. Put its "
            "sheet and deck lists back as they were"
        )


class _Course:
    """The steps so far, and the game that they lead to. The game is not pickled."""

    def __init__(
        self, steps: list[Step], fingerprint: str = "", arena: Arena | None = None
    ) -> None:
        self.steps = steps
        self.fingerprint = fingerprint
        self.arena = arena
        self.recall: Recall | None = None  # once the seed is drawn

    def __deepcopy__(self, memo: object) -> "_Course":
        twin = _Course(self.steps.copy(), self.fingerprint, self.arena)
        twin.recall = self.recall and self.recall.copy()
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return _Course, (self.steps, self.fingerprint)

    def take(self, arena: Arena, step: Step) -> None:
        if isinstance(step, tuple):
            self.recall = self.recall and self.recall.resampled(*step)
        elif self.recall is None:
            if not 0 <= step < _OUTCOMES:
                raise ValueError(f"a chance outcome is from 0 to {_OUTCOMES - 1}, not {step}")
            seed = [it for it in [*self.steps, step] if isinstance(it, int)]
            self.recall = Recall(arena.start(bytes(seed))) if len(seed) == _SEED_NODES else None
        else:
            move = arena.legal_move(self.recall.state, step)
            if move is None:
                self.recall.state.copy().play(arena.moves[step])  # raises IllegalMove, saying why
            else:
                self.recall.play(move)
        self.steps.append(step)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._course = _Course([], game._arena.fingerprint, game._arena)

    def __setattr__(self, name: str, value: object) -> None:
        # Every way of reading a state back ends here.
        if isinstance(value, _Course) and value.arena is None:
            _require_same(self.get_game(), value.fingerprint)
        super().__setattr__(name, value)

    def __reduce__(self) -> tuple[object, ...]:
        return _read_state, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def _open(self) -> tuple[Arena, Recall | None]:
        course = self._course
        if course.arena is None:  # it was unpickled
            course.arena = self.get_game()._arena
            steps, course.steps = course.steps, []
            for step in steps:
                course.take(course.arena, step)
        return course.arena, course.recall

    def _dealt(self) -> State | None:
        recall = self._open()[1]
        return None if recall is None else recall.state

    def current_player(self) -> int:
        state = self._dealt()
        if state is None:
            return _CHANCE
        seat = state.to_move
        return _TERMINAL if seat is None or len(self._course.steps) >= _LONGEST else seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / _OUTCOMES) for outcome in range(_OUTCOMES)]

    def _legal_actions(self, player: int) -> list[int]:
        arena, recall = self._open()
        return sorted(arena.actions(recall.state.options())) if recall else []

    def _apply_action(self, action: int) -> None:
        self._course.take(self._open()[0], action)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed {action}" if player == _CHANCE else self._open()[0].moves[action]

    def returns(self) -> list[float]:
        state = self._dealt()
        winner = state.result.winner if state and state.result else None
        return [reward(winner, 0), reward(winner, 1)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that the player cannot tell from this one. It keeps this one's `history()`."""
        arena, twin = self._open()[0], self.clone()
        twin._course.take(arena, (int(player), repr(float(sampler()))))
        return twin

    def __str__(self) -> str:
        state = self._dealt()
        return f"seed {self._course.steps}" if state is None else str(state)


def _read_state(game: _Game, text: str) -> Any:
    return game.deserialize_state(text)


class _Observer:
    """With perfect recall there is only a string, since a game's length has no useful bound."""

    def __init__(self, arena: Arena, *, recalls: bool) -> None:
        self._arena = arena
        self.tensor = None if recalls else np.zeros(arena.size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            dealt = state._dealt()
            self.tensor[:] = 0 if dealt is None else self._arena.observe(dealt.view(player))

    def string_from(self, state: _State, player: int) -> str:
        recall = state._open()[1]
        if recall is None:
            return f"seat {player}"
        if self.tensor is None:
            return recall.information(player)
        return observation(recall.state.view(player))


class _Bot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, name: str, game: _Game, seed: Seed) -> None:
        super().__init__()
        self._name = name
        self._seed = seed
        make_bot(name, game._arena.setup.referee, seed)  # so that a wrong name is refused now

    def step(self, state: _State) -> int:
        arena, recall = state._open()
        if recall is None or state.is_terminal():
            raise ValueError("no seat has a move to make")
        # Made for the state's own cards, since a state that was read back has a game of its own.
        self._seed = derive(self._seed, "next move")
        chooser = make_bot(self._name, arena.setup.referee, self._seed)
        return arena.actions([chooser.choose(recall.state.view(recall.state.to_move))])[0]

    def restart_at(self, state: _State) -> None:
        pass


def game(game: str, cards: Cards = None, rules: Rules = None, *, decks: Decks = None) -> _Game:
    """Player 0 plays the first deck and player 1 the second. Raises InputError."""
    title = find_version(game)
    return _CLASSES[title.name](parameters(title, cards, rules, decks))


def bot(name: str, game: _Game, seed: GivenSeed = None) -> _Bot:
    """A built-in bot as a `pyspiel.Bot` for either player. It gets that player's view alone."""
    return _Bot(name, game, seed_or_secret(seed))


@functools.cache
def _game_type(name: str) -> Any:
    title, kinds = find_game(name), pyspiel.GameType
    return kinds(
        short_name=f"fudaba_{name}_v{version_of(title)}",
        long_name=f"Fudaba: {title.title.en}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters(title),
    )


# OpenSpiel lets go of these after Python has ended. With anything but a class, that crashes.
_CLASSES: dict[str, type[_Game]] = {
    name: type("Game", (_Game,), {"_name": name}) for name in game_names()
}
for _name, _class in _CLASSES.items():
    pyspiel.register_game(_game_type(_name), _class)
