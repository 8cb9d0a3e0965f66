"""The work port on a desktop. Searches run in processes: a compiled one would freeze the server."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View
from fudaba.hosts.http.workers.lab_process import run_at_low_priority
from fudaba.hosts.http.workers.own_bot import OwnBotsProcess
from fudaba.hosts.view_pickling import call_on_view, pack
from fudaba.lab.execution.processes import Pool

T = TypeVar("T")

WORKERS = 2


class ThreadsAndProcesses:
    def __init__(self) -> None:
        self._pool = Pool(WORKERS)
        self._pool.submit(int).result()  # a worker that is still starting would trip over Ctrl-C

    async def blocking(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.to_thread(work, *arguments)

    async def background(
        self, work: Callable[..., Awaitable[T]], listen: Callable[[Any], bool], *arguments: object
    ) -> T:
        return await run_at_low_priority(work, listen, *arguments)

    def own_bots(self) -> OwnBotsProcess:
        return OwnBotsProcess()

    async def search_view(
        self, work: Callable[..., T], referee: AnyReferee, view: View, *more: object
    ) -> T:
        """`work(referee, view, *more)` in a worker, which gets the view and never the state."""
        pickled = await asyncio.to_thread(pack, referee, view)
        return await self.search(call_on_view, work, pickled, *more)

    search_briefly = search_view  # since the engine may be plain Python

    async def search(self, work: Callable[..., T], *arguments: object) -> T:
        """A module's function, in a worker. It is called again if the worker dies."""
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, work, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = Pool(WORKERS)
            return await loop.run_in_executor(self._pool, work, *arguments)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        del self._pool  # frees its barrier, which SIGTERM would otherwise report as leaked
