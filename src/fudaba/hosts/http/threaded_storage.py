"""Reading and writing the database without ever making the event loop wait for the disk.

One thread commits whatever has queued up as one transaction, so a slow disk costs each change
about two commits however many tables are busy.
"""

import asyncio
import contextlib
import queue
import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from fudaba.hosts.inline import InlineStorage
from fudaba.storage.games.database import is_busy
from fudaba.storage.games.queries import DatabaseWrite

T = TypeVar("T")


class _Job(NamedTuple):
    changes: Sequence[DatabaseWrite]
    done: asyncio.Future[None]


class ThreadedStorage(InlineStorage):
    """Holds the data folder from now until it is closed. Raises InputError."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._database()
        self._reader = ThreadPoolExecutor(1)
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="writer", daemon=True)
        self._writer.start()

    def close(self) -> None:
        self._jobs.put(None)
        self._writer.join()
        self._reader.shutdown()
        super().close()

    async def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.wrap_future(self._reader.submit(self._database().read, query))

    async def _write(self, changes: Sequence[DatabaseWrite]) -> None:
        done = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(changes, done))
        await done

    def _write_all(self) -> None:
        while True:
            queued = [self._jobs.get()]
            while not self._jobs.empty():
                queued.append(self._jobs.get())
            if group := [job for job in queued if job is not None]:
                faults = self._write_group(group)
                with contextlib.suppress(RuntimeError):  # the loop has closed
                    group[0].done.get_loop().call_soon_threadsafe(_report, group, faults)
            if len(group) < len(queued):
                return

    def _write_group(self, group: list[_Job]) -> list[Exception | None]:
        try:
            self._database().write([change for job in group for change in job.changes])
        except Exception as error:  # noqa: BLE001 - it is raised where the change was asked for
            if isinstance(error, sqlite3.Error) and is_busy(error):  # each would wait as long
                return [error] * len(group)
            # One table's fault must not cost the others their moves.
            return [error] if len(group) == 1 else [self._write_group([it])[0] for it in group]
        return [None] * len(group)


def _report(group: list[_Job], faults: list[Exception | None]) -> None:
    for job, fault in zip(group, faults, strict=True):
        if job.done.cancelled():
            continue
        if fault is None:
            job.done.set_result(None)
        else:
            job.done.set_exception(fault)
