"""Storing facts and reading them. A row is named by the hash of its fact, which shows damage."""

import contextlib
import hashlib
import itertools
import math
import sqlite3
import time
from collections import defaultdict
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from fudaba.storage.games.queries import DatabaseWrite
from fudaba.storage.progress.facts import (
    LATEST,
    Aid,
    AnyFact,
    Ending,
    Fact,
    Practice,
    PracticeDropped,
    PracticeTitle,
    Result,
    Unrated,
)

F = TypeVar("F", bound=Fact)

DROPPABLE = Practice, PracticeTitle

_DECODER = msgspec.json.Decoder(AnyFact)
_LATEST_ORDER = "SELECT max(place) FROM progress WHERE place BETWEEN 0 AND ?"


def add(fact: Fact) -> DatabaseWrite:
    """Raises ValueError for one that could not be read back."""
    _DECODER.decode(msgspec.json.encode(fact))

    def write(database: sqlite3.Connection) -> None:
        (before,) = database.execute(_LATEST_ORDER, (LATEST,)).fetchone()
        now = min(max(time.time(), 0), LATEST)
        # A larger step would run ahead of the clock, and so of another device's later facts.
        dated = replace(fact, made=now, order=max(now, math.nextafter(before or 0, LATEST)))
        store(database, dated, msgspec.json.encode(dated).decode())

    return write


def add_once(fact: Fact) -> DatabaseWrite:
    """Unless there is one of its kind with its id."""
    write = add(fact)
    return lambda database: read(database, type(fact), fact.game, fact.id) or write(database)


def store(database: sqlite3.Connection, fact: Fact, text: str) -> None:
    if isinstance(fact, DROPPABLE) and read(database, PracticeDropped, fact.game, fact.id):
        return
    if isinstance(fact, PracticeDropped):
        rows = [(_kind(it), fact.game, fact.id) for it in DROPPABLE]
        database.executemany("DELETE FROM progress WHERE kind = ? AND game = ? AND id = ?", rows)
    database.execute("INSERT OR IGNORE INTO progress VALUES (?, ?, ?, ?, ?, ?)", row_of(fact, text))


def row_of(fact: Fact, text: str) -> tuple[object, ...]:
    return digest_of(text), _kind(type(fact)), fact.game, fact.id, fact.order, text


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def sound_fact(digest: object, text: object) -> AnyFact | None:
    """None if the row is damaged."""
    if isinstance(text, str) and digest_of(text) == digest:
        with contextlib.suppress(ValueError, RecursionError):
            fact: AnyFact = _DECODER.decode(text)
            return fact
    return None


def read(
    database: sqlite3.Connection, kind: type[F], game: str, about: str | None = None
) -> list[F]:
    """The oldest first, without the damaged. With `about`, only those that have that id."""
    which, values = ("", []) if about is None else ("AND id = ?", [about])
    rows = database.execute(
        f"SELECT digest, fact FROM progress WHERE kind = ? AND game = ? {which}"
        " ORDER BY place, digest",
        (_kind(kind), game, *values),
    )
    return [fact for fact in itertools.starmap(sound_fact, rows) if isinstance(fact, kind)]


def last_made(database: sqlite3.Connection) -> float:
    """When the latest fact was, or 0."""
    rows = database.execute("SELECT digest, fact FROM progress ORDER BY place DESC")
    return next((it.made for it in itertools.starmap(sound_fact, rows) if it), 0)


def results(database: sqlite3.Connection, game: str, about: str | None = None) -> list[Result]:
    """As they count, the oldest first."""
    aids = reversed(read(database, Aid, game, about))
    first_hints = {it.id: it.order for it in aids if it.aid == "hint"}
    counted = _once_each(read(database, Result, game, about))
    # The hint may have been on another device, and have arrived only after the end.
    return [
        _unrated_for(it, "hint") if first_hints.get(it.id, LATEST) < it.order else it
        for it in counted
    ]


def rivals_beaten(database: sqlite3.Connection, game: str) -> set[str]:
    return {it.opponent for it in results(database, game) if it.beats_rival}


def _once_each(stored: list[Result]) -> list[Result]:
    """A backup lets one game end twice. Only its first ending is rated.

    Deleting one copy of a game is no loss if another went on from there to its end.
    """
    played, endings = defaultdict[str, list[str]](list), dict[str, set[Ending]]()
    for result in stored:
        played[result.id] += [] if result.deleted else [result.course]
    counted = []
    for result in stored:
        earlier, ending = endings.setdefault(result.id, set()), result.ending
        went_on = (it.startswith(result.course) for it in played[result.id])
        if ending in earlier or (result.deleted and (earlier or any(went_on))):
            continue
        counted.append(_unrated_for(result, "repeat") if earlier else result)
        earlier.add(ending)
    return counted


def _unrated_for(result: Result, reason: Unrated) -> Result:
    return replace(result, unrated=tuple(dict.fromkeys([*result.unrated, reason])))


def _kind(kind: type[Fact]) -> str:
    return str(kind.__struct_config__.tag)
