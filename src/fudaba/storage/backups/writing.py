"""A copy of everything in the data folder, as one ZIP file, made while the server runs."""

import contextlib
import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.disk import MEGABYTE, encoded, unreadable, write_keeping, writing
from fudaba.storage.backups.damage import damage_in_files, damage_in_games, doubts_about_files
from fudaba.storage.games import database
from fudaba.storage.windows_folders import LOCK

_MARK = b"fudaba-backup"  # as the archive's comment
_DATABASE = [database.NAME, f"{database.NAME}-wal"]
_NOT_COPIED = [*_DATABASE, f"{database.NAME}-shm", LOCK, database.ADDRESS]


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
        # The system deletes this file even if the process is killed.
        with tempfile.TemporaryFile(suffix=".part", dir=target.parent) as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.comment = _MARK
                damage = _add_games(archive, data) + _add_files(archive, data)
            damage = _without_repeats(damage + damage_in_files(data))
            if damage:
                target = target.with_name(f"{target.stem}.damaged{target.suffix}")
            file.seek(0)
            kept = write_keeping(target, file, private=True)  # it holds the owner's token
    return Backup(target, len(archive.filelist), kept, damage, doubts_about_files(data))


def _without_repeats(problems: list[Problem]) -> list[Problem]:
    return list({problem.text: problem for problem in problems}.values())


def _add_games(archive: zipfile.ZipFile, data: Path) -> list[Problem]:
    path = data / database.NAME
    try:
        with contextlib.closing(sqlite3.connect(":memory:")) as copy:
            if not database.copy_database(path, copy):
                return []
            archive.writestr(_entry(path, data), copy.serialize())
            return damage_in_games(copy, path)
    except InputError as error:
        # As they are, since some of their games may yet be recovered.
        unread = [problem for name in _DATABASE for problem in _add(archive, data / name, data)]
        return unread or error.problems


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
    entry.compress_type = zipfile.ZIP_DEFLATED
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
                return archive.comment == _MARK
    return False
