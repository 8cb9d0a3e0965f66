"""Putting a site into a folder, which touches only what an earlier build put there."""

import hashlib
import json
from pathlib import Path

from tools.sources import Files, write_tree
from tools.steps import SetupError

RECORD = ".fudaba-site.json"  # the digest of each file, as it was built
_EDITABLE = "relays.json"


def check_destination(folder: Path) -> None:
    """Hidden files, such as a checkout's .git, do not make a folder somebody else's."""
    if not folder.exists() or (folder / RECORD).is_file():
        return
    if not folder.is_dir() or any(not it.name.startswith(".") for it in folder.iterdir()):
        raise SetupError(
            f"{folder} は Fudaba のサイトではなく、空のフォルダーでもありません。"
            "新しいフォルダーを指定してください。",
            f"{folder} is neither a Fudaba site nor an empty folder. Name a new folder.",
        )


def write_site(folder: Path, files: Files) -> None:
    check_destination(folder)
    folder.mkdir(parents=True, exist_ok=True)
    before = _read_record(folder)
    digests = {name: _digest(content) for name, content in files.items()}
    edited = folder / _EDITABLE
    if edited.is_file() and _digest(edited.read_bytes()) != before.get(_EDITABLE):
        files = files | {_EDITABLE: edited.read_bytes()}
    _write_record(folder, digests | before)  # first, so that an interrupted build can be redone
    # The top files name the others, so they come last.
    write_tree(folder, dict(sorted(files.items(), key=lambda it: "/" not in it[0])))
    for path in list(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if name in before and name not in files:
            path.unlink()
    _write_record(folder, digests)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _write_record(folder: Path, digests: dict[str, str]) -> None:
    (folder / RECORD).write_text(json.dumps(digests, indent=0, sort_keys=True), encoding="utf-8")
