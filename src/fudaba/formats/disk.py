"""Reading and writing users' files, with errors that name the cause."""

import contextlib
import errno
import filecmp
import glob
import io
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, TypeVar

from fudaba.core.text.messages import Text, same, tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.decoding import decode
from fudaba.formats.draft_files import draft_beside, sync

T = TypeVar("T")

MEGABYTE = 1 << 20

_PAUSES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.4] if sys.platform == "win32" else []  # seconds


_UNREADABLE = tr("Cannot read {path}: {cause}")
_UNWRITABLE = tr("Cannot write {path}: {cause}")
_FOLDER = tr("it is a folder, not a file")
_NOT_A_FILE = tr("it is not an ordinary file")
_CAUSES = {
    errno.EACCES: tr("access is denied. If another program has it open, close it there"),
    errno.ENOENT: tr("its folder does not exist"),
    errno.ENOSPC: tr("the disk is full"),
}


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to move or delete a file while another thread or a virus scanner reads it."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def read_bytes(path: Path, megabytes: int) -> bytes:
    with _reading(path), open_file(path) as file:
        return within_limit(file.read(megabytes * MEGABYTE + 1), megabytes, path)


def open_file(path: Path) -> IO[bytes]:
    """For reading. Raises InputError."""
    with _reading(path):
        return patiently(lambda: path.open("rb"))


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except FileNotFoundError:
        raise _missing(path) from None
    except (OSError, ValueError) as error:
        raise InputError([unreadable(path, error)]) from None


def unreadable(path: Path, error: Exception, *, folder: bool = False) -> Problem:
    cause = _cause(error) if folder else _why(path, error)
    return Problem(_UNREADABLE.fill(path=path, cause=cause))


def within_limit(data: bytes, megabytes: int, path: Path) -> bytes:
    if len(data) > megabytes * MEGABYTE:
        raise bad_input(
            "{path} is larger than the limit of {megabytes} MB", path=path, megabytes=megabytes
        )
    return data


def _missing(path: Path) -> InputError:
    # Windows hides extensions, so people leave them out or give a file two.
    with contextlib.suppress(OSError, ValueError):
        if near := sorted(path.parent.glob(f"{glob.escape(path.stem)}.*")):
            return bad_input(
                "There is no file {path}. Did you mean {near}?", path=path, near=near[0].name
            )
    return bad_input("There is no file {path}", path=path)


def _why(path: Path, error: Exception) -> Text:
    if os.path.isdir(path):  # noqa: PTH112 - this never raises; Windows only says "denied"
        return _FOLDER
    return _cause(error)


def _cause(error: Exception) -> Text:
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0) or same(error.strerror or str(error))
    return same(str(error))


def read_text(path: Path, megabytes: int) -> str:
    return decode(read_bytes(path, megabytes))


def write_text(path: Path, text: str) -> None:
    write_bytes(path, encoded(text))


def encoded(text: str) -> bytes:
    # A name taken from an undecodable file name is written as escapes.
    return text.encode(errors="backslashreplace")


def write_bytes(
    path: Path, data: bytes, *, make_folder: bool = False, private: bool = False
) -> None:
    """Write all of the file or none of it."""
    with writing(path):
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with _drafted(path, io.BytesIO(data), private=private) as draft:
            patiently(lambda: draft.replace(path))


def write_keeping(path: Path, content: IO[bytes], *, private: bool = False) -> Path | None:
    """Write a file that the user named. Returns where its old content now is, if it differed."""
    with writing(path), _drafted(path, content, private=private) as draft:
        kept = _move_aside(path) if _would_lose(path, draft) else None
        try:
            patiently(lambda: draft.replace(path))
        except BaseException:
            if kept and not path.exists():
                kept.replace(path)
            raise
        return kept


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report a failure within as this file's, even if a temporary file met it."""
    try:
        yield
    except (OSError, UnicodeError) as error:
        raise _unwritable(path, _why(path, error)) from None


@contextlib.contextmanager
def _drafted(path: Path, content: IO[bytes], *, private: bool) -> Iterator[Path]:
    if path.exists() and not path.is_file():
        raise _unwritable(path, _FOLDER if path.is_dir() else _NOT_A_FILE)
    with draft_beside(path, private=private) as draft:
        with draft.open("wb") as file:
            shutil.copyfileobj(content, file)
            file.flush()
            sync(file.fileno())
        yield draft


def _would_lose(path: Path, draft: Path) -> bool:
    return path.exists() and path.stat().st_size > 0 and not same_content(path, draft)


def same_content(one: Path, other: Path) -> bool:
    filecmp.clear_cache()  # it goes by times, which can be coarser than two writes
    try:
        return filecmp.cmp(one, other, shallow=False)
    except (PermissionError, FileNotFoundError):
        return False


def _move_aside(path: Path) -> Path:
    """To `name.old-N.ext`, which still opens with a double click. The highest N is the newest."""
    earlier = re.compile(rf"{re.escape(path.stem)}\.old-([0-9]{{1,9}}){re.escape(path.suffix)}")
    found = [earlier.fullmatch(other.name) for other in path.parent.iterdir()]
    number = max([int(match[1]) for match in found if match], default=0)
    while True:
        number += 1
        kept = path.with_name(f"{path.stem}.old-{number}{path.suffix}")
        with contextlib.suppress(FileExistsError):
            kept.touch(exist_ok=False)  # so that no other process takes the name
            break
    try:
        patiently(lambda: path.replace(kept))
    except OSError:
        kept.unlink()
        raise
    return kept


def _unwritable(path: Path, cause: Text) -> InputError:
    return InputError([Problem(_UNWRITABLE.fill(path=path, cause=cause))])
