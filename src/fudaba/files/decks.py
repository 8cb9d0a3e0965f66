"""Saved decks: deck lists in the data folder, each named by its file."""

import re
from pathlib import Path

from fudaba.core.game import Game
from fudaba.core.problems import InputError
from fudaba.files.disk import read_text

DECK_MEGABYTES = 1

_SET_LINE = re.compile(r"^[ \t]*#[ \t]*set[ \t]*:(.*)", re.MULTILINE)


def saved_decks(game: Game, data: Path, card_set: str | None = None) -> dict[str, Path]:
    """The decks of one set, by name. "" is the built-in set, and None means every set."""
    paths = sorted((data / "decks" / game.name).glob("*.txt"))
    return {path.stem: path for path in paths if card_set is None or set_of(path) == card_set}


def set_of(path: Path) -> str:
    """The saved set that a deck is made of, or "" for the built-in one."""
    try:
        line = _SET_LINE.search(read_text(path, DECK_MEGABYTES))
    except InputError:  # whoever opens the deck is told why
        return ""
    return line[1].strip() if line else ""
