"""What one seat may know."""

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards import Json
from fudaba.core.events import NOBODY, SPECTATOR, Event, seen_by
from fudaba.core.moves import Move
from fudaba.core.position import Position


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class View:
    """All that a seat, or a spectator (`seat` is None), may know at one decision.

    It is built by adding what is known, and keeps no reference to the position or its lists.
    """

    def __init__(self, position: Position, viewer: i64, options: list[Move]) -> None:
        self.seat: int | None = None if viewer == SPECTATOR else viewer
        self.to_move: int | None = None if position.to_move == NOBODY else position.to_move
        self.result = position.result
        self.events: list[Event] = seen_by(position.events or [], viewer)
        self.question = position.question()
        self._options = options

    def options(self) -> list[Move]:
        """This seat's legal moves: none while another seat decides."""
        return self._options.copy()

    def board(self) -> Json:
        """The game's own part of the view, with cards as references."""
        raise NotImplementedError
