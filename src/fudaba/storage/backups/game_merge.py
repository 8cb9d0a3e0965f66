"""Merging a backup's games into those that are here."""

import contextlib
import json
import secrets
import sqlite3
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.text.messages import Text, tr
from fudaba.formats.saved_games.game_file import load_record
from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from fudaba.storage.backups.damage import spoilt_games
from fudaba.storage.backups.progress_merge import HeldProgress, held_progress
from fudaba.storage.backups.stored_games import (
    LINK_TABLES,
    BackedUpGame,
    BackedUpGames,
    Row,
    bring_up_to_date,
    game_histories,
    rows_of,
)
from fudaba.storage.games import queries
from fudaba.storage.games.database import NAME, copy_database, hold_folder
from fudaba.storage.merging.holdings import set_aside
from fudaba.storage.merging.lineage import History
from fudaba.storage.merging.pairing import Pair, pair_up
from fudaba.storage.sets.changes import changed_meanwhile
from fudaba.storage.sets.identities import KEY

_NEW = tr("Games that are added: {count}")
_NEWER = tr("Games that have gone further in the backup, and are brought up to date: {count}")
_TWICE = tr("Games that went on differently on the two sides, and are kept twice: {count}")
_MENDED = tr("Games that are damaged here, and are mended: {count}")
_SET_ASIDE = tr(
    "The games here are damaged. They are set aside, and you will have only the backup's "
    "games and progress"
)


@dataclass
class HeldGames:
    """`refereed` are played through relays from this device, so no backup changes them.

    If their database is `unreadable`, call `set_games_aside` before anything is written.
    """

    histories: dict[str, History] = field(default_factory=dict)
    refereed: set[str] = field(default_factory=set)
    spoilt: set[str] = field(default_factory=set)
    progress: HeldProgress = field(default_factory=HeldProgress)
    unreadable: bool = False


def held_games(database: sqlite3.Connection) -> HeldGames:
    refereed = {str(table) for (table,) in database.execute("SELECT table_id FROM mailboxes")}
    spoilt = {*map(str, spoilt_games(database))}
    return HeldGames(game_histories(database), refereed, spoilt, held_progress(database))


def held_games_in(data: Path) -> HeldGames:
    """Without changing the folder, or waiting for its server. Raises InputError."""
    with contextlib.closing(sqlite3.connect(":memory:")) as copy:
        if not copy_database(data / NAME, copy):
            return HeldGames()
        bring_up_to_date(copy)
        return held_games(copy)


def set_games_aside(data: Path) -> None:
    """Raises InputError."""
    with contextlib.closing(hold_folder(data)):
        # The log goes last, or what is left might pass for sound without its latest moves.
        for name in (NAME, f"{NAME}-wal"):
            set_aside(data / name)


class GameMerge:
    """`replaced` are the ids of the tables here that it changes."""

    def __init__(self, mine: HeldGames, theirs: BackedUpGames) -> None:
        games = {key: it for key, it in theirs.games.items() if key not in mine.refereed}
        pairs = pair_up(mine.histories, {key: it.history for key, it in games.items()})
        self._mine, self.damaged, self.sets_aside = mine, theirs.damaged, mine.unreadable
        self._taken: list[tuple[BackedUpGame, Pair]] = []
        self.unchanged = len(theirs.games) - len(games)
        for key, pair in pairs.items():
            is_here = pair.outcome == "same" and pair.mine not in mine.spoilt
            if is_here or pair.outcome == "older" or pair.mine in mine.refereed:
                self.unchanged += 1
            elif pair.mine and not _can_be_played(games[key]):
                self.damaged += 1
            else:
                self._taken.append((games[key], pair))
        self.replaced = [int(pair.mine) for _, pair in self._taken if pair.mine]

    def changes(self) -> list[Text]:
        outcomes: list[str] = [pair.outcome for _, pair in self._taken]
        lines = {"new": _NEW, "newer": _NEWER, "twice": _TWICE, "same": _MENDED}
        said = [line.fill(count=outcomes.count(it)) for it, line in lines.items() if it in outcomes]
        return [_SET_ASIDE, *said] if self.sets_aside else said

    def write(self, database: sqlite3.Connection) -> None:
        """As one change of the database. Raises InputError."""
        now = game_histories(database) if self.replaced else {}
        if any(now.get(str(it)) != self._mine.histories[str(it)] for it in self.replaced):
            raise changed_meanwhile()
        for game, pair in self._taken:
            queries.add_card_set(game.table["card_set"], game.cards)(database)
            _store(database, game, int(pair.mine) if pair.mine else None)


def _can_be_played(game: BackedUpGame) -> bool:
    """Asked before it replaces its earlier state, which is known to be good."""
    title = find_game(game.table["game"])
    try:
        rules = json.loads(game.table["seating"])["rules"]
        for deal in game.rows["deals"]:
            if (start := json.loads(deal["start"]))["rules_version"] == title.rules_version:
                cards = [{it: row[it] for it in row if it != KEY} for row in json.loads(game.cards)]
                rows = read_stored_rows(title, cards).playable_rows("cards")
                entries = [json.loads(row["entry"]) for row in game.rows["entries"]]
                record = load_record(Setup(title, title.referee(rows, rules)), start, entries)
                return (record.state.result is not None) == bool(game.table["finished"])
    except Exception:  # noqa: BLE001 - damage takes any shape
        return False
    return True


def _store(database: sqlite3.Connection, game: BackedUpGame, replaced: int | None) -> None:
    table, rows = game.table["id"], game.rows
    if replaced is not None:
        if replaced != table:  # a game that was kept twice has links of its own
            own = {name: [*rows_of(database, name, replaced)] for name in LINK_TABLES}
            table, rows = replaced, rows | own
        database.execute("DELETE FROM tables WHERE id = ?", (table,))
    elif database.execute("SELECT 1 FROM tables WHERE id = ?", (table,)).fetchone():
        table = secrets.randbits(63)
    _insert(database, "tables", game.table | {"id": table})
    for name, listed in rows.items():
        for row in listed:
            taken = name in LINK_TABLES and _is_token_taken(database, row["token"])
            fresh = {"token": secrets.token_hex(16)} if taken else {}
            _insert(database, name, row | {"table_id": table} | fresh)


def _is_token_taken(database: sqlite3.Connection, token: str) -> bool:
    return bool(queries.find_link(database, token)) or queries.was_replaced(database, token)


def _insert(database: sqlite3.Connection, name: str, row: Row) -> None:
    """The names are our own, since the backup's schema was compared with ours."""
    places = ", ".join("?" * len(row))
    database.execute(f"INSERT INTO {name} ({', '.join(row)}) VALUES ({places})", [*row.values()])
