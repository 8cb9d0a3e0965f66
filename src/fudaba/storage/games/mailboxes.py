"""What the database holds for a table whose players' devices meet through relays."""

import sqlite3
import time

from fudaba.storage.games.queries import DatabaseWrite, change


def set_mailbox(table: int, state: str) -> DatabaseWrite:
    return change("INSERT OR REPLACE INTO mailboxes VALUES (?, ?, ?)", table, time.time(), state)


def list_mailboxes(database: sqlite3.Connection) -> list[tuple[str, float, str]]:
    """The owner's token, and when the mailbox changed and its state. The latest come first."""
    return database.execute(
        "SELECT token, changed, state FROM mailboxes JOIN links USING (table_id)"
        " WHERE role = 'host' ORDER BY changed DESC"
    ).fetchall()


def remove_keys(copy: sqlite3.Connection) -> None:
    """From a copy of the database, so that no second device can go on with its games."""
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'mailboxes'").fetchone():
        copy.executescript("DELETE FROM mailboxes; VACUUM;")  # free pages would keep them


def add_shown(
    table: int, message: str, step: int, to_move: int | None, *, asked: bool
) -> DatabaseWrite:
    return change(
        "INSERT INTO shown SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5, ?6"
        " FROM shown WHERE table_id = ?1",
        *(table, step, to_move, asked, time.time(), message),
    )


def note_acted(table: int, *, moved: bool) -> DatabaseWrite:
    """The list of games then shows that it is the host's device which is waited for."""
    return change(
        "UPDATE shown SET asked = 0, to_move = CASE WHEN ?2 THEN 0 ELSE to_move END"
        " WHERE table_id = ?1 AND number = (SELECT max(number) FROM shown WHERE table_id = ?1)",
        *(table, moved),
    )


def forget_shown(table: int) -> DatabaseWrite:
    return change("DELETE FROM shown WHERE table_id = ?", table)


def add_photo(table: int, image: str, photo: bytes) -> DatabaseWrite:
    return change("INSERT OR IGNORE INTO small_photos VALUES (?, ?, ?)", table, image, photo)


def copy_photos(table: int, to: int) -> DatabaseWrite:
    statement = (
        "INSERT INTO small_photos SELECT ?, image, jpeg FROM small_photos WHERE table_id = ?"
    )
    return change(statement, to, table)


def read_photos(database: sqlite3.Connection, table: int) -> dict[str, bytes]:
    found = database.execute("SELECT image, jpeg FROM small_photos WHERE table_id = ?", (table,))
    return dict(found)
