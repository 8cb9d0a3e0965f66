"""Who may call each of the application's methods, and how much they may ask of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from fudaba.formats.disk import MEGABYTE

Function = TypeVar("Function", bound=Callable[..., object])

Role = Literal["host", "friend", "watch", "invite"]  # what a table's link makes its holder
Who = Literal["owner", "anyone"] | Role

LARGEST_MESSAGE = 16_384  # bytes, of any request but the owner's


@dataclass(frozen=True)
class Caller:
    """What a host knows of whoever is asking. `link` is the token of a table's link."""

    is_owner: bool = False
    link: str = ""


@dataclass(frozen=True)
class Limits:
    """`cost` is spent from the link's allowance, or from the one that all without a link share.

    The owner pays it only through a link, and may send a request of up to `owner_bytes`.
    """

    cost: float
    owner_bytes: int = MEGABYTE


FREE = Limits(cost=0)
LIGHT = Limits(cost=2)
HEAVY = Limits(cost=5)  # a download, or anything that replays a game
UPLOAD = Limits(cost=5, owner_bytes=28 * MEGABYTE)  # a file of 20 MB, as JSON carries it


@dataclass(frozen=True)
class Access:
    who: frozenset[Who]
    limits: Limits
    writes: bool


def allow(*who: Who, limits: Limits, writes: bool = False) -> Callable[[Function], Function]:
    """Declares a method. Those that `writes` the data folder's files run one at a time."""

    def declare(method: Function) -> Function:
        vars(method)["access"] = Access(frozenset(who), limits, writes)
        return method

    return declare
