"""What a page is sent of a puzzle."""

from typing import Literal, TypedDict

from fudaba.core.text.messages import Translated
from fudaba.play.messages import Snapshot


class LineMove(TypedDict):
    """`notes` tell what else it brought, such as a draw or a combo."""

    own: bool
    label: Translated
    notes: list[Translated]


class PuzzleLine(TypedDict):
    """A claim, and one way of playing that bears it out."""

    says: Translated
    moves: list[LineMove]
    ending: Translated


class PuzzleAnswer(TypedDict):
    """`replies` has a line for each kind of reply, and `others` for each other first move."""

    label: Translated
    reasons: list[Translated]
    replies: list[PuzzleLine]
    others: list[PuzzleLine]


class PuzzleStep(TypedDict):
    """`frames` follow the latest move, and end with the board as it stands.

    `answer` comes only once the puzzle is solved or the player has asked for it, and `marked`
    only in the second case. `why_not` is for a move that failed.
    """

    verdict: Literal["open", "solved", "failed"]
    left: int
    frames: list[Snapshot]
    marked: str | None
    answer: PuzzleAnswer | None
    why_not: PuzzleLine | None
