"""The application, as the page's worker sees it. Requests, answers and messages are JSON."""

import asyncio
import contextlib
import gc
from typing import NamedTuple

from fudaba.app.access import Caller
from fudaba.app.application import App
from fudaba.app.errors import WENT_WRONG, log_fault
from fudaba.app.messages import encode
from fudaba.app.ports import Ports
from fudaba.app.tables.playing.connection import Connection
from fudaba.app.tables.search import LONG_THINKERS
from fudaba.core.text.problems import InputError
from fudaba.hosts.browser.javascript import OtherWorkers, Page, Parts, StoredFolder
from fudaba.hosts.browser.parts import PartFinder
from fudaba.hosts.browser.pictures import BrowserPictures
from fudaba.hosts.browser.storage import BrowserStorage
from fudaba.hosts.browser.work import BrowserWork

gc.freeze()  # the libraries stay, so no collection need look through them


class _Connected(NamedTuple):
    task: asyncio.Task[None]
    received: asyncio.Queue[str | None]  # None when the page has left


class Host:
    """It lives while its tab holds the data. When the tab gets that back, a new one is made."""

    def __init__(
        self, folder: StoredFolder, parts: Parts, others: OtherWorkers, page: Page
    ) -> None:
        self._finder = PartFinder(parts)
        self._storage = BrowserStorage(folder, self._finder)
        ports = Ports(self._storage, BrowserWork(self._storage, others), BrowserPictures())
        self._app = App(ports, (), {})
        self._others, self._page = others, page
        self._connected: dict[int, _Connected] = {}
        self._told = False, False  # to `keep_ready`
        self._entered = contextlib.AsyncExitStack()

    async def open(self) -> None:
        self._entered.enter_context(self._finder)
        await self._entered.enter_async_context(self._app)
        # This migrates the games. If they cannot be opened, whatever needs them says why.
        with contextlib.suppress(InputError):
            await self._storage.read(lambda _: None)

    async def close(self) -> None:
        """It stores nothing more, since another tab may already be reading."""
        await self._storage.close()
        tasks = [connected.task for connected in self._connected.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._entered.aclose()

    async def call(self, name: str, request: str, link: str) -> str:
        """An object with the `answer`, or else with `problems`."""
        try:
            answer = await self._app.call(name, Caller(True, link), request.encode())
            return encode({"answer": answer}).decode()
        except InputError as error:
            problems = [problem.in_full() for problem in error.problems]
        except Exception as error:  # noqa: BLE001 - whatever it is, the page must hear of it
            log_fault("A call failed", error)
            problems = [WENT_WRONG]
        return encode({"problems": [text.to_json() for text in problems]}).decode()

    def connect(self, number: int, link: str) -> None:
        received = asyncio.Queue[str | None]()
        task = asyncio.create_task(self._serve(number, link, received))
        self._connected[number] = _Connected(task, received)

    def receive(self, number: int, message: str | None = None) -> None:
        """With no message, the page leaves. What it sent before that is still followed."""
        if connected := self._connected.get(number):
            connected.received.put_nowait(message)

    async def _serve(self, number: int, link: str, received: asyncio.Queue[str | None]) -> None:
        try:
            async with self._app.connect(Caller(link=link)) as connection:
                sender = asyncio.create_task(self._send_all(number, connection))
                try:
                    while (message := await received.get()) is not None:
                        await connection.receive(message)
                finally:
                    sender.cancel()
        finally:
            del self._connected[number]
            self._note_computers()

    async def _send_all(self, number: int, connection: Connection) -> None:
        while not isinstance(message := await connection.next_message(), str):
            await self._page.hear(number, message.decode())
            self._note_computers()  # only now, or a worker's start would delay the first hand
        await self._page.end(number, message)

    def _note_computers(self) -> None:
        live = [it for it in self._app.registry.in_memory.values() if it.pages and not it.finished]
        bots = {seat.bot for table in live for seat in table.seating.seats if seat.bot}
        wanted = bool(bots), bool(bots & LONG_THINKERS)
        if wanted != self._told:
            self._told = wanted
            self._others.keep_ready(*wanted)
