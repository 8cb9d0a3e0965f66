"""What the PettingZoo and Gymnasium environments share."""

from typing import Protocol

from fudaba.bots import read_bot_name
from fudaba.core.contract.moves import Move
from fudaba.core.contract.state import State
from fudaba.core.contract.view import View
from fudaba.core.text.folding import excerpt
from fudaba.core.text.problems import bad_input

RENDER_MODES = ["ansi", "human"]
NOT_STARTED = "call reset() to start a game"


class Chooser(Protocol):
    def choose(self, view: View, /) -> Move | str: ...


Opponent = str | Chooser


def started(state: State | None) -> State:
    if state is None:
        raise RuntimeError(NOT_STARTED)
    return state


def check_opponent(opponent: Opponent) -> None:
    """Raises InputError for a wrong name."""
    if isinstance(opponent, str):
        read_bot_name(opponent)
    elif isinstance(opponent, type) or not callable(getattr(opponent, "choose", None)):
        raise TypeError("opponent is a bot's name, or an object (not a class) with choose(view)")


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        typed, known = excerpt(str(render_mode)), ", ".join(RENDER_MODES)
        raise bad_input(
            "There is no render mode “{typed}”. The modes are: {known}", typed=typed, known=known
        )
    return render_mode


def rendered(view: View, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(view)
    return str(view) if render_mode == "ansi" else None
