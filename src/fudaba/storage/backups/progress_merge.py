"""Merging a backup's progress into what is here, which is a union of their facts."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field

from fudaba.core.text.messages import Text, tr
from fudaba.games import game_names
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import (
    Aid,
    Fact,
    Practice,
    PracticeDropped,
    PracticeTitle,
    PuzzleTry,
    Result,
)

_RESULTS = tr("Results that are added to your record: {count}")
_RIVALS = tr("Rivals who are beaten in the backup, and not yet here: {count}")
_AIDS = tr("Games in which the backup notes a hint, a take-back or an adjustment: {count}")
_PUZZLES = tr("Tries at puzzles that are added, with their days for the streak: {count}")
_PRACTICE = tr("Positions to practise that are added: {count}")
_DROPPED = tr("Positions to practise that were removed in the backup: {count}")
_SPOILT = tr("Damaged entries of your progress that are mended, or else cleared: {count}")


@dataclass
class HeldProgress:
    """`facts` are digests, and `spoilt` the numbers of damaged rows."""

    facts: set[str] = field(default_factory=set)
    spoilt: list[int] = field(default_factory=list)
    beaten: set[tuple[str, str]] = field(default_factory=set)  # games and rivals
    dropped: set[tuple[str, str]] = field(default_factory=set)  # games and positions

    def lacks(self, fact: Fact, text: str) -> bool:
        is_dropped = isinstance(fact, queries.DROPPABLE) and (fact.game, fact.id) in self.dropped
        return not is_dropped and queries.digest_of(text) not in self.facts


@dataclass
class BackedUpProgress:
    """Each fact is under its text, by which its row is named."""

    facts: dict[str, Fact] = field(default_factory=dict)
    damaged: int = 0


def held_progress(database: sqlite3.Connection) -> HeldProgress:
    held = HeldProgress()
    for number, text, fact in _rows(database):
        if fact is None:
            held.spoilt.append(number)
        else:
            held.facts.add(queries.digest_of(text))
            held.beaten |= _beaten_in(fact)
            if isinstance(fact, PracticeDropped):
                held.dropped.add((fact.game, fact.id))
    return held


def backed_up_progress(database: sqlite3.Connection) -> BackedUpProgress:
    found, games = BackedUpProgress(), game_names()
    for _, text, fact in _rows(database):
        if fact is None or fact.game not in games:
            found.damaged += 1
        else:
            found.facts[text] = fact
    return found


def _rows(database: sqlite3.Connection) -> Iterator[tuple[int, str, Fact | None]]:
    database.text_factory = lambda cell: cell.decode(errors="replace")
    for number, *row in database.execute("SELECT rowid, * FROM progress"):
        digest, *_, text = row
        fact = queries.sound_fact(digest, text)
        yield number, text, fact if fact and queries.row_of(fact, text) == tuple(row) else None


def _beaten_in(fact: Fact) -> set[tuple[str, str]]:
    return {(fact.game, fact.opponent)} if isinstance(fact, Result) and fact.beats_rival else set()


class ProgressMerge:
    def __init__(self, mine: HeldProgress, theirs: BackedUpProgress) -> None:
        self._mine, self.damaged = mine, theirs.damaged
        self._taken = {text: it for text, it in theirs.facts.items() if mine.lacks(it, text)}

    def changes(self) -> list[Text]:
        taken = self._taken.values()

        def ids(kind: type[Fact]) -> list[str]:
            return [it.id for it in taken if isinstance(it, kind)]

        counts = {
            _RESULTS: len(ids(Result)),
            _RIVALS: len({rival for it in taken for rival in _beaten_in(it)} - self._mine.beaten),
            _AIDS: len({*ids(Aid)} - {*ids(Result)}),
            _PUZZLES: len(ids(PuzzleTry)),
            _PRACTICE: len({*ids(Practice), *ids(PracticeTitle)}),
            _DROPPED: len({*ids(PracticeDropped)}),
            _SPOILT: len(self._mine.spoilt),
        }
        return [line.fill(count=count) for line, count in counts.items() if count]

    def write(self, database: sqlite3.Connection) -> None:
        spoilt = [(number,) for number in self._mine.spoilt]
        database.executemany("DELETE FROM progress WHERE rowid = ?", spoilt)
        for text, fact in self._taken.items():
            queries.store(database, fact, text)
