"""What a backup holds. Anyone may have made it, and only these of its files are ever read."""

import contextlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.archives import Archive
from fudaba.formats.disk import MEGABYTE
from fudaba.games import find_game, game_names
from fudaba.storage import lab_jobs
from fudaba.storage.backups.stored_games import BackedUpGames, RefusedDatabaseError, read_games
from fudaba.storage.games import database
from fudaba.storage.merging import lineage
from fudaba.storage.merging.holdings import Holdings, read_holdings
from fudaba.storage.sets import cardsets, pictures

MARK = b"fudaba-backup"  # as the archive's comment
MOST_GAMES_MEGABYTES = 500
MOST_TEXT_MEGABYTES = 200
MOST_TEXTS = 5_000  # sets, their earlier versions, decks and owned lists
MOST_CARDS = 1_000_000  # more than that text has room for, unless they are empty

_DAMAGED = tr("{path} is damaged in the backup, and is left out")
_DAMAGED_GAMES = tr("The backup's games and progress cannot be read, and are left out")
_IN_USE = tr("This folder was zipped while Fudaba was using it, so its latest moves are left out")


@dataclass
class BackupContents:
    """`photos` and `reports` are the names of sound files, which are read again when wanted."""

    archive: Archive
    lineage: lineage.Lineage
    holdings: list[Holdings] = field(default_factory=list)
    games: BackedUpGames = field(default_factory=BackedUpGames)
    photos: list[str] = field(default_factory=list)
    reports: list[str] = field(default_factory=list)
    problems: list[Text] = field(default_factory=list)


def open_backup(file: IO[bytes]) -> Archive:
    """Raises InputError, for one that is past a limit too."""
    if not is_backup(file):
        raise bad_input("This is not a backup of Fudaba's")
    archive = _as_archive(file)
    _require_few(archive, _texts_in(archive))
    return archive


def is_backup(file: IO[bytes]) -> bool:
    """Raises InputError unless it is a ZIP file."""
    archive = _as_archive(file)
    return bool(archive.sizes) or archive.comment == MARK


def _as_archive(file: IO[bytes]) -> Archive:
    game = f"(?:{'|'.join(game_names())})"
    texts = rf"sets/{game}/[0-9a-f]{{12}}\.json|(?:decks|owned)/{game}/[^/]+\.txt"
    others = rf"sets/{game}/{pictures.PHOTO.pattern}|lab/reports/[0-9a-f]{{32}}\.zip"
    return Archive(file, rf"{texts}|{others}|games\.sqlite(?:-wal)?|lineage\.json")


def _texts_in(archive: Archive) -> list[str]:
    return [name for name in archive.sizes if name.endswith((".json", ".txt")) and "/" in name]


def read_backup(file: IO[bytes]) -> BackupContents:
    """What is damaged is left out, and named in `problems`. Raises InputError."""
    archive = open_backup(file)
    found, names = BackupContents(archive, _lineage_in(archive)), _texts_in(archive)
    if database.NAME in archive.sizes:
        _read_games(found)
    found.holdings = [read_holdings(find_game(it), names, archive.read, {}) for it in game_names()]
    for held in found.holdings:
        for error in held.newer.values():
            raise error
        found.problems += [_DAMAGED.fill(path=excerpt(it)) for it in held.damaged + _unfit(held)]
    for name in archive.sizes:
        if name.endswith((".jpg", ".zip")):
            _check_file(found, name)
    return found


def _require_few(archive: Archive, texts: list[str]) -> None:
    size = sum(archive.sizes[name] for name in texts)
    if len(texts) > MOST_TEXTS or size > MOST_TEXT_MEGABYTES * MEGABYTE:
        raise bad_input(
            "A backup may hold at most {most:,} sets and lists, with {megabytes} MB of text",
            most=MOST_TEXTS,
            megabytes=MOST_TEXT_MEGABYTES,
        )
    if archive.sizes.get(database.NAME, 0) > MOST_GAMES_MEGABYTES * MEGABYTE:
        raise bad_input(
            "A backup may hold at most {megabytes} MB of games", megabytes=MOST_GAMES_MEGABYTES
        )
    if sum(_count_cards(archive, it) for it in texts if it.endswith(".json")) > MOST_CARDS:
        raise bad_input("A backup may hold at most {most:,} cards in all", most=MOST_CARDS)


def _count_cards(archive: Archive, name: str) -> int:
    """Roughly, by their opening braces, since it is reading them that takes time and memory."""
    with contextlib.suppress(InputError):  # it is named as damaged later
        return archive.read(name, cardsets.MOST_MEGABYTES).count(b"{")
    return 0


def _lineage_in(archive: Archive) -> lineage.Lineage:
    try:
        return lineage.Lineage(archive.read(lineage.NAME, lineage.MOST_MEGABYTES))
    except InputError:  # the first release had none
        return lineage.Lineage(b"")


def _read_games(found: BackupContents) -> None:
    try:
        found.games = read_games(found.archive.read(database.NAME, MOST_GAMES_MEGABYTES))
    except RefusedDatabaseError:
        raise
    except InputError:
        found.problems.append(_DAMAGED_GAMES)
    else:
        found.problems += [_IN_USE] if found.archive.sizes.get(f"{database.NAME}-wal") else []


def _unfit(held: Holdings) -> list[str]:
    """Take out the sets that could not be saved, and give their files' names."""
    names = []
    for key, card_set in list(held.sets.items()):
        try:
            # As a deleted one, whose name may be any other's.
            cardsets.check_set(replace(card_set, deleted=True), Path())
        except InputError:
            del held.sets[key]
            names.append(f"sets/{held.game.name}/{key}.json")
    return names


def _check_file(found: BackupContents, name: str) -> None:
    with contextlib.suppress(InputError):
        if name.endswith(".zip"):
            if not lab_jobs.is_damaged_job(found.archive.read(name, lab_jobs.MOST_MEGABYTES)):
                found.reports.append(name)
                return
        elif name.endswith(pictures.photo_cell(found.archive.read(name, pictures.MOST_MEGABYTES))):
            found.photos.append(name)
            return
    found.problems.append(_DAMAGED.fill(path=name))
