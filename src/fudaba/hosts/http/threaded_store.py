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

from fudaba.app.errors import Refused
from fudaba.core.text.messages import tr
from fudaba.storage.games.database import NAME, cause_of, hold_folder, open_database, read_only

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]

_NOT_SAVED = tr(
    "This could not be saved on the host's computer, so nothing has changed: {cause}. Try "
    "again once that is put right"
)
_NOT_READ = tr("The games on the host's computer cannot be read: {cause}")


class _Job(NamedTuple):
    changes: Sequence[Change]
    done: asyncio.Future[None]


class Store:
    """Holds the data folder until it is closed. Raises InputError."""

    def __init__(self, data: Path) -> None:
        self.folder = data
        with contextlib.ExitStack() as opened:
            opened.callback(hold_folder(data).close)
            self._writing = opened.enter_context(contextlib.closing(open_database(data)))
            self._reading = opened.enter_context(contextlib.closing(read_only(data / NAME)))
            self._reader = opened.enter_context(ThreadPoolExecutor(1))
            self._opened = opened.pop_all()
        # A damaged cell then spoils its own game, and not every query that meets it.
        self._reading.text_factory = lambda cell: cell.decode(errors="replace")
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="writer", daemon=True)
        self._writer.start()

    async def write(self, *changes: Change) -> None:
        """All of them are on the disk when this returns, and none if it raises InputError."""
        done = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(changes, done))
        try:
            await done
        except sqlite3.Error as error:
            raise Refused(_NOT_SAVED.fill(cause=cause_of(error)), 507) from None

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """The query sees one moment, with only what is committed. Raises InputError."""
        try:
            return await asyncio.wrap_future(self._reader.submit(self._read, query))
        except sqlite3.Error as error:
            raise Refused(_NOT_READ.fill(cause=cause_of(error)), 503) from None

    def close(self) -> None:
        self._jobs.put(None)
        self._writer.join()
        self._opened.close()

    def commit(self) -> None:
        """The one place that waits for the disk, which the load benchmark slows down."""
        self._writing.execute("COMMIT")

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        self._reading.execute("BEGIN")
        try:
            return query(self._reading)
        finally:
            self._reading.rollback()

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
            self._writing.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            return [error] * len(group)
        try:
            for job in group:
                for change in job.changes:
                    change(self._writing)
            self.commit()
        except Exception as error:  # noqa: BLE001 - it is raised where the change was asked for
            with contextlib.suppress(sqlite3.Error):
                self._writing.rollback()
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
