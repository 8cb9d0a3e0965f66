"""The computer thinks in worker processes, because a compiled search would freeze the server."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.synchronize import Barrier

from fudaba.bots import make_bot
from fudaba.core.game import AnyReferee
from fudaba.core.view import View
from fudaba.server.parcels import Parcel, pack, unpack

WORKERS = 2
LONGEST_THOUGHT = 3.0  # seconds; plain Python and slow machines would otherwise keep people waiting


class Thinker:
    def __init__(self) -> None:
        self._pool = _start_pool()
        self._pool.submit(int).result()  # a worker that is still starting would trip over Ctrl-C

    async def choose(self, bot: str, referee: AnyReferee, view: View, seed: bytes) -> str:
        """The text of the bot's move. The worker gets the view, and never the state."""
        parcel = await asyncio.to_thread(pack, referee, view)
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, _think, bot, parcel, seed)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _start_pool()
            return await loop.run_in_executor(self._pool, _think, bot, parcel, seed)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        del self._pool  # frees its barrier, which SIGTERM would otherwise report as leaked


def _start_pool() -> ProcessPoolExecutor:
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(WORKERS, spawning, _prepare_worker, (spawning.Barrier(WORKERS),))
    # Left to itself the pool starts workers on demand, which races with its noticing a dead one.
    for _ in range(WORKERS):
        pool.submit(int)
    return pool


def _prepare_worker(all_ready: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_leave_with_server, daemon=True).start()
    all_ready.wait()


def _leave_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _think(bot: str, parcel: Parcel, seed: bytes) -> str:
    referee, view = unpack(parcel)
    deadline = time.monotonic() + LONGEST_THOUGHT
    return str(make_bot(bot, referee, seed, lambda: time.monotonic() > deadline).choose(view))
