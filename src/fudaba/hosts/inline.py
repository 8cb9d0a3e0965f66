"""The application's ports in one thread, with no child process."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from fudaba.app.application import App
from fudaba.app.errors import Refused
from fudaba.app.ports import Ports
from fudaba.core.contract.view import View
from fudaba.core.text.messages import tr
from fudaba.hosts.pictures import PillowPictures
from fudaba.lab.execution.workers import Workers
from fudaba.library.own_bots import Player, make_player
from fudaba.play.record import Setup
from fudaba.storage.games.database import cause_of
from fudaba.storage.games.queries import DatabaseWrite
from fudaba.storage.games.transactions import GamesDatabase

T = TypeVar("T")

_NOT_SAVED = tr(
    "This could not be saved on the host's computer, so nothing has changed: {cause}. Try "
    "again once that is put right"
)
_NOT_READ = tr("The games on the host's computer cannot be read: {cause}")


class InlineStorage:
    """It holds the folder only once games are wanted, so a command can run beside a server."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._opened: GamesDatabase | None = None

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await self._read(query)
        except sqlite3.Error as error:
            raise Refused(_NOT_READ.fill(cause=cause_of(error)), 503) from None

    async def write(self, *changes: DatabaseWrite) -> None:
        try:
            await self._write(changes)
        except sqlite3.Error as error:
            raise Refused(_NOT_SAVED.fill(cause=cause_of(error)), 507) from None

    def close(self) -> None:
        if self._opened is not None:
            self._opened.close()

    def _database(self) -> GamesDatabase:
        self._opened = self._opened or GamesDatabase(self.folder)
        return self._opened

    async def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return await _in_turn(self._database().read, query)

    async def _write(self, changes: Sequence[DatabaseWrite]) -> None:
        await _in_turn(self._database().write, changes)


async def _in_turn(work: Callable[..., T], *arguments: object) -> T:
    await asyncio.sleep(0)  # or a run of them would keep every other task waiting
    return work(*arguments)


class InlineOwnBots:
    def __init__(self) -> None:
        self._players: dict[int | None, Player] = {}  # by seat

    def move(self, bot: str, setup: Setup, view: View, seed: bytes) -> str:
        if view.seat not in self._players:
            self._players[view.seat] = make_player(bot, setup, seed)
        return str(self._players[view.seat].choose(view))

    async def choose(self, bot: str, setup: Setup, view: View, seed: bytes) -> str:
        return await _in_turn(self.move, bot, setup, view, seed)

    def close(self) -> None:
        self._players.clear()


class InlineWork:
    blocking = search = search_view = search_briefly = staticmethod(_in_turn)

    async def background(
        self, work: Callable[..., Awaitable[T]], listen: Callable[[Any], bool], *arguments: object
    ) -> T:
        return await work(Workers(), listen, *arguments)

    def own_bots(self) -> InlineOwnBots:
        return InlineOwnBots()


@contextlib.asynccontextmanager
async def inline_app(
    folder: Path, own_bots: Sequence[str] = (), more: Mapping[str, object] | None = None
) -> AsyncIterator[App]:
    with contextlib.closing(InlineStorage(folder)) as storage:
        ports = Ports(storage, InlineWork(), PillowPictures())
        async with App(ports, own_bots, more or {}) as app:
            yield app
