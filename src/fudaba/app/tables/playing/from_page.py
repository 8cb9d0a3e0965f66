"""What a page may send over a table's connection, and whose page may."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from fudaba.app.access import HEAVY, MESSAGE, allow
from fudaba.app.tables.seating import RequestKind


class Action(Struct, kw_only=True):
    """One with an `id` is answered with it, as done or as refused. Sent again, it happens once."""

    id: Annotated[str, Meta(max_length=40)] = ""
    seat: Literal[0, 1] | None = None  # who held a shared device then


@allow("host", "friend", "watch", limits=MESSAGE)  # a spectator is told that it is not their move
class MakeMove(Action, tag="move"):
    step: int
    move: Annotated[str, Meta(max_length=100)]


@allow("host", "friend", limits=HEAVY)
class MakeRequest(Action, tag="ask"):
    """Granted at once against the computer and on one device, unless it would end the game."""

    step: int
    kind: RequestKind
    adjustment: dict[str, Any] | None = None  # as a saved game holds it
    new_decks: bool = False  # friends then go back to a lobby for their rematch


@allow("host", "friend", limits=MESSAGE)
class AnswerRequest(Action, tag="answer"):
    """The one who asked withdraws by not accepting."""

    request: int
    accept: bool


@allow("host", "friend", limits=MESSAGE)
class Concede(Action, tag="concede"):
    pass


@allow("host", "friend", limits=MESSAGE)
class SetName(Action, tag="name"):
    name: str


@allow("host", "friend", limits=MESSAGE)
class SetReady(Action, tag="ready"):
    version: int
    ready: bool


@allow("host", limits=MESSAGE)
class FreeSeat(Action, tag="unseat"):
    """Before the deal, the host frees the friend's seat and gets a new invite."""

    freed: int | None = None


@allow("host", "friend", "watch", limits=MESSAGE)
class Retry(Action, tag="retry"):
    """From the host's page, it wakes a computer that could not move."""


@allow("host", "friend", "watch", limits=MESSAGE)
class StepShown(Struct, tag="shown"):
    """The computer moves once the host's page has shown the step before."""

    step: int


@allow("host", "friend", "watch", limits=MESSAGE)
class LookAs(Struct, tag="look"):
    """On one device: whose view to send, and who acts. A connection starts with the public's."""

    seat: Literal[0, 1] | None


@allow("host", "friend", "watch", limits=MESSAGE)
class Ping(Struct, tag="ping"):
    """A phone that slept may hold a dead connection."""


ToReferee = MakeMove | MakeRequest | AnswerRequest | Concede  # a guest's device passes these on

FromPage = (
    MakeMove
    | MakeRequest
    | AnswerRequest
    | Concede
    | SetName
    | SetReady
    | FreeSeat
    | Retry
    | StepShown
    | LookAs
    | Ping
)
