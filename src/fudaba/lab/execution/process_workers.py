"""Batches in processes of this machine."""

import asyncio
import contextlib
from concurrent.futures import BrokenExecutor, Future

from fudaba.core.text.problems import InputError, bad_input
from fudaba.lab.execution.batches import Batch, PackedSchedule, play_batch
from fudaba.lab.execution.processes import Pool
from fudaba.lab.execution.workers import Workers

_RESTARTS = 2


class Processes(Workers):
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: Pool | None = None
        self._restarts = 0

    def slots(self) -> int:
        return 2 * self._jobs  # each finds its next batch waiting

    async def play(self, packed: PackedSchedule, start: int, stop: int) -> Batch:
        if self._pool is None:
            self._pool = Pool(self._jobs)
        return await result_of(self._pool.submit(play_batch, packed, start, stop))

    def recover(self, error: BaseException) -> None:
        if not isinstance(error, BrokenExecutor):
            raise error
        self.close()
        self._restarts += 1
        if self._restarts > _RESTARTS:
            raise workers_keep_dying() from None

    def close(self) -> None:
        if self._pool is not None:
            for worker in self._pool.workers:
                worker.kill()  # a slow bot could need minutes to finish its batch
            self._pool.shutdown()
        self._pool = None


async def result_of(future: Future[Batch]) -> Batch:
    """Not asyncio.wrap_future, which cancels: Python 3.11's pool trips on that when killed."""
    loop, done = asyncio.get_running_loop(), asyncio.Event()

    def wake(_: object) -> None:
        with contextlib.suppress(RuntimeError):  # the run is over, and its loop closed
            loop.call_soon_threadsafe(done.set)

    future.add_done_callback(wake)
    await done.wait()
    return future.result()


def workers_keep_dying() -> InputError:
    return bad_input(
        "The worker processes keep dying. Memory may be short, or a bot may be ending its process"
    )
