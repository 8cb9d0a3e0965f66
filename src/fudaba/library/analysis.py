"""Hints, saved games and reviews, for scripts."""

import operator
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, SupportsIndex

from fudaba.core.contract.chance import GivenSeed, seed_or_secret
from fudaba.core.contract.moves import Move
from fudaba.core.contract.state import State, origin_of, position_of, seat_number
from fudaba.core.contract.view import View
from fudaba.core.text.problems import bad_input
from fudaba.formats.saved_games.game_file import read_game
from fudaba.library.functions import COMPILED
from fudaba.library.game import Origin
from fudaba.play.coach import hints
from fudaba.play.coach.review import (
    MOST_EFFORT,
    Review,
    default_effort,
    judge,
    report_of,
    reviewable,
)
from fudaba.play.record import Setup
from fudaba.play.saved import saved_game


@dataclass(frozen=True)
class Option:
    """A move with its chance to win. `error` is the standard error of `chance`."""

    move: Move
    chance: float
    error: float
    reasons: list[str]


def hint(view: View, effort: SupportsIndex | None = None, seed: GivenSeed = None) -> list[Option]:
    """Every option of the view, best first. `effort` is imagined games for each of them."""
    if not isinstance(view, View):
        raise TypeError("hint() takes a view, such as state.view(state.to_move)")
    moves = {move.text: move for move in view.options()}
    if not moves:
        raise ValueError("this view's seat has no move to make")
    setup, games = Setup(view._referee.title(), view._referee), _effort(effort) * max(len(moves), 2)
    options = []
    for it in hints.hint(setup, view, seed_or_secret(seed), games)["options"]:
        reasons = [reason["text"]["en"] for reason in it["reasons"]]
        options.append(Option(moves[it["move"]], it["chance"], it["error"], reasons))
    return options


def replay(path: str | os.PathLike[str]) -> State:
    """A saved game at its last position, with the cards that it holds. Raises InputError."""
    saved = read_game(Path(path))
    if (record := saved.record) is None:
        raise bad_input("This game was begun under another version of the rules, and cannot go on")
    referee = saved.setup.referee
    history = [referee.read_move(text) for text in record.moves]
    origin = Origin(saved.setup, record.seed, record.decks, record, saved.seats)
    return State(referee, position_of(record.state).copy(), history, origin)


def review(
    state: State,
    seat: SupportsIndex | None = None,
    effort: SupportsIndex | None = None,
    seed: SupportsIndex = 0,
) -> dict[str, Any]:
    """A finished game's review, as `fudaba review --json` gives it. Raises InputError."""
    if not isinstance(state, State):
        raise TypeError('review() takes a state, such as fudaba.replay("game.json")')
    seats, number = (0, 1) if seat is None else (seat_number(seat),), operator.index(seed)
    record = reviewable(saved_game(origin_of(state).record(state.history)))
    reviews = [Review(record, it, number, _effort(effort)) for it in seats]
    for one in reviews:
        while not one.finished:
            one.judgements.append(judge(record.setup, *one.next_case()))
    return report_of(reviews, number, "en")


def _effort(given: SupportsIndex | None) -> int:
    effort = default_effort(compiled=COMPILED) if given is None else operator.index(given)
    if not 1 <= effort <= MOST_EFFORT:
        raise ValueError(f"effort is from 1 to {MOST_EFFORT:,}, not {effort}")
    return effort
