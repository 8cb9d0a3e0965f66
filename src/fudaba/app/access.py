"""Who may call each of the application's methods, and how much they may ask of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from fudaba.formats.disk import MEGABYTE
from fudaba.storage.games.queries import Role

Declared = TypeVar("Declared", bound=Callable[..., object])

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
    `builds` methods are for those who choose a deck at a friend's table: see `Link.build`.
    """

    cost: float
    owner_bytes: int = MEGABYTE
    builds: bool = False


FREE = Limits(cost=0)
MESSAGE = Limits(cost=1)  # over a table's connection
LIGHT = Limits(cost=2)
BUILDING = Limits(cost=2, builds=True)
HEAVY = Limits(cost=5)  # a connection, a download, or anything that replays a game
UPLOAD = Limits(cost=5, owner_bytes=28 * MEGABYTE)  # a file of 20 MB, as JSON carries it


@dataclass(frozen=True)
class Access:
    who: frozenset[Who]
    limits: Limits
    writes: bool


def allow(*who: Who, limits: Limits, writes: bool = False) -> Callable[[Declared], Declared]:
    """Declares a method, or a table's connection or message.

    Methods that `writes` the data folder's files run one at a time.
    """

    def declare(declared: Declared) -> Declared:
        setattr(declared, "access", Access(frozenset(who), limits, writes))  # noqa: B010
        return declared

    return declare


def access_of(declared: object) -> Access:
    """Raises TypeError if it declares none."""
    access = getattr(declared, "access", None)
    if not isinstance(access, Access) or not access.who:
        raise TypeError(f"{declared} does not declare who may use it")
    return access
