"""Which puzzle is a day's, and the streak. A day is a date on the player's own calendar."""

from collections.abc import Iterable
from datetime import date
from typing import TypedDict

from fudaba.core.contract.game import Game
from fudaba.formats.game_data.puzzles import Listed, list_puzzles
from fudaba.storage.progress.facts import PuzzleTry

FIRST_DAY = date(2026, 12, 30)
DAILY_PUZZLES = 364  # the first so many, all gentle: whole weeks, so each keeps its weekday


class Streak(TypedDict):
    """Days in a row. `current` stands until a whole day has gone by without a solved puzzle."""

    current: int
    best: int


def puzzle_of(game: Game, day: date) -> Listed:
    daily = list_puzzles(game)[:DAILY_PUZZLES]
    return daily[(day - FIRST_DAY).days % len(daily)]


def counts(attempt: PuzzleTry) -> bool:
    """Wrong tries before it do no harm, but seeing the answer does."""
    return attempt.solved and not attempt.helped


def streak_of(tries: Iterable[PuzzleTry], today: date) -> Streak:
    """The daily puzzle of any game keeps it going."""
    days = {date.fromisoformat(it.day).toordinal() for it in tries if it.daily and counts(it)}
    ending_on: dict[int, int] = {}
    for day in sorted(days):
        ending_on[day] = ending_on.get(day - 1, 0) + 1
    now = today.toordinal()
    current = ending_on.get(now) or ending_on.get(now - 1, 0)
    return {"current": current, "best": max(ending_on.values(), default=0)}
