"""The application's ports on a desktop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fudaba.hosts.http.workers.searches import Thinker
from fudaba.storage.sets.pictures import as_photo

T = TypeVar("T")


class ThreadsAndProcesses:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    async def blocking(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.to_thread(work, *arguments)

    async def search(self, work: Callable[..., T], *arguments: object) -> T:
        return await self._thinker.run(work, *arguments)


class PillowPictures:
    def photo(self, picture: bytes) -> bytes:
        return as_photo(picture)
