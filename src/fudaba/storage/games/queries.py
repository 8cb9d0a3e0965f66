"""What is written to the database and read from it.

A game is rebuilt from its entries. Its events are kept too, for when the rules have changed: the
deal has the first ones, and each entry those that replace all from its `first_event` on.
"""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from fudaba.core.cards.card import Json
from fudaba.core.contract.state import State
from fudaba.formats.saved_games.game_file import dump_events, dump_start
from fudaba.play.entries import Entry
from fudaba.play.record import Record

DatabaseWrite = Callable[[sqlite3.Connection], object]
# What a link is for. The host's plays every seat that is neither a friend's nor a computer's.
Role = Literal["host", "friend", "watch", "invite"]
Links = dict[Role, str]

LASTING = "id NOT IN (SELECT table_id FROM temporary_tables)"  # a condition on `tables`


class StoredTable(NamedTuple):
    """One table, with its JSON still as text. `start` is None before the deal."""

    id: int
    game: str
    card_set: str
    finished: bool
    seating: str
    start: str | None
    links: Links
    entries: list[tuple[int, str]]
    mailbox: str | None = None
    shown: Sequence[str] = ()

    def read_entries(self) -> list[Entry]:
        """Raises ValueError."""
        if any(step != place for place, (step, _) in enumerate(self.entries, 1)):
            raise ValueError("an entry is missing")
        return [json.loads(entry) for _, entry in self.entries]


class ListedTable(NamedTuple):
    token: str
    game: str
    finished: bool
    winner: int | None
    seating: str
    dealt: bool
    step: int
    to_move: int | None
    opened: float
    changed: float
    asked: bool  # a guest's, by the host
    has_mailbox: bool


def to_text(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()  # a deck's name may be an undecodable file's


def change(statement: str, *values: object) -> DatabaseWrite:
    return lambda database: database.execute(statement, values)


def add_card_set(card_set: str, cards: str) -> DatabaseWrite:
    """It also mends a copy that has been damaged."""
    return change(
        "INSERT INTO card_sets VALUES (?, ?) ON CONFLICT (id)"
        " DO UPDATE SET cards = excluded.cards WHERE cards != excluded.cards",
        card_set,
        cards,
    )


def add_table(table: int, game: str, card_set: str, seating: str) -> DatabaseWrite:
    statement = "INSERT INTO tables (id, game, card_set, opened, seating) VALUES (?, ?, ?, ?, ?)"
    return change(statement, table, game, card_set, time.time(), seating)


def set_temporary(table: int) -> DatabaseWrite:
    return change("INSERT INTO temporary_tables (table_id) VALUES (?)", table)


def set_seating(table: int, seating: str) -> DatabaseWrite:
    return change("UPDATE tables SET seating = ? WHERE id = ?", seating, table)


def set_links(table: int, links: Links) -> DatabaseWrite:
    """Those that it drops are remembered, so that their holders can be told why."""

    def replace(database: sqlite3.Connection) -> None:
        before = database.execute("SELECT token FROM links WHERE table_id = ?", (table,)).fetchall()
        dropped = [(token, table) for (token,) in before if token not in links.values()]
        database.executemany("INSERT INTO replaced_links VALUES (?, ?)", dropped)
        database.execute("DELETE FROM links WHERE table_id = ?", (table,))
        rows = [(token, table, role) for role, token in links.items()]
        database.executemany("INSERT INTO links VALUES (?, ?, ?)", rows)

    return replace


def add_entry(table: int, step: int, entry: Entry, after: State, first_event: int) -> DatabaseWrite:
    """`step` counts from 1. A move writes this row alone."""
    events = to_text(dump_events(after, first_event))
    row = table, step, to_text(entry), after.to_move, time.time(), first_event, events
    return change("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", *row)


def add_deal(table: int, record: Record) -> list[DatabaseWrite]:
    """With any entries that the record already has."""
    state, start, events = record.state, dump_start(record), dump_events(record.state)
    row = table, state.to_move, to_text(start), to_text(events)
    entries = enumerate(record.entries, 1)
    return [
        change("INSERT INTO deals VALUES (?, ?, ?, ?)", *row),
        *(add_entry(table, step, it, state, len(events)) for step, it in entries),
        *add_ending(table, record),
    ]


def add_ending(table: int, record: Record) -> list[DatabaseWrite]:
    """Nothing unless the game is over."""
    result = record.state.result
    return [set_finished(table, result.winner)] if result else []


def set_finished(table: int, winner: int | None) -> DatabaseWrite:
    return change("UPDATE tables SET finished = 1, winner = ? WHERE id = ?", winner, table)


def delete_table(table: int) -> list[DatabaseWrite]:
    return [
        change("DELETE FROM tables WHERE id = ?", table),
        change("DELETE FROM card_sets WHERE id NOT IN (SELECT card_set FROM tables)"),
    ]


def count_unfinished(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM tables WHERE finished = 0").fetchone()[0])


def temporary_tokens(database: sqlite3.Connection) -> list[str]:
    """The host's, the latest first."""
    rows = database.execute(
        "SELECT token FROM temporary_tables JOIN links USING (table_id)"
        " WHERE role = 'host' ORDER BY number DESC"
    )
    return [token for (token,) in rows]


def find_link(database: sqlite3.Connection, token: str) -> tuple[int, Role] | None:
    found = database.execute("SELECT table_id, role FROM links WHERE token = ?", (token,))
    return next(found, None)


def entries_of_link(database: sqlite3.Connection, token: str) -> list[str]:
    rows = database.execute(
        "SELECT entry FROM entries JOIN links USING (table_id) WHERE token = ? ORDER BY step",
        (token,),
    )
    return [str(entry) for (entry,) in rows]


def was_replaced(database: sqlite3.Connection, token: str) -> bool:
    found = database.execute("SELECT 1 FROM replaced_links WHERE token = ?", (token,))
    return found.fetchone() is not None


def read_events(database: sqlite3.Connection, table: int) -> list[Json]:
    """Raises ValueError or TypeError if they are damaged."""
    events: list[Json] = []
    for _, first, more in database.execute(
        "SELECT 0 AS step, 0, events FROM deals WHERE table_id = ?1 UNION ALL"
        " SELECT step, first_event, events FROM entries WHERE table_id = ?1 ORDER BY step",
        (table,),
    ):
        events[first:] = json.loads(more)
    return events


def read_cards(database: sqlite3.Connection, card_set: str) -> str:
    found = database.execute("SELECT cards FROM card_sets WHERE id = ?", (card_set,))
    return str(next(found, [""])[0])


def read_table(database: sqlite3.Connection, table: int) -> StoredTable | None:
    row = database.execute(
        "SELECT id, game, card_set, finished, seating, start"
        " FROM tables LEFT JOIN deals ON table_id = id WHERE id = ?",
        (table,),
    ).fetchone()
    links = database.execute("SELECT role, token FROM links WHERE table_id = ?", (table,))
    entries = database.execute(
        "SELECT step, entry FROM entries WHERE table_id = ? ORDER BY step", (table,)
    )
    mailbox = database.execute("SELECT state FROM mailboxes WHERE table_id = ?", (table,))
    shown = database.execute(
        "SELECT message FROM shown WHERE table_id = ? ORDER BY number", (table,)
    )
    relayed = next(mailbox, [None])[0], [message for (message,) in shown]
    return row and StoredTable._make([*row, dict(links), entries.fetchall(), *relayed])


def finished_tables(
    database: sqlite3.Connection, game: str
) -> Iterator[tuple[str, str, int, int | None]]:
    """Each one's host's token, seating, last step and winner. The latest opened come first."""
    return database.execute(
        """
        SELECT token, seating, coalesce(
            (SELECT max(step) FROM entries WHERE table_id = id),
            (SELECT max(step) FROM shown WHERE table_id = id)
        ), winner
        FROM tables JOIN links ON table_id = id AND role = 'host'
        WHERE finished AND game = ? ORDER BY opened DESC
        """,
        (game,),
    )


def list_tables(
    database: sqlite3.Connection, finished: bool | None, first: int, most: int
) -> tuple[int, list[ListedTable]]:
    """How many there are, and some of them, the latest first."""
    wanted = f"(?1 IS NULL OR finished = ?1) AND {LASTING}"
    (total,) = database.execute(
        f"SELECT count(*) FROM tables WHERE {wanted}", (finished,)
    ).fetchone()
    rows = database.execute(
        f"""
        SELECT token, game, finished, winner, seating,
            coalesce(d.table_id, s.table_id) IS NOT NULL,
            coalesce(s.step, e.step, 0), coalesce(s.to_move, e.to_move, d.to_move), opened,
            coalesce(s.made, e.made, opened) AS changed, coalesce(asked, 0),
            id IN (SELECT table_id FROM mailboxes)
        FROM tables
        JOIN links l ON l.table_id = id AND role = 'host'
        LEFT JOIN deals d ON d.table_id = id
        LEFT JOIN entries e ON e.table_id = id
            AND e.step = (SELECT max(step) FROM entries WHERE table_id = id)
        LEFT JOIN shown s ON s.table_id = id
            AND number = (SELECT max(number) FROM shown WHERE table_id = id)
        WHERE {wanted} ORDER BY changed DESC LIMIT ?2 OFFSET ?3
        """,
        (finished, most, first),
    )
    return total, [ListedTable._make(row) for row in rows]
