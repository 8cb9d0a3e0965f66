"""Which tables count in the record, and what each writes to it."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from fudaba.app.tables.seating import Counted, Seating, StoredText, as_text
from fudaba.bots import RIVALS
from fudaba.core.contract.options import settle
from fudaba.formats.game_data.rival_ratings import rival_ratings
from fudaba.play.entries import ADJUST, TAKE_BACK, Entry, kind_of
from fudaba.play.record import Record, Setup
from fudaba.storage.games.queries import DatabaseWrite, entries_of_link, to_text
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import (
    LONGEST_NAME,
    Aid,
    AidKind,
    Ending,
    Outcome,
    Result,
    Unmeasured,
    Unrated,
    course_of,
)
from fudaba.storage.sets.cardsets import SourcedSetup, open_set

_AIDS: dict[str, AidKind] = {TAKE_BACK: "take-back", ADJUST: "adjustment"}


def as_counted(seating: Seating, setup: Setup, data: Path) -> Seating:
    """The seating of a game that goes into the record. Raises InputError."""
    if isinstance(setup, SourcedSetup) and setup.card_set:
        name = as_text(open_set(setup.game, setup.card_set, data).name)
        seating = seating.but(card_set=setup.card_set, set_name=name)
    return seating.but(counted=_counted(setup, [seat.bot for seat in seating.seats]))


def unrated(
    database: sqlite3.Connection, game: str, counted: Counted, token: str, ending: Ending | None
) -> tuple[Unrated, ...]:
    """Why the game at that link is, if it is. A finished one has an `ending`."""
    results = queries.results(database, game, counted.id)
    if own := [it for it in results if it.ending == ending]:
        return own[0].unrated
    course = course_of(entries_of_link(database, token)) if results else ""
    is_repeat = any(not (it.deleted and course.startswith(it.course)) for it in results)
    reasons = _reasons(database, game, counted)
    return (*reasons, "repeat") if is_repeat else reasons


def is_rated(database: sqlite3.Connection, game: str, counted: Counted) -> bool:
    """So far, and leaving other copies of the game aside."""
    return not _reasons(database, game, counted)


def is_under_way(seating: Seating, record: Record) -> bool:
    """From the player's first move to the end, deleting a rated game loses it."""
    has_moved = any(seat in record.deciders for seat in seating.seats_of("host"))
    return has_moved and record.state.result is None


def add_aid(game: str, seating: Seating, aid: AidKind) -> list[DatabaseWrite]:
    if (counted := seating.counted) is None:
        return []

    def write(database: sqlite3.Connection) -> None:
        if aid not in _reasons(database, game, counted):
            queries.add(Aid(game=game, id=counted.id, aid=aid))(database)

    return [write]


def add_entry(seating: Seating, entry: Entry, after: Record) -> list[DatabaseWrite]:
    """What goes to the record in the same transaction as the entry."""
    game, aid, result = after.setup.game.name, _AIDS.get(kind_of(entry)), after.state.result
    steps = len(after.entries)
    return [
        *(add_aid(game, seating, aid) if aid else []),
        *(add_result(game, seating, result.winner, steps, after.entries) if result else []),
    ]


def add_deletion(seating: Seating, record: Record | None) -> list[DatabaseWrite]:
    counted = seating.counted
    if counted is None or record is None or not is_under_way(seating, record):
        return []
    game = record.setup.game.name
    ending: Ending = len(record.entries), "loss"

    def write(database: sqlite3.Connection) -> None:
        if is_rated(database, game, counted):
            _store(database, game, seating, ending, record.entries, deleted=True)

    return [write]


def add_result(
    game: str, seating: Seating, winner: int | None, steps: int, entries: Sequence[Entry] = ()
) -> list[DatabaseWrite]:
    """A friend's guest has no `entries`."""
    ending = steps, outcome_for(seating, winner)
    return [lambda it: _store(it, game, seating, ending, entries)] if seating.counted else []


def outcome_for(seating: Seating, winner: int | None) -> Outcome:
    return "draw" if winner is None else "win" if winner in seating.seats_of("host") else "loss"


def _counted(setup: Setup, bots: Sequence[str | None]) -> Counted | None:
    """None unless one person plays the computer."""
    if len(opponents := [bot for bot in bots if bot is not None]) != 1:
        return None
    ratings = dict(zip(RIVALS, rival_ratings(setup.game), strict=False))
    if (rating := ratings.get(opponents[0])) is None:
        return Counted(unmeasured=("level",))
    unmeasured: list[Unmeasured] = []
    if not isinstance(setup, SourcedSetup) or setup.card_set != "":
        unmeasured.append("set")
    if setup.referee.settings != settle(setup.game.options, {}):
        unmeasured.append("rules")
    return Counted(opponent_rating=None if unmeasured else rating, unmeasured=tuple(unmeasured))


def _reasons(database: sqlite3.Connection, game: str, counted: Counted) -> tuple[Unrated, ...]:
    aids = [it.aid for it in queries.read(database, Aid, game, counted.id)]
    reasons: list[Unrated] = [*counted.unmeasured, *aids]
    return tuple(dict.fromkeys(reasons))


def _store(
    database: sqlite3.Connection,
    game: str,
    seating: Seating,
    ending: Ending,
    entries: Sequence[Entry],
    *,
    deleted: bool = False,
) -> None:
    counted, seat = seating.counted, int(seating.seats_of("host") == (1,))
    assert counted is not None
    chosen, (steps, outcome) = seating.seats[seat].deck, ending
    deck = chosen.name if chosen else StoredText("", "")
    result = Result(
        game=game,
        id=counted.id,
        opponent=_short(seating.seats[1 - seat].bot or ""),
        opponent_rating=counted.opponent_rating,
        deck_en=_short(deck.en),
        deck_ja=_short(deck.ja),
        card_set=_short(seating.set_name),
        outcome=outcome,
        steps=steps,
        deleted=deleted,
        course=course_of(map(to_text, entries)),
        unrated=_reasons(database, game, counted),
    )
    queries.add(result)(database)


def _short(name: str) -> str:
    return as_text(name)[:LONGEST_NAME]
