"""What the two devices send each other, and the limits on what one reads."""

import zlib
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from fudaba.app.tables.mailbox import Rematch, Secret
from fudaba.app.tables.playing.from_page import ToReferee
from fudaba.app.tables.playing.to_page import Lobby, NotDone, Update
from fudaba.app.tables.seating import ChosenDeck, Seat
from fudaba.formats.disk import MEGABYTE

T = TypeVar("T")

PROTOCOL = 1
MOST_PACKED = 500_000  # bytes. The page sends that as 21 events
MOST_UNPACKED = 4 * MEGABYTE
MOST_FROM_GUEST = 100_000  # bytes, unpacked
MOST_ENTRIES = 10_000  # in one game
MOST_WAITING = 4  # of the guest's actions
MOST_LACKED = 64  # photos that one message asks for

Count = Annotated[int, Meta(ge=0, le=10**9)]
Short = Annotated[str, Meta(max_length=200)]


class UnreadableError(ValueError):
    """The other device sent something malformed, too large or out of place."""


class Offer(Struct, tag="offer"):
    """Published with the invitation, for all who hold its link."""

    protocol: int
    game: Short
    rules_version: int
    rules: Annotated[dict[Short, Short], Meta(max_length=100)]
    cards: str  # as the database holds them
    set_name: Short
    host: Short


class Taken(Struct, tag="taken"):
    """It follows the offer once somebody has the seat."""

    claim: Short


class Versioned(Struct):
    version: Short


class _Numbered(Versioned):
    number: Count  # it grows with every change that calls for an acknowledgement
    heard: Count  # the number of the latest message from the other device
    story: Short


class FromGuest(_Numbered, tag="guest"):
    invitation: Short  # its secret, which shows that the guest holds the link
    claim: Annotated[str, Meta(min_length=16, max_length=64)]
    seat: Seat
    chance: Secret | None  # once the host has committed itself
    done: Count  # the actions that come before these
    actions: Annotated[tuple[ToReferee, ...], Meta(max_length=MOST_WAITING)]
    events: Count
    lacks: Annotated[tuple[Short, ...], Meta(max_length=MOST_LACKED)]


class Revealed(Struct):
    """All that the guest needs to play the game again. It is sent once the game is over."""

    chance: Secret
    decks: tuple[ChosenDeck, ChosenDeck]
    entries: Annotated[list[dict[str, Any]], Meta(max_length=MOST_ENTRIES)]


class FromHost(_Numbered, tag="host", omit_defaults=True):
    told: Lobby | Update  # without faces, since the guest has the cards
    done: Count
    refusals: Annotated[tuple[NotDone, ...], Meta(max_length=MOST_WAITING)] = ()
    commitment: Secret | None = None
    menu: bytes = b""
    revealed: Revealed | None = None
    rematch: Rematch | None = None


class Freed(Struct, tag="freed"):
    """The host has given the seat up for somebody else."""


Outcome = Literal["new", "old", "unreadable", "other-version"]


def pack(message: Struct) -> bytes:
    return zlib.compress(msgspec.json.encode(message))


def unpack(packed: bytes, shape: "msgspec.json.Decoder[T]", most: int = MOST_UNPACKED) -> T:
    """Raises UnreadableError."""
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(packed[:MOST_PACKED], most)
        require(unpacker.eof)
        return shape.decode(text)
    except (zlib.error, ValueError, RecursionError):
        raise UnreadableError from None


def require(holds: object) -> None:
    if not holds:
        raise UnreadableError
