"""What the PettingZoo and Gymnasium environments share."""

from fudaba.core.contract.moves import Result
from fudaba.core.contract.state import State
from fudaba.core.contract.view import View
from fudaba.core.text.folding import excerpt
from fudaba.core.text.problems import bad_input

RENDER_MODES = ["ansi", "human"]
NOT_STARTED = "call reset() to start a game"


def started(state: State | None) -> State:
    if state is None:
        raise RuntimeError(NOT_STARTED)
    return state


def forfeit(seat: int) -> Result:
    """Checkers and unmasked policies ignore the mask, so an illegal action needs an outcome."""
    return Result(1 - seat, "illegal-action")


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
