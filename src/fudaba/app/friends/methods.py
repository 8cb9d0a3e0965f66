"""Inviting and joining through relays, and what the page needs to carry a table's messages."""

import asyncio
import contextlib
import time
from typing import Annotated, TypedDict

import msgspec
from msgspec import Meta

from fudaba.app.access import FREE, LIGHT, UPLOAD, allow
from fudaba.app.errors import NO_SUCH_TABLE, Refused
from fudaba.app.friends import following, hosting, joining, photos
from fudaba.app.friends.connection import TURNED_AWAY
from fudaba.app.friends.messages import (
    MOST_LACKED,
    MOST_PACKED,
    MOST_UNPACKED,
    Outcome,
    Taken,
    UnreadableError,
    Versioned,
    pack,
    unpack,
)
from fudaba.app.messages import NewLink
from fudaba.app.ports import Ports
from fudaba.app.tables.inviting.methods import seat_the_host
from fudaba.app.tables.mailbox import Mailbox, Secret, new_secret
from fudaba.app.tables.playing.to_page import Terms
from fudaba.app.tables.playing.updates import terms_of
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.table import Table
from fudaba.core.text.messages import tr
from fudaba.formats.disk import MEGABYTE
from fudaba.storage.games import mailboxes

MOST_LISTENED = 8  # tables at once, besides those on show: a relay allows few subscriptions
_LONGEST_WAIT = 25.0  # seconds; less than a table is kept in memory
_GONE = (404, 410)
_DAY = 86_400
_LISTENED_FOR = {False: 30 * _DAY, True: _DAY}  # since it changed, by whether all is settled
_VERSIONED = msgspec.json.Decoder(Versioned)

_TOO_LARGE = tr(
    "This card set is too large to send through relays, which carry up to {packed} KB once it is "
    "compressed, and {unpacked} MB before. Make a smaller set with the cards that you need",
    packed=MOST_PACKED // 1000,
    unpacked=MOST_UNPACKED // MEGABYTE,
)

Relays = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=20)]


class Offered(TypedDict):
    host: str
    terms: Terms


class Outgoing(TypedDict):
    """A new `number` is news. With the same one, `body` may still acknowledge more."""

    number: int
    body: bytes
    arrived: bool


class Mail(TypedDict):
    """What this device has to say at one table, and to whom it listens."""

    stamp: str
    hosting: bool
    relays: tuple[str, ...]
    key: str
    peer: str
    peer_key: str
    invitation: str
    seated: bool  # as far as this device knows, the guest has the seat
    message: Outgoing | None
    published: bytes | None  # by the host, for all who hold the invitation
    photos_asked: bool
    rematch: str | None


class Friends:
    """`version` names the Fudaba that runs here, and differs whenever its code or wording does."""

    def __init__(self, ports: Ports, tables: Tables) -> None:
        self._ports, self._tables = ports, tables
        self._joining = asyncio.Lock()

    @allow("owner", limits=FREE)
    async def invite(
        self,
        game: str,
        relays: Relays,
        card_set: str = "",
        rules: dict[str, str] | None = None,
        name: str = "",
        deck: str = "",
    ) -> NewLink:
        ports, tables = self._ports, self._tables
        cards, seating = await seat_the_host(ports, tables, game, card_set, rules, name, deck)
        offer = hosting.offer(cards, seating)
        if len(msgspec.json.encode(offer)) >= MOST_UNPACKED or len(pack(offer)) > MOST_PACKED:
            raise Refused(_TOO_LARGE, 413)
        mailbox = Mailbox.new(relays).but(invitation=new_secret())
        return {"token": await tables.add(cards, seating.but(relayed="host"), None, mailbox)}

    @allow("owner", limits=FREE)
    async def find(self, invitation: Secret) -> str | None:
        """This device's table for an invitation that it made or has accepted."""
        found = (token for token, _, it in await self._stored() if it.invitation == invitation)
        return next(found, None)

    @allow("owner", limits=UPLOAD)
    async def look(self, published: bytes) -> Offered | None:
        """None if it says that the seat is taken. It changes nothing."""
        read = await joining.read_published(self._tables, published)
        if isinstance(read, Taken):
            return None
        offer, cards = read
        return {"host": offer.host, "terms": terms_of(cards, offer.set_name, [])}

    @allow("owner", limits=UPLOAD)
    async def join(
        self, published: bytes, host: Secret, invitation: Secret, relays: Relays, name: str = ""
    ) -> NewLink:
        """`host` is that device's public key. The seat's own key is made here."""
        async with self._joining:
            if token := await self.find(invitation):
                return {"token": token}
            read = await joining.read_published(self._tables, published)
            if isinstance(read, Taken):
                raise Refused(TURNED_AWAY["taken"])
            offer, cards = read
            seating = await self._ports.work.blocking(
                joining.seating_for, offer, cards, name, self._ports.storage.folder
            )
            mailbox = Mailbox.new(relays).but(peer=host, invitation=invitation)
            return {"token": await self._tables.add(cards, seating, None, mailbox)}

    @allow("owner", limits=FREE)
    async def listened(self) -> list[str]:
        """The tables whose messages are worth carrying while another screen is on show."""
        return [
            token
            for token, changed, it in await self._stored()
            if not it.turned_away and time.time() - changed < _LISTENED_FOR[it.settled]
        ][:MOST_LISTENED]

    @allow("owner", limits=FREE)
    async def mail(self, token: str, version: str, known: str = "") -> Mail | None:
        """It waits a while for a stamp other than the `known`. None if the game cannot go on."""
        try:
            table = await self._table(token)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_WAIT):
                    while _stamp(table) == known and not table.closed:
                        table.changed.clear()
                        await table.changed.wait()
            if table.closed:  # it was deleted, or only left memory while the device slept
                table = await self._table(token)
            async with table.changing():
                return _mail(table, version)
        except Refused as error:
            if error.status in _GONE:
                return None
            raise

    @allow("owner", limits=UPLOAD)
    async def receive(self, token: str, version: str, sender: Secret, body: bytes) -> Outcome:
        """The page has checked that the public key `sender` signed it."""
        tables, table = self._tables, await self._table(token)
        async with table.changing():
            mailbox = _mailbox(table)
            try:
                if table.seating.relayed == "host":
                    new = await hosting.receive(tables, table, mailbox, sender, body)
                elif mailbox.peer in ("", sender):
                    new = await following.receive(tables, table, mailbox, body, version)
                else:
                    return "unreadable"
            except UnreadableError:
                with contextlib.suppress(UnreadableError):
                    known = sender == mailbox.peer or mailbox.peer_key
                    if known and unpack(body, _VERSIONED).version != version:
                        return "other-version"
                return "unreadable"
        return "new" if new else "old"

    @allow("owner", limits=FREE)
    async def photos_to_send(self, token: str) -> dict[str, str]:
        """The game's name, by `image` cell."""
        table = await self._table(token)
        return dict.fromkeys(photos.to_send(table, _mailbox(table)), table.cards.setup.game.name)

    @allow("owner", limits=LIGHT)
    async def keep_photos(
        self, token: str, sent: Annotated[dict[str, bytes], Meta(max_length=MOST_LACKED)]
    ) -> dict[str, bytes]:
        """Those that were kept."""
        table = await self._table(token)
        async with table.changing():
            guest = table.seating.relayed == "guest"
            return await photos.keep(table, _mailbox(table), sent) if guest else {}

    @allow("owner", limits=FREE)
    async def photos(self, token: str) -> dict[str, bytes]:
        """The small JPEGs that a guest has been sent, by `image` cell."""
        table, _ = await self._tables.find(token)
        return await self._ports.storage.read(lambda it: mailboxes.read_photos(it, table.id))

    async def _table(self, token: str) -> Table:
        for table in self._tables.in_memory.values():  # so that a move waits for no query
            if table.mailbox and table.links["host"] == token:
                table.used = time.monotonic()
                return table
        table, _ = await self._tables.find(token)
        _mailbox(table)
        return table

    async def _stored(self) -> list[tuple[str, float, Mailbox]]:
        found = []
        for token, changed, state in await self._ports.storage.read(mailboxes.list_mailboxes):
            with contextlib.suppress(ValueError):  # a damaged one says so when it is opened
                found.append((token, changed, Mailbox.from_text(state)))
        return found


def _mailbox(table: Table) -> Mailbox:
    if table.mailbox is None:
        raise Refused(NO_SUCH_TABLE, 404)
    return table.mailbox


def _stamp(table: Table) -> str:
    return f"{table.seating.revision} {table.step} {_mailbox(table).revision}"


def _mail(table: Table, version: str) -> Mail:
    mailbox, seating = _mailbox(table), table.seating
    is_host = seating.relayed == "host"
    side = hosting if is_host else following
    message, number = side.message(table, mailbox, version), side.number(table, mailbox)
    published = None
    if is_host and mailbox.invitation and table.record is None:
        taken = seating.claim and Taken(seating.claim)
        published = pack(taken or hosting.offer(table.cards, seating))
    outgoing: Outgoing | None = None
    if message:
        outgoing = {"number": number, "body": pack(message), "arrived": mailbox.arrived == number}
    return {
        "stamp": _stamp(table),
        "hosting": is_host,
        "relays": mailbox.relays,
        "key": mailbox.key,
        "peer": mailbox.peer,
        "peer_key": mailbox.peer_key,
        "invitation": mailbox.invitation,
        "seated": bool(seating.claim if is_host else mailbox.heard),
        "message": outgoing,
        "published": published,
        "photos_asked": is_host and bool(mailbox.lacks),
        "rematch": seating.rematch["host"] if seating.rematch else None,
    }
