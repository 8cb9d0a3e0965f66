"""Quick judgement, for the thousands of games that a search imagines."""

from typing import Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.contract.moves import Move
from fudaba.core.contract.position import Position

P = TypeVar("P", bound=Position)


@mypyc_attr(allow_interpreted_subclasses=True)
class PlayoutPolicy(Generic[P]):
    """Plays both seats, far faster than `greedy`. A game that has none is searched with `greedy`.

    One policy serves one search, so it may keep plans between moves.
    """

    def suggest(self, position: P) -> Move:
        """A legal move, judged only by what the seat to move knows."""
        raise NotImplementedError

    def likeness(self, position: P, move: Move) -> i64:
        """Options with one number above 0 share what a search learns of the play after them."""
        return 0

    def caution(self) -> float:
        """How many times the usual proof a search needs before it drops an option."""
        return 1.0

    def forget(self) -> None:
        """The next position does not follow from the last suggestion."""

    def play_out(self, position: P, most: i64) -> i64:
        """Follow suggestions to the end, or for `most` moves, and say how many were made."""
        raise NotImplementedError

    def lead(self, position: P) -> i64:
        """How far seat 0 is ahead, even in a finished game: 100 is a clear lead."""
        return 0
