"""All that the application needs from its host."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]


class Storage(Protocol):
    """The data folder, and the games' database in it."""

    folder: Path

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """The query sees one moment, with only what is committed. Raises InputError."""

    async def write(self, *changes: Change) -> None:
        """All of them are on the disk when this returns, and none if it raises InputError."""


class Work(Protocol):
    """Work that must not hold up the tables."""

    async def blocking(self, work: Callable[..., T], *arguments: object) -> T:
        """For work that waits for the disk or is over in moments. It may share the app's memory."""

    async def search(self, work: Callable[..., T], *arguments: object) -> T:
        """For long thinking. `work` is a module's function, and its arguments may be copied."""


class Pictures(Protocol):
    def photo(self, picture: bytes) -> bytes:
        """A small upright JPEG without the camera's notes. Raises InputError."""


@dataclass(frozen=True)
class Ports:
    storage: Storage
    work: Work
    pictures: Pictures
