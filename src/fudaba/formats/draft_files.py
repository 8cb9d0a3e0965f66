"""A file is written under a draft's name, forced onto the disk, and only then given its own."""

import contextlib
import functools
import itertools
import os
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path

_NAME = re.compile(r"fudaba-draft-([0-9]{1,9})-[0-9]+\.part")
_SERIALS = itertools.count()
_RENAMED_WITHIN = 10  # seconds from a draft's last byte


@contextlib.contextmanager
def draft_beside(path: Path, *, private: bool = False) -> Iterator[Path]:
    """An empty file, which is deleted unless it has been renamed. Raises OSError."""
    _delete_abandoned(path.parent.absolute())
    draft = path.parent / f"fudaba-draft-{os.getpid()}-{next(_SERIALS)}.part"
    try:
        draft.unlink(missing_ok=True)  # of a killed process that had this one's id
        draft.touch(0o600 if private else 0o666)
        yield draft
        _sync_folder(path.parent)
    finally:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()


def sync(descriptor: int) -> None:
    """Or a power cut could leave the new name on an empty file."""
    if sys.platform == "darwin":  # whose fsync leaves the bytes in the drive's cache
        import fcntl  # noqa: PLC0415 - Windows has none

        with contextlib.suppress(OSError):  # some file systems do not offer it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


@functools.lru_cache(64)  # not for each of a thousand photos
def _delete_abandoned(folder: Path) -> None:
    """The drafts of processes that were killed."""
    for draft in folder.glob("fudaba-draft-*.part"):
        with contextlib.suppress(OSError):
            if (name := _NAME.fullmatch(draft.name)) and _is_abandoned(draft, int(name[1])):
                draft.unlink()


def _is_abandoned(draft: Path, process: int) -> bool:
    if sys.platform == "win32":  # which refuses to delete a file that is still open
        return time.time() - draft.stat().st_mtime > _RENAMED_WITHIN
    try:
        os.kill(process, 0)  # signal 0 only asks whether it exists
    except ProcessLookupError:
        return True
    return False
