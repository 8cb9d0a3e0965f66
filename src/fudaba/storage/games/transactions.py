"""The games' database while it is open. A reader and a writer may each use it from a thread."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from fudaba.storage.games.database import NAME, hold_folder, open_database, read_only
from fudaba.storage.games.queries import DatabaseWrite

T = TypeVar("T")


class GamesDatabase:
    """Holds the data folder until it is closed. Raises InputError, and later sqlite3.Error."""

    def __init__(self, data: Path) -> None:
        with contextlib.ExitStack() as opened:
            opened.callback(hold_folder(data).close)
            self._writing = opened.enter_context(contextlib.closing(open_database(data)))
            self._reading = opened.enter_context(contextlib.closing(read_only(data / NAME)))
            self._opened = opened.pop_all()
        # A damaged cell then spoils its own game, and not every query that meets it.
        self._reading.text_factory = lambda cell: cell.decode(errors="replace")

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        self._reading.execute("BEGIN")
        try:
            return query(self._reading)
        finally:
            self._reading.rollback()

    def write(self, changes: Sequence[DatabaseWrite]) -> None:
        """All of them, or none."""
        self._writing.execute("BEGIN IMMEDIATE")
        try:
            for change in changes:
                change(self._writing)
            self.commit()
        except BaseException:
            with contextlib.suppress(sqlite3.Error):
                self._writing.rollback()
            raise

    def commit(self) -> None:
        """The one place that waits for the disk, which the load benchmark slows down."""
        self._writing.execute("COMMIT")

    def close(self) -> None:
        self._opened.close()
