"""Keeping a reviewed mistake with its whole game so far, and when it is due to be tried again."""

import contextlib
import hashlib
import sqlite3
from dataclasses import dataclass

import msgspec

from fudaba.core.text.problems import bad_input
from fudaba.formats.saved_games.game_file import dump_cards, dump_start, write_parts
from fudaba.play.coach.hints import MoveAdvice
from fudaba.play.coach.review import Decision, Judgement
from fudaba.play.record import Record
from fudaba.storage.games.queries import DatabaseWrite
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import Practice, PracticeTitle, PuzzleTry

_HOUR = 3600
# The wait before each good answer that is needed. A little short of one day and of three, so that
# a player who comes at about the same hour finds it due.
WAITS = (18 * _HOUR, 66 * _HOUR)


class Mistake(msgspec.Struct):
    """`saved` is a saved game that stops at the decision. The figures are the review's."""

    saved: str
    played: MoveAdvice
    best: MoveAdvice


class _Title(msgspec.Struct):
    decision: int
    cost: float


@dataclass(frozen=True)
class Kept:
    """`due` is None once it has been learnt. Times are in seconds since 1970."""

    key: str
    decision: int
    cost: float
    made: float
    due: float | None

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now


def keep(record: Record, decision: Decision, judged: Judgement) -> list[DatabaseWrite]:
    """Raises InputError, as for a card set that is too large to keep a copy of."""
    game, start = record.setup.game.name, dump_start(record)
    entries = record.entries[: decision.step]
    key = f"practice-{hashlib.sha256(msgspec.json.encode([start, entries])).hexdigest()[:16]}"
    saved = write_parts(start, dump_cards(record.setup), entries)
    try:
        payload = _text(Mistake(saved, judged.played.to_json(), judged.best.to_json()))
        title = _text(_Title(decision.number, judged.cost))
        facts = (
            Practice(game=game, id=key, payload=payload),
            PracticeTitle(game=game, id=key, title=title),
        )
        return [queries.add_once(fact) for fact in facts]
    except ValueError:
        raise bad_input("This position is too large to keep") from None


def _text(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()


def kept_mistakes(database: sqlite3.Connection, game: str) -> list[Kept]:
    """The oldest first, without any that a backup brought damaged."""
    kept: dict[str, Kept] = {}
    for fact in queries.read(database, PracticeTitle, game):
        with contextlib.suppress(ValueError, RecursionError):
            title = msgspec.json.decode(fact.title, type=_Title)
            due = next_due(fact.made, queries.read(database, PuzzleTry, game, fact.id))
            kept.setdefault(fact.id, Kept(fact.id, title.decision, title.cost, fact.made, due))
    return list(kept.values())


def next_due(made: float, tries: list[PuzzleTry]) -> float | None:
    """A poor answer starts the waits again. A good one counts only when it was due."""
    good, due = 0, made + WAITS[0]
    for attempt in tries:
        if not attempt.solved:
            good, due = 0, attempt.made + WAITS[0]
        elif good < len(WAITS) and attempt.made >= due:
            good += 1
            due = attempt.made + WAITS[good] if good < len(WAITS) else due
    return due if good < len(WAITS) else None


def read_mistake(database: sqlite3.Connection, game: str, key: str) -> Mistake:
    """Raises InputError."""
    for fact in queries.read(database, Practice, game, key):
        with contextlib.suppress(ValueError, RecursionError):
            return msgspec.json.decode(fact.payload, type=Mistake)
    raise bad_input("This position has been removed, or is damaged. Choose another from the list")
