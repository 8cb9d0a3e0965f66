"""What one seat may know."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Card, Json
from fudaba.core.contract import boards
from fudaba.core.contract.chance import GivenSeed, seed_or_secret
from fudaba.core.contract.events import NOBODY, SPECTATOR, Event
from fudaba.core.contract.moves import Move
from fudaba.core.contract.pickling import with_every_attribute
from fudaba.core.contract.position import Position

if TYPE_CHECKING:
    from fudaba.core.contract.state import State


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class View:
    """All that a seat, or a spectator (`seat` is None), may know at one decision.

    It is built by adding what is known, and holds nothing that is hidden from its viewer.
    """

    def __init__(self, position: Position, viewer: i64, options: list[Move]) -> None:
        self.seat: int | None = None if viewer == SPECTATOR else viewer
        self.to_move: int | None = None if position.to_move == NOBODY else position.to_move
        self.result = position.result
        # Shared with this viewer's other views, until somebody asks for `told`.
        self._events = position.events_seen_by(viewer)
        self._shared_count: int | None = len(self._events)
        self.question = position.question()
        self._options = options
        self._referee: Any = None  # the card set and the rule options, which everyone knows
        self._narrated: list[Json] | None = None

    @property
    def told(self) -> list[Event]:
        """All that this viewer had been told when the view was made."""
        if self._shared_count is not None:
            self._events, self._shared_count = self._events[: self._shared_count], None
        return self._events

    @property
    def events(self) -> list[Json]:
        """What this viewer has been told, as `fudaba replay --json` gives it."""
        if self._narrated is None:
            self._narrated = boards.narrated(self)
        return self._narrated.copy()

    def options(self) -> list[Move]:
        """This seat's legal moves: none while another seat decides."""
        return self._options.copy()

    def board(self) -> Json:
        """The game's own part of the view, with cards as references."""
        raise NotImplementedError

    def sample(self, seed: GivenSeed = None) -> "State":
        """A whole game that fits this view. Its hidden cards and its luck are dealt afresh."""
        from fudaba.core.contract.state import imagine  # noqa: PLC0415 - it imports this module

        return imagine(self._referee, self, seed_or_secret(seed))

    def _hand(self) -> Sequence[Card]:
        """The viewer's own cards, if the game's description leaves them out."""
        return []

    def __reduce__(self) -> tuple[object, ...]:
        self._events = self.told  # without what came later
        return with_every_attribute(self)

    def __str__(self) -> str:
        return boards.view_text(self)

    def _repr_html_(self) -> str:
        return boards.as_html(str(self))
