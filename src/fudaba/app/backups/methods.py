"""Backups in the page: what there is to lose, making one, and merging one in."""

import contextlib
import sqlite3
import time
from functools import partial
from pathlib import Path
from typing import IO, TypedDict

from fudaba.app.access import HEAVY, LIGHT, allow
from fudaba.app.errors import Refused, in_words
from fudaba.app.ports import Ports
from fudaba.app.steps import in_batches
from fudaba.app.tables.registry import Tables
from fudaba.app.transfers import Download, HeldFile, HeldFiles, rewriting
from fudaba.core.text.messages import Translated, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.games import find_game, game_names
from fudaba.storage.backups.game_merge import HeldGames, held_games, set_games_aside
from fudaba.storage.backups.reading import read_backup
from fudaba.storage.backups.restoring import Restore, plan_restore
from fudaba.storage.backups.writing import CopiedGames, copy_of_games, write_archive
from fudaba.storage.decks.saved import saved_decks
from fudaba.storage.games.database import DamagedDatabaseError
from fudaba.storage.games.queries import LASTING
from fudaba.storage.merging.holdings import held_files, note_states
from fudaba.storage.progress.queries import last_made
from fudaba.storage.sets.cardsets import set_names
from fudaba.storage.sets.changes import changed_meanwhile

_STOPPED = tr(
    "The restore stopped part of the way, and nothing of yours is lost. Restore the same backup "
    "again to finish it. The cause: {cause}"
)


class OwnData(TypedDict):
    """How many the user has. `changed` is in seconds since 1970, or 0 if there is nothing."""

    sets: int
    decks: int
    games: int
    progress: int
    changed: float


class MadeBackup(Download):
    """`problems` are damage, which it holds as it is."""

    problems: list[Translated]
    warnings: list[Translated]


class RestorePreview(TypedDict):
    """`older` has what is left out because it has changed here since the backup."""

    rests_on: str
    changes: list[Translated]
    older: list[Translated]
    unchanged: int
    problems: list[Translated]


class Backups:
    def __init__(self, ports: Ports, tables: Tables, files: HeldFiles) -> None:
        self._storage, self._work, self._data = ports.storage, ports.work, ports.storage.folder
        self._tables, self._files = tables, files

    @allow("owner", limits=LIGHT)
    async def contents(self) -> OwnData:
        games, progress, played = await self._storage.read(_count_games)
        sets, decks, edited = await self._work.blocking(_count_files, self._data)
        changed = max(played, edited)
        return {
            "sets": sets,
            "decks": decks,
            "games": games,
            "progress": progress,
            "changed": changed,
        }

    @allow("owner", limits=HEAVY, writes=True)
    async def make(self) -> MadeBackup:
        with contextlib.suppress(InputError):  # a full disk is the time to have a backup
            await self._work.blocking(note_states, self._data)
        try:
            games = await self._storage.read(partial(copy_of_games, self._data))
        except InputError as error:
            games = CopiedGames(b"", error.problems)
        async with self._files.new() as held:
            damage, doubts = await self._work.blocking(_write, held.file, self._data, games)
            name = time.strftime(f"fudaba-%Y%m%d-%H%M%S{'.damaged' if damage else ''}.zip")
            problems, warnings = ([it.text.to_json() for it in kind] for kind in (damage, doubts))
            return {**held.as_download(name), "problems": problems, "warnings": warnings}

    @allow("owner", limits=HEAVY)
    async def preview(self, transfer: str, take_older: bool = False) -> RestorePreview:
        async with self._files.using(transfer) as held:
            plan = await self._plan(held, take_older)
        return {
            "rests_on": plan.fingerprint(),
            "changes": [line.to_json() for line in plan.changes],
            "older": [line.to_json() for line in plan.files.older],
            "unchanged": plan.unchanged,
            "problems": [line.to_json() for line in plan.problems],
        }

    @allow("owner", limits=HEAVY, writes=True)
    async def restore(self, transfer: str, rests_on: str, take_older: bool = False) -> None:
        """Only as the preview that it `rests_on` said."""
        async with self._files.using(transfer) as held:
            plan = await self._plan(held, take_older)
            if plan.fingerprint() != rests_on:
                raise changed_meanwhile()
            try:
                await in_batches(self._work, plan.copies)
                await self._work.blocking(plan.files.carry_out)
                if plan.games.sets_aside:
                    await self._work.blocking(set_games_aside, self._data)
                await self._tables.rewrite(plan.games.replaced, plan.write)
            except InputError as error:
                raise Refused(_STOPPED.fill(cause=in_words(error))) from None

    async def _plan(self, held: HeldFile, take_older: bool) -> Restore:
        backup = await self._work.blocking(held.read_by, read_backup)
        try:
            games = await self._storage.read(held_games)
        except DamagedDatabaseError:  # in a browser, the player cannot move its files away
            games = HeldGames(unreadable=True)
        plan = partial(plan_restore, backup, self._data, games, take_older=take_older)
        return await self._work.blocking(plan)


def _count_games(database: sqlite3.Connection) -> tuple[int, int, float]:
    """With the entries of progress, and when either last changed."""
    listed = f"FROM tables WHERE {LASTING}"
    count, opened = database.execute(f"SELECT count(*), max(opened) {listed}").fetchone()
    (moved,) = database.execute(
        f"SELECT max(made) FROM entries WHERE table_id IN (SELECT id {listed})"
    ).fetchone()
    (facts,) = database.execute("SELECT count(*) FROM progress").fetchone()
    return count, facts, max(opened or 0, moved or 0, last_made(database))


def _count_files(data: Path) -> tuple[int, int, float]:
    sets, decks, changed = 0, 0, 0.0
    for game in map(find_game, game_names()):
        sets, decks = sets + len(set_names(game, data)), decks + len(saved_decks(game, data))
        for path in held_files(game, data):
            with contextlib.suppress(OSError):
                changed = max(changed, path.stat().st_mtime)
    return sets, decks, changed


def _write(file: IO[bytes], data: Path, games: CopiedGames) -> tuple[list[Problem], list[Problem]]:
    with rewriting(file):
        _, damage, doubts = write_archive(file, data, games)
    return damage, doubts
