"""A copy of everything in the data folder, as one ZIP file, made while the server runs."""

import contextlib
import os
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text
from fudaba.files.disk import patiently
from fudaba.server.storage import database

_FAILED = Text(
    "Cannot write the backup {path}: {cause}", "バックアップ {path} を書き込めません: {cause}"
)
_MARK = b"fudaba-backup"  # as the archive's comment


def write_backup(data: Path, target: Path) -> int:
    """All of it or nothing. Returns how many files it holds. Raises InputError."""
    try:
        if not data.is_dir():
            raise bad_input(
                f"There is no data folder {data}", f"データフォルダー {data} がありません"
            )
        if target.exists() and not _is_backup(target):
            raise bad_input(
                f"{target} exists and is not a backup, so it is not replaced. Choose another name",
                f"{target} はバックアップではないため、上書きしません。別の名前にしてください",
            )
        with tempfile.TemporaryDirectory(".part", ".backup-", target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)  # it holds the owner's token
            with draft.open("wb") as file:
                with zipfile.ZipFile(
                    file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
                ) as it:
                    count = _fill(it, data, Path(folder, database.NAME))
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: draft.replace(target))
            return count
    except OSError as error:
        cause = database.cause_of(error)
        if error.filename and ".backup-" not in str(error.filename):
            cause = Text("{name}: {cause}", "{name}: {cause}").fill(
                name=error.filename, cause=cause
            )
        raise InputError([Problem(_FAILED.fill(path=target, cause=cause))]) from None


def _fill(archive: zipfile.ZipFile, data: Path, copy: Path) -> int:
    archive.comment = _MARK
    if (data / database.NAME).exists():
        database.copy_database(data / database.NAME, copy)
        archive.write(copy, database.NAME)
    # Every other file is only ever replaced whole, so each is consistent as it is.
    for path in _files(data):
        name = path.relative_to(data).as_posix().encode(errors="backslashreplace").decode()
        with contextlib.suppress(FileNotFoundError):  # deleted since it was listed
            archive.write(path, name)
    return len(archive.filelist)


def _files(data: Path) -> Iterator[Path]:
    def stop(error: OSError) -> None:
        raise error

    ours = {database.NAME + end for end in ("", "-wal", "-shm")} | {database.LOCK, database.ADDRESS}
    for folder, within, names in os.walk(data, onerror=stop, followlinks=True):
        within[:] = sorted(name for name in within if not name.endswith(".part"))
        for path in (Path(folder, name) for name in sorted(names)):
            wanted = path.name not in ours and path.suffix != ".part" and path.is_file()
            if wanted and not _is_backup(path):
                yield path


def _is_backup(path: Path) -> bool:
    with contextlib.suppress(zipfile.BadZipFile):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return archive.comment == _MARK
    return False
