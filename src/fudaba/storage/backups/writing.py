"""A copy of everything in the data folder, as one ZIP file, made while the server runs."""

import contextlib
import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.disk import MEGABYTE, encoded, unreadable, write_keeping, writing
from fudaba.storage.backups.damage import damage_in_files, damage_in_games, doubts_about_files
from fudaba.storage.backups.reading import MARK, open_backup
from fudaba.storage.games import database
from fudaba.storage.games.mailboxes import remove_keys
from fudaba.storage.merging.holdings import note_states
from fudaba.storage.windows_folders import LOCK

_DATABASE = [database.NAME, f"{database.NAME}-wal"]
_NOT_COPIED = [*_DATABASE, f"{database.NAME}-shm", LOCK, database.ADDRESS]

_TOO_LARGE = tr("This backup is too large for Fudaba to restore, and can only be unzipped: {cause}")


class CopiedGames(NamedTuple):
    """The database at one moment. It has no `content` if it is absent or cannot be read."""

    content: bytes
    damage: list[Problem]


@dataclass(frozen=True)
class Backup:
    """`kept` is where the backup that was at `path` now is."""

    path: Path
    files: int
    kept: Path | None
    damage: list[Problem]
    doubts: list[Problem]


def write_backup(data: Path, target: Path) -> Backup:
    """One that holds damage gets a name of its own, so `target` is always sound.

    Raises InputError if nothing could be written.
    """
    with writing(target):
        if not data.is_dir():
            raise bad_input("There is no data folder {data}", data=data)
        if target.exists() and not _is_backup(target):
            raise bad_input(
                "{target} exists and is not a backup, so it is not replaced. Choose another name",
                target=target,
            )
        with contextlib.suppress(InputError):  # a full disk is the time to have a backup
            note_states(data)
        # The system deletes this file even if the process is killed.
        with tempfile.TemporaryFile(suffix=".part", dir=target.parent) as file:
            files, damage, doubts = write_archive(file, data, _games_on_disk(data))
            if damage:
                target = target.with_name(f"{target.stem}.damaged{target.suffix}")
            file.seek(0)
            kept = write_keeping(target, file, private=True)  # it holds the owner's token
    return Backup(target, files, kept, damage, doubts)


def write_archive(
    file: IO[bytes], data: Path, games: CopiedGames
) -> tuple[int, list[Problem], list[Problem]]:
    """Gives how many files it holds, the damage, and the doubts. Raises OSError."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = MARK
        damage = _add_games(archive, data, games) + _add_files(archive, data)
    damage = _without_repeats(damage + damage_in_files(data))
    return len(archive.filelist), damage, doubts_about_files(data) + _past_limits(file)


def _past_limits(file: IO[bytes]) -> list[Problem]:
    try:
        open_backup(file)
    except InputError as error:
        return [Problem(_TOO_LARGE.fill(cause=problem.text)) for problem in error.problems]
    return []


def copy_of_games(data: Path, source: sqlite3.Connection) -> CopiedGames:
    with contextlib.closing(sqlite3.connect(":memory:")) as copy:
        source.backup(copy)
        return _copied(data, copy)


def _games_on_disk(data: Path) -> CopiedGames:
    try:
        with contextlib.closing(sqlite3.connect(":memory:")) as copy:
            found = database.copy_database(data / database.NAME, copy)
            return _copied(data, copy) if found else CopiedGames(b"", [])
    except InputError as error:
        return CopiedGames(b"", error.problems)


def _copied(data: Path, copy: sqlite3.Connection) -> CopiedGames:
    remove_keys(copy)
    return CopiedGames(copy.serialize(), damage_in_games(copy, data / database.NAME))


def _without_repeats(problems: list[Problem]) -> list[Problem]:
    return list({problem.text: problem for problem in problems}.values())


def _add_games(archive: zipfile.ZipFile, data: Path, games: CopiedGames) -> list[Problem]:
    if games.content:
        archive.writestr(_entry(data / database.NAME, data), games.content)
    elif games.damage:
        # As they are, since some of their games may yet be recovered.
        unread = [problem for name in _DATABASE for problem in _add(archive, data / name, data)]
        return unread or games.damage
    return games.damage


def _add_files(archive: zipfile.ZipFile, data: Path) -> list[Problem]:
    """Each of these is only ever replaced whole, so it is consistent as it is."""
    unread: list[Problem] = []
    for path in _files(data, unread):
        unread += _add(archive, path, data)
    return unread


def _add(archive: zipfile.ZipFile, path: Path, data: Path) -> list[Problem]:
    """Gives why the file could not be read. Raises OSError if it could not be written."""
    with contextlib.ExitStack() as opened:
        try:
            entry, source = _entry(path, data), opened.enter_context(path.open("rb"))
        except FileNotFoundError:  # deleted since it was listed
            return []
        except OSError as error:
            return [unreadable(path, error)]
        copy = opened.enter_context(archive.open(entry, "w"))
        while True:
            try:
                piece = source.read(MEGABYTE)
            except OSError as error:
                return [unreadable(path, error)]
            if not piece:
                return []
            copy.write(piece)


def _entry(path: Path, data: Path) -> zipfile.ZipInfo:
    name = encoded(path.relative_to(data).as_posix()).decode()
    entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
    entry.compress_type = zipfile.ZIP_STORED if path.suffix == ".jpg" else zipfile.ZIP_DEFLATED
    return entry


def _files(data: Path, unread: list[Problem]) -> Iterator[Path]:
    def note(error: OSError) -> None:
        unread.append(unreadable(Path(error.filename), error, folder=True))

    ours = {data / name for name in _NOT_COPIED}
    for folder, within, names in os.walk(data, onerror=note, followlinks=True):
        within[:] = sorted(name for name in within if not name.endswith(".part"))
        for path in (Path(folder, name) for name in sorted(names)):
            if path not in ours and path.suffix != ".part" and _is_wanted(path):
                yield path


def _is_wanted(path: Path) -> bool:
    try:
        return path.is_file() and not _is_backup(path)
    except OSError:  # copying it will say why
        return True


def _is_backup(path: Path) -> bool:
    with contextlib.suppress(zipfile.BadZipFile):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return archive.comment == MARK
    return False
