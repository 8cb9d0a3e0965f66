"""What is damaged or missing in a data folder, so that a backup never passes for sound."""

import contextlib
import json
import re
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.decoding import decode
from fudaba.formats.disk import read_bytes
from fudaba.games import find_game, game_names
from fudaba.storage.backups.progress_merge import held_progress
from fudaba.storage.decks.owned import OWNED_MEGABYTES, owned_path
from fudaba.storage.decks.saved import DECK_MEGABYTES, saved_decks, set_of
from fudaba.storage.lab_jobs import damaged_jobs
from fudaba.storage.sets.cardsets import all_sets, sets_folder
from fudaba.storage.sets.pictures import MOST_MEGABYTES, PHOTO, photo_cell

_SET_ID = re.compile("[0-9a-f]{12}")
_CELLS = """
    SELECT id, seating FROM tables
    UNION ALL SELECT min(t.id), cards FROM card_sets s JOIN tables t ON card_set = s.id
        GROUP BY s.id
    UNION ALL SELECT table_id, start FROM deals
    UNION ALL SELECT table_id, events FROM deals
    UNION ALL SELECT table_id, entry FROM entries
    UNION ALL SELECT table_id, events FROM entries
"""
_BEGUN = """
    SELECT game, strftime('%Y-%m-%d %H:%M', opened, 'unixepoch', 'localtime')
    FROM tables WHERE id = ?
"""

_SPOILT_GAME = tr("{path} holds a damaged game of {game}, begun {begun}")
_SPOILT_PROGRESS = tr("{path} holds damaged entries of your progress: {count}")
_DAMAGED = tr("{path} is damaged")
_NO_PHOTO = tr("{path}, the photo of “{card}” in the set “{set}”, is missing")
_BAD_PHOTO = tr("{path}, the photo of “{card}” in the set “{set}”, is damaged")
_NO_SET = tr("{path} belongs to a card set whose file, {set}, is missing")
_EMPTY = tr("{path} is empty. Unless every owned count was set to 0, it is damaged")
_UNENDED = tr("{path} stops in the middle of a line. Unless it was edited by hand, it is cut short")


def spoilt_games(connection: sqlite3.Connection) -> set[int]:
    """SQLite checks its own structure, but not what a cell holds."""
    connection.text_factory = lambda cell: cell.decode(errors="replace")
    return {table for table, cell in connection.execute(_CELLS) if not is_json(cell)}


def damage_in_games(connection: sqlite3.Connection, path: Path) -> list[Problem]:
    found = [
        Problem(_SPOILT_GAME.fill(path=path, game=game, begun=begun))
        for table in spoilt_games(connection)
        for game, begun in connection.execute(_BEGUN, [table])
    ]
    has_progress = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'progress'")
    if has_progress.fetchone() and (spoilt := held_progress(connection).spoilt):
        found.append(Problem(_SPOILT_PROGRESS.fill(path=path, count=len(spoilt))))
    return found


def is_json(cell: str) -> bool:
    with contextlib.suppress(ValueError, TypeError, RecursionError):
        return json.loads(cell) is not None
    return False


def damage_in_files(data: Path) -> list[Problem]:
    found: list[Problem] = []
    for game in map(find_game, game_names()):
        with contextlib.suppress(OSError):  # the backup names a folder that it cannot list
            found += _damage_in_sets(game, data)
        for path, megabytes, _ in _lists(game, data):
            found += _damage_in_list(path, megabytes)
    return found + damaged_jobs(data)


def doubts_about_files(data: Path) -> list[Problem]:
    """What damage would explain, but so would a person's own edit."""
    found = []
    for game in map(find_game, game_names()):
        for path, megabytes, card_set in _lists(game, data):
            with contextlib.suppress(InputError, OSError):  # that is damage
                text = decode(read_bytes(path, megabytes))
                if not text and _is_owned_list(path):
                    found.append(Problem(_EMPTY.fill(path=path)))
                elif text and not text.endswith("\n"):
                    found.append(Problem(_UNENDED.fill(path=path)))
                own = sets_folder(game, data) / f"{card_set}.json"
                if _SET_ID.fullmatch(card_set) and not own.exists():
                    found.append(Problem(_NO_SET.fill(path=path, set=own)))
    return found


def _damage_in_sets(game: Game, data: Path) -> list[Problem]:
    sets, errors = all_sets(game, data)
    found, seen = [problem for error in errors for problem in error.problems], set()
    for card_set in sorted(sets, key=lambda it: it.deleted):
        for cells in card_set.cards.values():
            if PHOTO.fullmatch(cell := cells.get("image", "")) and cell not in seen:
                seen.add(cell)
                path, card = sets_folder(game, data) / cell, excerpt(cells.get("name", ""))
                fault = _photo_fault(path, cell)
                # Nobody could put back a photo that only an earlier version names.
                if fault and not (fault is _NO_PHOTO and card_set.deleted):
                    found.append(Problem(fault.fill(path=path, card=card, set=card_set.name)))
    return found


def _photo_fault(path: Path, cell: str) -> Text | None:
    """A photo is named by its content."""
    if not path.exists():
        return _NO_PHOTO
    with contextlib.suppress(InputError):
        if photo_cell(read_bytes(path, MOST_MEGABYTES)) == cell:
            return None
    return _BAD_PHOTO


def _lists(game: Game, data: Path) -> Iterator[tuple[Path, int, str]]:
    """Each deck and owned list, with its limit in megabytes and its set."""
    with contextlib.suppress(OSError):
        for path in saved_decks(game, data).values():
            yield path, DECK_MEGABYTES, set_of(path)
    with contextlib.suppress(OSError):
        for path in sorted(owned_path(game, "", data).parent.glob("*.txt")):
            yield path, OWNED_MEGABYTES, path.stem


def _is_owned_list(path: Path) -> bool:
    return path.parent.parent.name == "owned"


def _damage_in_list(path: Path, megabytes: int) -> list[Problem]:
    try:
        content = read_bytes(path, megabytes)
    except InputError as error:
        return error.problems
    with contextlib.suppress(InputError):
        # Even an empty deck is saved with a line end. An owned list may have nothing at all.
        if "\0" not in decode(content) and (content or _is_owned_list(path)):
            return []
    return [Problem(_DAMAGED.fill(path=path))]
