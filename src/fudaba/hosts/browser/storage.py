"""The storage port in a browser. The desktop's own code works on a data folder in memory."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from fudaba.app.errors import Refused, in_words
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError
from fudaba.hosts.browser.javascript import StoredFolder
from fudaba.hosts.browser.parts import PartFinder, PartWanted
from fudaba.storage.games.database import DamagedDatabaseError, cause_of
from fudaba.storage.games.queries import DatabaseWrite
from fudaba.storage.games.transactions import GamesDatabase

T = TypeVar("T")

_NOT_STORED = {
    "full": tr(
        "This browser has no more room for Fudaba, so this was not saved and nothing has "
        "changed. Free some space on the device, then try again"
    ),
    "failed": tr("This browser could not save that, so nothing has changed. Try again"),
    "elsewhere": tr("Fudaba was in use in another tab, so this was not done. Try again"),
}
_UNUSABLE = tr("The games in this browser cannot be used: {cause}")
_DAMAGED = tr(
    "The games in this browser are damaged. Your cards and decks are kept apart from them. To "
    "play again, press “Backup” on the home page and restore a backup. If you have none, save one "
    "there and restore that"
)

_LOG_PAGES = 100


class _GamesDamagedError(Refused, DamagedDatabaseError):
    """A table is turned away with it, and a restore knows it for what it is."""


class BrowserStorage:
    """All work on the folder is done in steps, one at a time.

    A step's changes are stored before the next can read them, and are undone if they cannot be.
    """

    def __init__(self, stored: StoredFolder, parts: PartFinder) -> None:
        self.folder = Path(stored.path)
        self._stored, self._parts = stored, parts
        self._games: GamesDatabase | None = None
        self._turn = asyncio.Lock()
        self._usable = True

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return await self.step(self._with_games, lambda games: games.read(query))

    async def write(self, *changes: DatabaseWrite) -> None:
        await self.step(self._with_games, lambda games: games.write(changes))

    async def step(self, work: Callable[..., T], *arguments: object) -> T:
        """Raises Refused if its changes could not be stored."""
        while True:
            # A caller that is cancelled must not leave a commit without its outcome.
            outcome = await asyncio.shield(self._step(lambda: work(*arguments)))
            if not isinstance(outcome, PartWanted):
                return outcome
            await self._parts.fetch(outcome)

    async def close(self) -> None:
        """Once the step under way has ended. Nothing more is stored."""
        async with self._turn:
            self._let_go()

    async def _step(self, work: Callable[[], T]) -> T | PartWanted:
        async with self._turn:
            if not self._usable:
                raise Refused(_NOT_STORED["elsewhere"], 503)
            try:
                result = work()
            except PartWanted as wanted:
                if self._stored.changed():
                    await self._revert()
                return wanted
            except Exception:
                await self._commit()  # as on a disk, what it wrote until then stays
                raise
            await self._commit()
            return result

    async def _commit(self) -> None:
        if self._stored.changed() and (outcome := await self._stored.commit()) != "stored":
            await self._revert()
            raise Refused(_NOT_STORED[outcome], 507)

    async def _revert(self) -> None:
        self._let_go()  # SQLite remembers pages
        self._usable = await self._stored.revert()

    def _let_go(self) -> None:
        self._usable = False
        if self._games is not None:
            self._games.close()
            self._games = None

    def _with_games(self, use: Callable[[GamesDatabase], T]) -> T:
        try:
            self._games = self._games or _open_games(self.folder)
        except DamagedDatabaseError:
            raise _GamesDamagedError(_DAMAGED, 503) from None
        except InputError as error:
            raise Refused(in_words(error), 503) from None
        try:
            return use(self._games)
        except sqlite3.Error as error:
            raise Refused(_UNUSABLE.fill(cause=cause_of(error)), 503) from None


def _open_games(folder: Path) -> GamesDatabase:
    def keep_log_short(database: sqlite3.Connection) -> None:
        database.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")  # every start reads it all

    games = GamesDatabase(folder)
    games.write([keep_log_short])
    return games
