"""Where the user's games, card sets and decks are kept."""

import functools
import os
import sys
from pathlib import Path

import platformdirs

from fudaba.core.text.messages import Text


def data_folder() -> Path:
    return find_data_folder()[0]


def find_data_folder() -> tuple[Path, list[Text]]:
    """With what the user should be told, if this process brought their data there."""
    if chosen := os.environ.get("FUDABA_DATA"):
        return Path(chosen), []
    usual = platformdirs.user_data_path("fudaba", appauthor=False)
    return _settled(Path.home(), usual.parent) if sys.platform == "win32" else (usual, [])


@functools.cache
def _settled(home: Path, local: Path) -> tuple[Path, list[Text]]:
    from fudaba.storage.windows_folders import settle  # noqa: PLC0415 - no other system needs it

    return settle(home, local)
