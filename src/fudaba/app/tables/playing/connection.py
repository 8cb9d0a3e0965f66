"""One page's WebSocket to a table."""

import asyncio
import collections
import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from fudaba.app.errors import NO_SUCH_TABLE, WENT_WRONG, Refused, in_words, log_fault
from fudaba.app.games.offers import describe_saved_decks
from fudaba.app.tables import limits
from fudaba.app.tables.playing.actions import act
from fudaba.app.tables.playing.page_messages import SAID, Action, Ask, Bare, Look, Said, Shown
from fudaba.app.tables.playing.updates import Updates
from fudaba.app.tables.registry import Tables, Unplayable
from fudaba.app.tables.seating import Role
from fudaba.app.tables.table import Table
from fudaba.core.cards.card import Json
from fudaba.core.contract.moves import IllegalMove, Refusal
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import InputError

BAD_MESSAGE = 1008  # RFC 6455: policy violation
TRY_AGAIN = 1011
CLOSED_FOR_GOOD = 4404
OVER_A_LIMIT = 4429

_MOST_NOTES = 16  # waiting for a page that does not read
_GONE = (WebSocketDisconnect, RuntimeError)  # Starlette raises the second once it has closed


def _refused(text: Text) -> Json:
    return {"type": "refused", **Refusal("", text).to_json()}


def _closed(text: Text, *, replay: bool = False) -> Json:
    return {"type": "closed", "text": text.to_json(), "replay": replay}


async def visit(socket: WebSocket, token: str) -> None:
    tables: Tables = socket.app.state.tables
    await socket.accept()
    try:
        table, role = await tables.find(token)
        _admit(tables, table, role)
    except Refused as error:
        if error.status in (404, 410):
            replay = isinstance(error, Unplayable) and error.watchable
            last, code = _closed(in_words(error), replay=replay), CLOSED_FOR_GOOD
        else:
            last = _refused(in_words(error))
            code = OVER_A_LIMIT if error.status == 429 else TRY_AGAIN
        with contextlib.suppress(*_GONE):
            await socket.send_json(last)
            await socket.close(code)
    else:
        await _Visit(socket, tables, table, role).run()


def _admit(tables: Tables, table: Table, role: Role) -> None:
    if role == "invite":
        raise Refused(NO_SUCH_TABLE, 404)
    table.allowances[role].spend(limits.HEAVY_COST)
    most = limits.MOST_SPECTATORS if role == "watch" else limits.MOST_PER_SEAT
    if len(table.pages_of(role)) >= most:
        raise Refused(limits.TOO_MANY_PAGES.fill(most=most), 429)
    if tables.connections >= limits.MOST_CONNECTIONS:
        raise Refused(limits.TOO_MANY_CONNECTIONS, 429)


class _Visit:
    """It has its own sender and no queue of updates, so a slow page just skips ahead."""

    def __init__(self, socket: WebSocket, tables: Tables, table: Table, role: Role) -> None:
        self.role = role
        self._socket = socket
        self._tables = tables
        self._table = table
        self._updates = Updates(table, role)
        self._notes: collections.deque[Json] = collections.deque(maxlen=_MOST_NOTES)
        self._stale = False
        self._closing = 0  # the code to close with
        self._woken = asyncio.Event()

    def refresh(self) -> None:
        self._stale = True
        self._woken.set()

    def tell(self, message: Json) -> None:
        self._notes.append(message)
        self._woken.set()

    def dismiss(self, why: Text) -> None:
        self.tell(_closed(why))
        self._close(CLOSED_FOR_GOOD)

    async def run(self) -> None:
        table = self._table
        table.pages.add(self)
        self._tables.connections += 1
        table.refresh()
        if self.role == "host":
            self._tables.computers.retry(table)
        sender = asyncio.create_task(self._send())
        try:
            # Until the socket has closed, even one that is being sent away: it still counts.
            while (received := await self._socket.receive())["type"] == "websocket.receive":
                if not self._closing:
                    await self._hear(received.get("text") or "")
        finally:
            sender.cancel()
            self._tables.connections -= 1
            table.pages.discard(self)
            table.used = time.monotonic()
            table.refresh()

    def _close(self, code: int) -> None:
        self._closing = self._closing or code
        self._woken.set()

    async def _send(self) -> None:
        with contextlib.suppress(*_GONE):
            with self._contained():
                await self._prepare_lobby()
            while True:
                if self._stale and not self._closing:
                    self._stale = False
                    if update := self._next_update():
                        await self._socket.send_text(update)
                elif self._notes:
                    await self._socket.send_json(self._notes.popleft())
                elif self._closing:
                    await self._socket.close(self._closing)
                    return
                else:
                    self._woken.clear()
                    await self._woken.wait()

    async def _prepare_lobby(self) -> None:
        kit, card_set = self._table.kit, self._table.seating.card_set
        if self._table.record is None:
            await asyncio.to_thread(lambda: kit.starters)
            if self.role == "host":
                data = Path(self._socket.app.state.data)
                saved = await asyncio.to_thread(describe_saved_decks, kit.setup, card_set, data)
                self._updates.saved_decks = saved

    def _next_update(self) -> str | None:
        with self._contained():
            return to_json(self._updates.next()).decode()
        return None

    @contextlib.contextmanager
    def _contained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001 - it must stay within this table
            log_fault("A table could not be shown", error)
            self.dismiss(WENT_WRONG)

    async def _hear(self, text: str) -> None:
        about: Json = {}
        try:
            self._table.allowances[self.role].spend()
            said = SAID.validate_json(text)
            about = {"id": said.id} if isinstance(said, Action) and said.id else {}
            await self._follow(said)
            if about and not self._closing:
                self.tell({"type": "done", **about})
        except ValidationError:
            self._close(BAD_MESSAGE)
        except IllegalMove as error:
            self.tell({"type": "refused", **error.refusal.to_json(), **about})
        except InputError as error:
            self.tell(_refused(in_words(error)) | about)
            if isinstance(error, Refused) and error.status == 429:
                self._close(OVER_A_LIMIT)
        except Exception as error:  # noqa: BLE001 - it must stay within this table
            log_fault("A table could not follow a message", error)
            self.tell(_refused(WENT_WRONG) | about)

    async def _follow(self, said: Said) -> None:
        table, updates, computers = self._table, self._updates, self._tables.computers
        match said:
            case Shown():
                if self.role == "host":
                    computers.wake(table, said.step)
            case Bare(type="retry"):
                if self.role == "host":
                    computers.retry(table)
            case Bare(type="ping"):
                self.tell({"type": "pong"})
            case Look():
                if len(updates.seats) > 1:
                    updates.viewer = said.seat
                    self.refresh()
            case _:
                if isinstance(said, Ask):
                    table.allowances[self.role].spend(limits.HEAVY_COST - 1)
                seat = said.seat if said.seat in updates.seats else updates.viewer
                async with table.changing():
                    if not self._closing:  # the host may have freed this seat meanwhile
                        await act(self._tables, table, self.role, seat, said)
                if self.role == "host":
                    computers.wake(table)
