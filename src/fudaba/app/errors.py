"""Saying no, and reporting a fault without giving a card away."""

import logging
import sys
import traceback

from fudaba.core.text.messages import Text, join, tr
from fudaba.core.text.problems import InputError, Problem

NO_SUCH_TABLE = tr(
    "There is no such table. The link may be cut short, or the host may have deleted the game"
)
REPLACED = tr(
    "This link no longer works: the host has freed the seat, or its player has come back with "
    "their word and has a new link. Open the latest invitation, or ask the host for it"
)
if sys.platform == "emscripten":
    WENT_WRONG = tr("Something went wrong in Fudaba, and nothing has changed")
else:
    WENT_WRONG = tr(
        "Something went wrong in Fudaba, and nothing has changed. The host's window has the details"
    )
_OWNER_ONLY = tr(
    "Only the owner starts games and sees the cards, decks and games kept here. To get in, "
    "open the whole address that Fudaba's window shows, with its #owner= part"
)

_log = logging.getLogger("fudaba.app")


class Refused(InputError):  # noqa: N818 - reads as what happened
    """An InputError with a number for its kind, as HTTP numbers them."""

    def __init__(self, text: Text, status: int = 409) -> None:
        super().__init__([Problem(text)])
        self.status = status


class NotOwner(Refused):
    def __init__(self) -> None:
        super().__init__(_OWNER_ONLY, 401)


class TooLarge(Refused):
    def __init__(self, most: int) -> None:
        super().__init__(tr("A request holds at most {most:,} bytes", most=most), 413)


def in_words(error: InputError) -> Text:
    return join([problem.in_full() for problem in error.problems], "\n", "\n")


def log_fault(what: str, error: BaseException) -> None:
    """Where it happened, but not its message, which may name a card: the host is a player too."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s: %s\n%s", what, type(error).__name__, frames.rstrip())
