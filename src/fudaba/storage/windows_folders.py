"""The data folder on Windows, and bringing into it what was kept under %LOCALAPPDATA%.

For a Python from the Microsoft Store, Windows writes new files under AppData into that Python's
package folder, shows them laid over the real ones, and deletes them when it is uninstalled.
So the data is kept outside AppData, and outside Documents, which OneDrive may sync in mid-write.
"""

import contextlib
import os
import shutil
import sqlite3
from pathlib import Path

from fudaba.core.text.messages import Text, same, tr
from fudaba.core.text.problems import InputError
from fudaba.formats.disk import same_content, write_bytes, write_text

LOCK = "server.lock"  # a running server holds it

_NAME = "fudaba-data"  # "fudaba" could be a checkout
_PACKAGES = "Packages/PythonSoftwareFoundation.*/LocalCache/Local/fudaba"
_OTHERS = "from-other-pythons"
_MARKER = "copied-to.txt"
_WORK = ["games.sqlite", "sets", "decks", "owned", "lab"]

_COPIED = tr(
    "Your games, cards and decks are now kept in {new}, where they stay if Python is removed. "
    "They were copied from {old}, which is no longer used."
)
_ALSO_COPIED = tr(
    'Another Python had data of its own. To open its copy, start Fudaba with --data "{new}"'
)
_NOT_COPIED = tr(
    "Your data could not be copied to {new}, so it stays in {old} until the next start: {cause}"
)
_IN_USE = tr("another Fudaba is running")


def settle(home: Path, local: Path) -> tuple[Path, list[Text]]:
    """The folder to use, and what to tell the user. All of the old data comes along, or none."""
    new = home / _NAME
    old = [] if new.exists() else _old_folders(local)
    if not old:
        return new, []
    if any(map(_in_use, old)):
        return old[0], [_NOT_COPIED.fill(new=new, old=old[0], cause=_IN_USE)]
    draft = home / f"{_NAME}.{os.getpid()}.part"
    try:
        shutil.rmtree(draft, ignore_errors=True)
        _copy(old[0], draft)
        others = {it: _other_place(it) for it in old[1:] if not _is_within(it, old[0])}
        for other, place in others.items():
            _copy(other, draft / place)
        draft.rename(new)
    except (OSError, InputError) as error:
        shutil.rmtree(draft, ignore_errors=True)
        if new.exists():  # another process was quicker
            return new, []
        cause = error.problems[0].text if isinstance(error, InputError) else same(str(error))
        return old[0], [_NOT_COPIED.fill(new=new, old=old[0], cause=cause)]
    for abandoned in home.glob(f"{_NAME}.*.part"):
        shutil.rmtree(abandoned, ignore_errors=True)
    for folder in old:  # or it would come back when the new one is moved aside for a restore
        with contextlib.suppress(InputError):
            write_text(folder / _MARKER, f"{new}\n")
    also = [_ALSO_COPIED.fill(new=new / place) for place in others.values()]
    return new, [_COPIED.fill(new=new, old=old[0]), *also]


def _old_folders(local: Path) -> list[Path]:
    """The one that this Python was using, and then the packages' from the latest used."""
    packages = sorted(local.glob(_PACKAGES), key=_last_changed, reverse=True)
    return [
        folder
        for folder in [local / "fudaba", *packages]
        if any((folder / name).exists() for name in _WORK) and not (folder / _MARKER).exists()
    ]


def _last_changed(folder: Path) -> float:
    with contextlib.suppress(OSError):
        return max([path.stat().st_mtime for path in _files(folder)], default=0)
    return 0


def _other_place(folder: Path) -> Path:
    return Path(_OTHERS, folder.parents[2].name)


def _files(folder: Path) -> list[Path]:
    def stop(error: OSError) -> None:
        raise error

    # SQLite's log comes along, and its index is made again from it.
    return [
        Path(parent, name)
        for parent, _, names in os.walk(folder, onerror=stop, followlinks=True)
        for name in names
        if name not in (LOCK, "server.address") and not name.endswith(("-shm", ".part"))
    ]


def _is_within(package: Path, folder: Path) -> bool:
    """So it is for the package of the Python that is running."""
    return all(same_content(it, folder / it.relative_to(package)) for it in _files(package))


def _copy(folder: Path, copy: Path) -> None:
    copy.mkdir(parents=True, exist_ok=True)
    for path in _files(folder):
        twin, facts = copy / path.relative_to(folder), path.stat()
        write_bytes(twin, path.read_bytes(), make_folder=True)
        os.utime(twin, ns=(facts.st_atime_ns, facts.st_mtime_ns))


def _in_use(folder: Path) -> bool:
    if not (folder / LOCK).exists():
        return False
    try:
        with contextlib.closing(sqlite3.connect(folder / LOCK, timeout=0)) as lock:
            lock.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
