"""A backup's games and progress, read from its database without trusting it."""

import contextlib
import hashlib
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import msgspec

from fudaba.core.text.problems import InputError, bad_input
from fudaba.games import game_names
from fudaba.storage.backups.damage import is_json
from fudaba.storage.backups.progress_merge import BackedUpProgress, backed_up_progress
from fudaba.storage.games import queries
from fudaba.storage.games.database import MIGRATIONS
from fudaba.storage.merging.lineage import History

Row = dict[str, Any]

MOST_FACTS = 100_000

# `mailboxes` is not among these: a game through relays has one referee, on the device that has it.
_PLAY = ("deals", "entries", "shown", "small_photos")
LINK_TABLES = ("links", "replaced_links")
_JSON_CELLS = ("seating", "start", "events", "entry", "message")

_Seat = Literal[0, 1] | None
_Time = Annotated[float, msgspec.Meta(ge=0, le=1e11)]


class _Cells(msgspec.Struct):
    """What the list of games reads, from any of a game's rows. SQLite lets a cell hold anything."""

    finished: Literal[0, 1] = 0
    winner: _Seat = None
    to_move: _Seat = None
    opened: _Time = 0
    made: _Time = 0
    step: int = 0
    number: int = 0
    asked: int = 0
    first_event: int = 0
    token: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{16,64}\Z")] = ""
    role: queries.Role = "host"


class RefusedDatabaseError(InputError):
    """It is not damaged, but is too new or too large to read."""


@dataclass
class BackedUpGame:
    table: Row
    cards: str
    rows: dict[str, list[Row]]  # by the name of the database's table
    history: History


@dataclass
class BackedUpGames:
    games: dict[str, BackedUpGame] = field(default_factory=dict)
    damaged: int = 0
    progress: BackedUpProgress = field(default_factory=BackedUpProgress)


def read_games(content: bytes) -> BackedUpGames:
    """Raises InputError."""
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        try:
            _load(database, content)
            return _games_in(database)
        except (sqlite3.Error, UnicodeError, MemoryError, OverflowError):
            raise InputError([]) from None


def _load(database: sqlite3.Connection, content: bytes) -> None:
    # SQLite opens a database in memory only if these two bytes say that it has no log.
    database.deserialize(b"".join([content[:18], b"\1\1", memoryview(content)[20:]]))
    database.execute("PRAGMA trusted_schema = OFF")
    version = _version(database)
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(MIGRATIONS[:version]))
        # Before anything is run, since a view or a trigger of its own could do what it likes.
        if _schema(database) != _schema(model):
            raise InputError([])
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise InputError([])
    bring_up_to_date(database)
    if database.execute("SELECT count(*) FROM progress").fetchone()[0] > MOST_FACTS:
        many = bad_input("A backup may hold at most {most:,} entries of progress", most=MOST_FACTS)
        raise RefusedDatabaseError(many.problems)


def bring_up_to_date(copy: sqlite3.Connection) -> None:
    """Raises RefusedDatabaseError."""
    copy.executescript("".join(MIGRATIONS[_version(copy) :]))


def _version(database: sqlite3.Connection) -> int:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        newer = bad_input("These games were saved by a newer Fudaba. Update Fudaba to open them")
        raise RefusedDatabaseError(newer.problems)
    return int(version)


def _schema(database: sqlite3.Connection) -> set[str]:
    made = database.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_stat_'")
    return {"".join(str(statement).split()) for (statement,) in made}


def rows_of(database: sqlite3.Connection, name: str, table: int | None = None) -> Iterator[Row]:
    """Of one of the database's tables: all of them, or one game's."""
    which = "" if table is None else f"WHERE table_id = {table:d}"
    cursor = database.execute(f"SELECT * FROM {name} {which}")
    columns = [column[0] for column in cursor.description]
    return (dict(zip(columns, row, strict=True)) for row in cursor)


def _games_in(database: sqlite3.Connection) -> BackedUpGames:
    histories, games = game_histories(database), {}
    cards = {
        key: text
        for key, text in database.execute("SELECT id, cards FROM card_sets")
        if isinstance(text, str) and hashlib.sha256(text.encode()).hexdigest() == key
    }
    for table in rows_of(database, "tables"):
        key, rows = str(table["id"]), {name: list[Row]() for name in _PLAY + LINK_TABLES}
        games[key] = BackedUpGame(table, cards.get(table["card_set"], ""), rows, histories[key])
    for name in _PLAY + LINK_TABLES:
        for row in rows_of(database, name):
            if game := games.get(str(row["table_id"])):
                game.rows[name].append(row)
    for (temporary,) in database.execute("SELECT table_id FROM temporary_tables"):
        games.pop(str(temporary), None)
    sound = {key: game for key, game in games.items() if _is_sound(game)}
    return BackedUpGames(sound, len(games) - len(sound), backed_up_progress(database))


def _is_sound(game: BackedUpGame) -> bool:
    rows = [game.table, *(row for listed in game.rows.values() for row in listed)]
    try:
        msgspec.convert(rows, list[_Cells])
    except msgspec.ValidationError:
        return False
    cells = (row[name] for row in rows for name in _JSON_CELLS if name in row)
    steps = [row["step"] for row in game.rows["entries"]]
    return (
        bool(game.cards)
        and game.table["game"] in game_names()
        and any(link["role"] == "host" for link in game.rows["links"])
        and all(isinstance(row["jpeg"], bytes) for row in game.rows["small_photos"])
        and steps == [*range(1, len(steps) + 1)]
        and all(isinstance(cell, str) and is_json(cell) for cell in cells)
    )


def game_histories(database: sqlite3.Connection) -> dict[str, History]:
    """By each table's id. A game that was kept twice still has the moment when it was opened."""
    database.text_factory = lambda cell: cell.decode(errors="replace")
    found = {}
    tables = database.execute("SELECT id, game, opened, card_set, finished FROM tables").fetchall()
    for table, game, opened, card_set, finished in tables:
        played = database.execute(
            "SELECT 0 AS step, start FROM deals WHERE table_id = ?1 UNION ALL"
            " SELECT step, entry FROM entries WHERE table_id = ?1 ORDER BY step",
            (table,),
        )
        digest, states = hashlib.sha256(), [str(table)]
        for _, text in played:
            digest.update(str(text).encode())
            states.append(digest.hexdigest()[:16])
        states += [f"{states[-1]} over"] if finished else []
        found[str(table)] = History(f"{game} {opened} {card_set}", tuple(states))
    return found
