"""One page's live connection to a table, over any transport."""

import asyncio
import collections
import time
from typing import Literal, Self

import msgspec

from fudaba.app.access import HEAVY, LARGEST_MESSAGE, MESSAGE, access_of, allow
from fudaba.app.errors import WENT_WRONG, Refused, in_words, log_fault
from fudaba.app.games.offers import describe_saved_decks
from fudaba.app.messages import encode
from fudaba.app.tables import limits
from fudaba.app.tables.links import Elsewhere, Link, Unplayable
from fudaba.app.tables.playing import from_page
from fudaba.app.tables.playing.actions import NO_SEAT, act
from fudaba.app.tables.playing.to_page import Closed, Done, NotDone, Pong, ToPage
from fudaba.app.tables.playing.updates import Updates
from fudaba.app.tables.registry import Tables
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError

# "unread" follows a message that could not be read, which it is no use to send again.
CloseReason = Literal["unread", "try-again", "for-good", "over-limit"]

_MOST_WAITING = 16  # replies, for a page that does not read
_NOT_HOST = tr("Only the host can do that")
_decode = msgspec.json.Decoder(from_page.FromPage).decode


class Connection:
    """The host passes in what the page sends, and meanwhile passes on each next message."""

    def __init__(self) -> None:
        self._replies: collections.deque[ToPage] = collections.deque(maxlen=_MOST_WAITING)
        self._ending: CloseReason | None = None
        self._woken = asyncio.Event()
        self._gives_way = False

    async def receive(self, message: str) -> None:
        """`message` is JSON. Pass in one at a time."""

    async def next_message(self) -> bytes | CloseReason:
        """Waits for it, and gives it as JSON. After an ending there is no more."""
        while True:
            if update := self._next_update():
                return update
            if self._replies:
                return encode(self._replies.popleft())
            if self._ending:
                return self._ending
            self._woken.clear()
            await self._woken.wait()
            if self._gives_way:
                self._gives_way = False
                await asyncio.sleep(0)

    def reply(self, message: ToPage) -> None:
        self._replies.append(message)
        self._woken.set()

    def end(self, ending: CloseReason) -> None:
        self._ending = self._ending or ending
        self._woken.set()

    def _next_update(self) -> bytes | None:
        return None


def turned_away(error: Refused) -> Connection:
    connection, text = Connection(), in_words(error).to_json()
    if error.status in (404, 410):
        replay = isinstance(error, Unplayable | Elsewhere) and error.watchable
        connection.reply(Closed(text, replay))
        connection.end("for-good")
    else:
        connection.reply(NotDone("", text))
        connection.end("over-limit" if error.status == 429 else "try-again")
    return connection


@allow("host", "friend", "watch", limits=HEAVY)
class OpenConnection(Connection):
    """It has no queue of updates, so a slow page just skips ahead. Raises Refused."""

    def __init__(self, tables: Tables, link: Link) -> None:
        super().__init__()
        self.role = link.role
        self._tables, self._table = tables, link.table
        if self._table.seating.relayed and self._table.mailbox is None:
            raise Elsewhere(self._table)
        most = limits.MOST_SPECTATORS if self.role == "watch" else limits.MOST_PER_SEAT
        if len(self._table.pages_of(self.role)) >= most:
            raise Refused(limits.TOO_MANY_PAGES.fill(most=most), 429)
        if tables.connections >= limits.MOST_CONNECTIONS:
            raise Refused(limits.TOO_MANY_CONNECTIONS, 429)
        self._updates = Updates(self._table, self.role)
        self._needs_decks = self._table.record is None
        self._stale = False

    def __enter__(self) -> Self:
        self._table.pages.add(self)
        self._tables.connections += 1
        self._table.refresh()
        if self.role == "host":
            self._tables.computers.retry(self._table)
        return self

    def __exit__(self, *_: object) -> None:
        self._tables.connections -= 1
        self._table.pages.discard(self)
        self._table.used = time.monotonic()
        self._table.refresh()

    def refresh(self) -> None:
        self._stale = True
        self._woken.set()

    def dismiss(self, why: Text) -> None:
        self.reply(Closed(why.to_json(), replay=False))
        self.end("for-good")

    async def next_message(self) -> bytes | CloseReason:
        if self._needs_decks:
            self._needs_decks = False
            try:
                await self._table.ports.work.blocking(self._read_decks)
            except Exception as error:  # noqa: BLE001 - it must stay within this table
                self._give_up(error)
        return await super().next_message()

    async def receive(self, message: str) -> None:
        if self._ending:
            return
        action_id = ""
        try:
            self._table.allowances[self.role].spend(MESSAGE.cost)
            if (read := _read(message)) is None:
                self.end("unread")
                return
            action_id = read.id if isinstance(read, from_page.Action) else ""
            self._admit(read)
            if self._table.seating.relayed and isinstance(read, from_page.Action):
                self._gives_way = True  # the page sends its move on before it is busy drawing it
            if await self._follow(read) and action_id and not self._ending:
                self.reply(Done(action_id))
        except IllegalMove as error:
            self.reply(NotDone(error.refusal.rule, error.refusal.text.to_json(), action_id))
        except InputError as error:
            self.reply(NotDone("", in_words(error).to_json(), action_id))
            if isinstance(error, Refused) and error.status == 429:
                self.end("over-limit")
        except Exception as error:  # noqa: BLE001 - it must stay within this table
            log_fault("A table could not follow a message", error)
            self.reply(NotDone("", WENT_WRONG.to_json(), action_id))

    def _admit(self, message: from_page.FromPage) -> None:
        access = access_of(message)
        if more := access.limits.cost - MESSAGE.cost:
            self._table.allowances[self.role].spend(more)
        if self.role not in access.who:
            raise Refused(NO_SEAT if "friend" in access.who else _NOT_HOST)

    async def _follow(self, message: from_page.FromPage) -> bool:
        """Whether it is done, and does not wait for another device."""
        table, updates, computers = self._table, self._updates, self._tables.computers
        match message:
            case from_page.StepShown():
                if self.role == "host":
                    computers.wake(table, message.step)
            case from_page.Retry():
                if self.role == "host":
                    computers.retry(table)
            case from_page.Ping():
                self.reply(Pong())
            case from_page.LookAs():
                if len(updates.seats) > 1:
                    updates.viewer = message.seat
                    self.refresh()
            case _:
                seat = message.seat if message.seat in updates.seats else updates.viewer
                async with table.changing():
                    if not self._ending:  # the host may have freed this seat meanwhile
                        await act(self._tables, table, self.role, seat, message)
                if self.role == "host":
                    computers.wake(table)
        return True

    def _read_decks(self) -> None:
        table = self._table
        self._updates.decks = table.cards.starters
        if self.role == "host":
            card_set, data = table.seating.card_set, table.ports.storage.folder
            saved = describe_saved_decks(table.cards.setup, card_set, data)
            self._updates.decks = table.cards.starters + saved

    def _next_update(self) -> bytes | None:
        if self._stale and not self._ending:
            self._stale = False
            try:
                return encode(self._news())
            except Exception as error:  # noqa: BLE001 - it must stay within this table
                self._give_up(error)
        return None

    def _news(self) -> ToPage:
        return self._updates.next()

    def _give_up(self, error: Exception) -> None:
        log_fault("A table could not be shown", error)
        self.dismiss(WENT_WRONG)


def _read(message: str) -> from_page.FromPage | None:
    try:
        read: from_page.FromPage | None = (
            _decode(message) if len(message) <= LARGEST_MESSAGE else None
        )
    except (ValueError, RecursionError):
        return None
    return read
