"""The file of tables and progress: its format, and opening it without doing it harm."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from fudaba.core.text.messages import Text, same, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.disk import patiently, write_text
from fudaba.formats.draft_files import draft_beside, sync
from fudaba.storage.windows_folders import LOCK

NAME = "games.sqlite"
ADDRESS = "server.address"

# The format's version is the number of these that have run. Never change one: add another.
MIGRATIONS = [
    """
    CREATE TABLE card_sets (id TEXT PRIMARY KEY, cards TEXT NOT NULL);
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        card_set TEXT NOT NULL REFERENCES card_sets,
        finished INTEGER NOT NULL DEFAULT 0,
        winner INTEGER,
        opened REAL NOT NULL,
        seating TEXT NOT NULL
    );
    CREATE INDEX tables_by_state ON tables (finished);
    CREATE TABLE links (
        token TEXT PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        role TEXT NOT NULL,
        UNIQUE (table_id, role)
    ) WITHOUT ROWID;
    CREATE TABLE replaced_links (
        token TEXT PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE TABLE deals (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        to_move INTEGER,
        start TEXT NOT NULL,
        events TEXT NOT NULL
    );
    CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        step INTEGER NOT NULL,
        entry TEXT NOT NULL,
        to_move INTEGER,
        made REAL NOT NULL,
        first_event INTEGER NOT NULL,
        events TEXT NOT NULL,
        PRIMARY KEY (table_id, step)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE mailboxes (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        changed REAL NOT NULL,
        state TEXT NOT NULL
    );
    CREATE TABLE shown (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        step INTEGER NOT NULL,
        to_move INTEGER,
        asked INTEGER NOT NULL,
        made REAL NOT NULL,
        message TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE TABLE small_photos (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        image TEXT NOT NULL,
        jpeg BLOB NOT NULL,
        PRIMARY KEY (image, table_id)
    );
    """,
    """
    CREATE TABLE progress (
        digest TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        game TEXT NOT NULL,
        id TEXT NOT NULL,
        place REAL NOT NULL,
        fact TEXT NOT NULL
    );
    CREATE INDEX progress_by_id ON progress (kind, game, id);
    CREATE INDEX progress_in_order ON progress (place);
    CREATE TABLE temporary_tables (
        number INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE
    );
    """,
]

_APPLICATION = int.from_bytes(b"Fuda", "big")
_SMALLEST_PAGE = 512  # bytes
_LOCK_WAIT = 2.0  # seconds, for a server that is just stopping

_NEWER = tr(
    "{path} was written by a newer Fudaba, and has been left as it is. Update Fudaba to open it"
)
_DAMAGED = tr(
    "{path}, which holds the games, is damaged and has been left as it is. Move every file "
    "whose name begins with {name} to another folder, and then restore a backup or start with no "
    "games"
)
_UNUSABLE = tr("Cannot keep games in {path}: {cause}. Choose another folder with --data")
_UNREADABLE = tr("Cannot read {path}: {cause}")
_RUNNING = tr(
    "Fudaba is already running with the data in {path}. Use that one{at}, or stop it first. A "
    "second one needs a folder of its own, given with --data"
)
_CAUSES = {
    sqlite3.SQLITE_FULL: tr("the disk is full"),
    sqlite3.SQLITE_IOERR: tr("the disk is full or faulty"),
    sqlite3.SQLITE_BUSY: tr("another program is using the database"),
    sqlite3.SQLITE_READONLY: tr("writing is not allowed"),
    sqlite3.SQLITE_CANTOPEN: tr("the file cannot be opened"),
    sqlite3.SQLITE_CORRUPT: tr("the database is damaged"),
}


class DamagedDatabaseError(InputError):
    """It has been left as it is."""


class AlreadyRunning(InputError):  # noqa: N818 - reads as its cause
    """`address` is the other server's, or "" if it has not said."""

    def __init__(self, data: Path) -> None:
        self.address = ""
        with contextlib.suppress(OSError, ValueError):
            self.address = (data / ADDRESS).read_text("utf-8")
        at = tr(" at {address}", address=self.address) if self.address else ""
        super().__init__([Problem(_RUNNING.fill(path=data, at=at))])


def announce(data: Path, address: str) -> None:
    """Leave word of where this server is, for a second one to pass on."""
    with contextlib.suppress(InputError):
        write_text(data / ADDRESS, address)


def cause_of(error: sqlite3.Error | OSError) -> Text:
    if isinstance(error, OSError):
        return same(error.strerror or str(error))
    return _CAUSES.get(_code(error)) or same(str(error))


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def hold_folder(data: Path) -> sqlite3.Connection:
    """Keep other servers out until this is closed or the process dies. Raises InputError."""
    with _explained(data):
        data.mkdir(parents=True, exist_ok=True)
        # SQLite knows how to lock a file on every system.
        lock = sqlite3.connect(data / LOCK, timeout=_LOCK_WAIT, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if is_busy(error):
                raise AlreadyRunning(data) from None
            raise InputError([Problem(_UNUSABLE.fill(path=data, cause=cause_of(error)))]) from None
        (data / ADDRESS).unlink(missing_ok=True)
        return lock


def open_database(data: Path) -> sqlite3.Connection:
    """For writing, brought up to date. Hold the folder first. Raises InputError."""
    path = data / NAME
    with _explained(path):
        if not _exists_uncut(path):
            _create(path)
        # Nothing is written, not even a checkpoint, until it is known to be sound.
        with contextlib.closing(read_only(path, at_rest=not _has_log(path))) as unchanged:
            version = _inspect(unchanged, path)
        if version > len(MIGRATIONS):
            raise InputError([Problem(_NEWER.fill(path=path))])
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync leaves a commit in a cache
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            _migrate(connection, version, len(MIGRATIONS))
            connection.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


def read_only(path: Path, *, at_rest: bool = False) -> sqlite3.Connection:
    """`at_rest` promises that there is no log and no writer, and then no file is made."""
    address = f"{path.absolute().as_uri()}?mode=ro{'&immutable=1' * at_rest}"
    address = address if address.startswith("file:///") else address.replace("//", "////", 1)
    return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)


def copy_database(path: Path, copy: sqlite3.Connection) -> bool:
    """As it was at one moment, even while a server writes to it. False if there are no games yet.

    Raises InputError.
    """
    with _explained(path, _UNREADABLE):
        if not _exists_uncut(path):
            return False
        with contextlib.closing(read_only(path)) as source:
            source.backup(copy)
        return _inspect(copy, path) > 0


def _create(path: Path) -> None:
    """It appears whole, so an empty or partial file is never a start that was killed."""
    # It holds seeds and tokens. SQLite gives its log the same mode.
    with draft_beside(path, private=True) as draft:
        with contextlib.closing(sqlite3.connect(draft, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = OFF")
            _migrate(connection, 0, len(MIGRATIONS))
            connection.execute("PRAGMA journal_mode = WAL")
        with draft.open("r+b") as file:
            sync(file.fileno())
        patiently(lambda: draft.replace(path))


def _exists_uncut(path: Path) -> bool:
    """SQLite would take an empty file for a new one, and fill a cut page with zeros."""
    if not path.exists():
        if _has_log(path):  # SQLite would throw the log away
            raise _damaged(path)
        return False
    size = path.stat().st_size
    with path.open("rb") as file:
        stated = int.from_bytes(file.read(18)[16:], "big")
    # A checkpoint that filled the disk may leave part of a page, which the log still has.
    page = _SMALLEST_PAGE if _has_log(path) else max(stated, _SMALLEST_PAGE)
    if not size or size % page:
        raise _damaged(path)
    return True


def _has_log(path: Path) -> bool:
    with contextlib.suppress(FileNotFoundError):
        return path.with_name(f"{NAME}-wal").stat().st_size > 0
    return False


def _inspect(connection: sqlite3.Connection, path: Path) -> int:
    """The format's version."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application == _APPLICATION and version > len(MIGRATIONS):
        return int(version)
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        _migrate(model, 0, version)
        as_made = _columns(connection) == _columns(model)
    whole = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    if not as_made or not whole or application != (_APPLICATION if version else 0):
        raise _damaged(path)
    return int(version)


def _migrate(connection: sqlite3.Connection, done: int, wanted: int) -> None:
    for version, script in enumerate(MIGRATIONS[done:wanted], done + 1):
        marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {version};"
        connection.executescript(f"BEGIN; {script} {marks} COMMIT;")


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        connection.execute(
            "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"
            " WHERE m.type = 'table' AND m.name NOT LIKE 'sqlite%'"
        )
    )


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest only refines it


def _damaged(path: Path) -> InputError:
    return DamagedDatabaseError([Problem(_DAMAGED.fill(path=path, name=NAME))])


@contextlib.contextmanager
def _explained(path: Path, frame: Text = _UNUSABLE) -> Iterator[None]:
    try:
        yield
    except UnicodeError:  # in a damaged schema
        raise _damaged(path) from None
    except (sqlite3.Error, OSError) as error:
        unreadable = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        if isinstance(error, sqlite3.Error) and _code(error) in unreadable:
            raise _damaged(path) from None
        raise InputError([Problem(frame.fill(path=path, cause=cause_of(error)))]) from None
