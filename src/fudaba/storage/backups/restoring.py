"""Merging a backup into a data folder: first a plan of what would change, and then the saving."""

import contextlib
import sqlite3
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError
from fudaba.formats.archives import Archive
from fudaba.formats.disk import read_bytes, write_bytes
from fudaba.storage import lab_jobs
from fudaba.storage.backups.game_merge import GameMerge, HeldGames
from fudaba.storage.backups.progress_merge import ProgressMerge
from fudaba.storage.backups.reading import BackupContents
from fudaba.storage.merging.holdings import HeldList, Holdings, holdings_in, set_aside
from fudaba.storage.merging.lineage import fingerprint, read_lineage
from fudaba.storage.merging.lists import Arriving, merge_decks, merge_owned, moved
from fudaba.storage.merging.merge import Merge, Step
from fudaba.storage.merging.sets import SetMerge
from fudaba.storage.sets import pictures

_PHOTOS = tr("Photos that are added: {count}")
_REPORTS = tr("Lab reports that are added: {count}")
_DAMAGED_GAMES = tr("Games that are damaged in the backup, and are left out: {count}")
_DAMAGED_PROGRESS = tr(
    "Entries of progress that are damaged in the backup, and are left out: {count}"
)


@dataclass
class Restore:
    """Run the `copies`, then carry out `files`, and then `write` to the database.

    So no set names a photo that has not come yet.
    """

    copies: list[Step]
    files: Merge
    games: GameMerge
    progress: ProgressMerge
    changes: list[Text]
    problems: list[Text]

    @property
    def unchanged(self) -> int:
        return self.files.unchanged + self.games.unchanged

    def write(self, database: sqlite3.Connection) -> None:
        """A finished game and its result arrive together. Raises InputError."""
        self.games.write(database)
        self.progress.write(database)

    def fingerprint(self) -> str:
        """Names what a preview said, so that saving can tell whether it still holds."""
        return fingerprint([line.en for line in self.changes])


def plan_restore(
    backup: BackupContents, data: Path, games: HeldGames, *, take_older: bool = False
) -> Restore:
    """Nothing is written. Raises InputError."""
    files = Merge(data, read_lineage(data), take_older)
    for theirs in backup.holdings:
        _merge_holdings(files, backup, theirs)
    photos = [name for name in backup.photos if not _has_photo(data, name)]
    reports = [name for name in backup.reports if not _has_report(data / name)]
    merged = GameMerge(games, backup.games)
    progress = ProgressMerge(games.progress, backup.games.progress)
    added = _counted({_PHOTOS: len(photos), _REPORTS: len(reports)})
    damaged = _counted({_DAMAGED_GAMES: merged.damaged, _DAMAGED_PROGRESS: progress.damaged})
    return Restore(
        [partial(_copy, backup.archive, name, data) for name in photos + reports],
        files,
        merged,
        progress,
        [*files.changes, *merged.changes(), *progress.changes(), *added],
        backup.problems + damaged,
    )


def _counted(lines: dict[Text, int]) -> list[Text]:
    return [line.fill(count=count) for line, count in lines.items() if count]


def _merge_holdings(merge: Merge, backup: BackupContents, theirs: Holdings) -> None:
    mine = holdings_in(theirs.game, merge.data, theirs.sets)
    sets = SetMerge(merge, mine, theirs, backup.lineage)
    sets.plan(backup.archive.read)
    homes = mine.sets | sets.homes

    def arriving(listed: HeldList) -> Arriving:
        home = homes.get(listed.home)
        here = moved(listed, home) if home and home != theirs.sets.get(listed.home) else listed
        return Arriving(here, listed.history(backup.lineage))

    merge_decks(merge, mine, [arriving(deck) for deck in theirs.decks])
    for counts in theirs.owned:
        if not counts.home or counts.home in homes:  # counts of no known cards say nothing
            merge_owned(merge, mine, arriving(counts), homes.get(counts.home))


def _has_photo(data: Path, name: str) -> bool:
    with contextlib.suppress(InputError):
        if (data / name).exists():
            photo = read_bytes(data / name, pictures.MOST_MEGABYTES)
            return name.endswith(pictures.photo_cell(photo))
    return False


def _has_report(path: Path) -> bool:
    with contextlib.suppress(InputError):
        return not lab_jobs.is_damaged_job(read_bytes(path, lab_jobs.MOST_MEGABYTES))
    return False


def _copy(archive: Archive, name: str, data: Path) -> None:
    if name.endswith(".zip"):
        set_aside(data / name)
    write_bytes(data / name, archive.read(name, lab_jobs.MOST_MEGABYTES), make_folder=True)
