"""The computer thinks in worker processes, because a compiled search would freeze the server."""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View
from fudaba.hosts.http.workers.view_pickling import Parcel, pack, unpack
from fudaba.lab.execution.processes import Pool

T = TypeVar("T")

WORKERS = 2
LONGEST_THOUGHT = 3.0  # seconds; plain Python and slow machines would otherwise keep people waiting


class Thinker:
    def __init__(self) -> None:
        self._pool = Pool(WORKERS)
        self._pool.submit(int).result()  # a worker that is still starting would trip over Ctrl-C

    async def on_view(
        self, work: Callable[..., T], referee: AnyReferee, view: View, *more: object
    ) -> T:
        """`work(referee, view, *more)` in a worker, which gets the view and never the state."""
        parcel = await asyncio.to_thread(pack, referee, view)
        return await self.run(_unpacked, work, parcel, *more)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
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


def _unpacked(work: Callable[..., T], parcel: Parcel, *more: object) -> T:
    return work(*unpack(parcel), *more)
