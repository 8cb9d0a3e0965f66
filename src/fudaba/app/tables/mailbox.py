"""One device's end of a game through relays: its keys, and how far the two have heard each other.

It never leaves the device. A backup holds the table without it, so the game has one referee.
"""

import secrets
from typing import Annotated, Literal, Self

import msgspec

from fudaba.app.tables.playing.from_page import ToReferee
from fudaba.app.tables.playing.to_page import NotDone
from fudaba.app.tables.seating import Stored

Secret = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)]


def new_secret() -> str:
    """A key, or a player's share of a shuffle."""
    return secrets.token_hex(32)


class Rematch(Stored, frozen=True):
    """The next table's secret keys, which the host sends to the seated guest alone."""

    host_key: Secret
    guest_key: Secret
    new_decks: bool


class Mailbox(Stored, frozen=True):
    key: str
    chance: str  # this player's share of the shuffle
    relays: tuple[str, ...]
    peer: str = ""  # the other device's public key
    peer_key: str = ""  # in a rematch its secret key instead, from which the page derives that
    invitation: str = ""  # the secret in the link
    revision: int = 0  # counts the times that this was stored
    heard: int = 0  # the number of the other device's latest message
    arrived: int = 0  # that of this device's latest which the other has acknowledged
    done: int = 0  # how many of the guest's actions the host has dealt with
    refusals: tuple[NotDone, ...] = ()  # of the latest of them
    story: str = ""  # names the log that the guest holds
    lacks: tuple[str, ...] = ()  # photos that the guest asks for
    settled: bool = False  # the game is over, and nothing waits for the other device

    # The host's alone
    events: int = 0  # in the guest's log
    rematch: Rematch | None = None

    # The guest's alone
    actions: tuple[ToReferee, ...] = ()  # all that it has sent
    commitment: str = ""  # the host's, once `chance` has been given for it
    host_list: dict[str, list[str]] | None = None  # in a rematch with the same decks
    photos: tuple[str, ...] = ()  # that it has been sent
    turned_away: Literal["taken", "freed"] | None = None

    @classmethod
    def new(cls, relays: tuple[str, ...], key: str = "") -> Self:
        return cls(key=key or new_secret(), chance=new_secret(), relays=relays)

    def for_rematch(self, key: str, peer_key: str) -> Self:
        return self.new(self.relays, key).but(peer_key=peer_key, photos=self.photos)

    def for_guest(self, peer: str) -> Self:
        """Nothing that an earlier guest said counts."""
        return self.new(self.relays, self.key).but(peer=peer, invitation=self.invitation)
