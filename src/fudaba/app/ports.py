"""All that the application needs from its host."""

import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeVar

from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View
from fudaba.formats.pdf.drawing import Printout
from fudaba.formats.pdf.lettering import Font
from fudaba.play.record import Setup
from fudaba.storage.games.queries import DatabaseWrite

T = TypeVar("T")


class Storage(Protocol):
    """The data folder, and the games' database in it."""

    folder: Path

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """The query sees one moment, with only what is committed. Raises InputError."""

    async def write(self, *changes: DatabaseWrite) -> None:
        """All of them are on the disk when this returns, and none if it raises InputError."""


class OwnBots(Protocol):
    """The user's own bots at one table. Each keeps its memory between moves."""

    async def choose(self, bot: str, setup: Setup, view: View, seed: bytes) -> str:
        """The move's text. Raises BotError."""

    def close(self) -> None: ...


class Work(Protocol):
    """Work that must not hold up the tables."""

    async def blocking(self, work: Callable[..., T], *arguments: object) -> T:
        """For work that waits for the disk or is over in moments. It may share the app's memory."""

    async def search(self, work: Callable[..., T], *arguments: object) -> T:
        """For long thinking. `work` is a module's function, and its arguments may be copied."""

    async def search_view(
        self, work: Callable[..., T], referee: AnyReferee, view: View, *more: object
    ) -> T:
        """`search` for `work(referee, view, *more)`, without copying every card each time."""

    async def search_briefly(
        self, work: Callable[..., T], referee: AnyReferee, view: View, *more: object
    ) -> T:
        """`search_view` for what the compiled engine does in a moment."""

    async def background(
        self, work: Callable[..., Awaitable[T]], listen: Callable[[Any], bool], *arguments: object
    ) -> T:
        """For the lab's long runs, which give way to all else. Raises InputError.

        It awaits `work(workers, tell, *arguments)`, a module's function. `workers` play its games.
        `tell(progress)` reaches `listen`, on the app's loop, and gives whether to stop early.
        """

    def own_bots(self) -> OwnBots: ...


class Pictures(Protocol):
    def photo(self, picture: bytes) -> bytes:
        """A small upright JPEG without the camera's notes. Raises InputError."""

    def font(self) -> Font:
        """The one that a printout will be lettered in."""

    def pdf(self, printout: Printout) -> bytes | Printout:
        """The file, or the printout again from a host whose page draws it."""


@dataclass(frozen=True)
class Ports:
    storage: Storage
    work: Work
    pictures: Pictures
