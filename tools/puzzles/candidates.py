"""Telling which positions are puzzles, and measuring them."""

import math
from dataclasses import dataclass
from typing import Any

from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.formats.game_data.puzzles import played
from fudaba.formats.scenarios import Scenario
from fudaba.play.puzzles.proof import DECISIONS, Decision, first_decision
from fudaba.play.puzzles.worlds import Unprovable
from fudaba.play.record import Setup
from tools.puzzles.self_play import late_positions

FEWEST_OPTIONS = 3
MOST_WORK = 5000  # positions, so that a phone answers at once
_DEALS = 5
_MISSED_BY_GREEDY = 1.5  # as hard as one more choice among about three moves


@dataclass(frozen=True)
class Candidate:
    """`tempting` counts the other first moves that win against some deal but not against all."""

    seed: str
    players: list[dict[str, Any]]
    moves: list[str]
    answer: str
    options: list[str]
    needs: int
    difficulty: float
    missed_by_greedy: bool
    tempting: int
    replies: int
    work: int


def difficulty(decision: Decision) -> float:
    """In bits: how unlikely random moves are to solve it, and more if `greedy` starts wrongly."""
    missed = not decision.attempt(decision.options[0]).forces
    return round(-math.log2(decision.ease.luck) + _MISSED_BY_GREEDY * missed, 1)


def candidates_in(setup: Setup, seed: str) -> list[Candidate]:
    """Of one game of self-play."""
    found, met = [], set()
    for scenario, position in late_positions(setup, seed):
        key = (id(scenario.layouts), *scenario.moves)
        if key in met:
            continue
        met.add(key)
        tempting = _tempting_moves(setup.referee, position)
        try:
            if tempting is not None and (candidate := _proved(scenario, seed, tempting)):
                found.append(candidate)
        except Unprovable:
            continue
    return found


def _proved(scenario: Scenario, seed: str, tempting: int) -> Candidate | None:
    decision = first_decision(scenario.setup, played(scenario).state, most_work=MOST_WORK)
    winning = (it for it in decision.options if decision.attempt(it).forces)
    if (answer := next(winning, None)) is None or next(winning, None) is not None:
        return None
    return Candidate(
        seed,
        [it.zones | it.counts for it in scenario.layouts],
        scenario.moves,
        answer.text,
        sorted(it.text for it in decision.options),
        decision.ease.needs,
        difficulty(decision),
        answer is not decision.options[0],
        tempting,
        len(decision.attempt(answer).replies),
        decision.search.work,
    )


def _tempting_moves(referee: AnyReferee, position: Any) -> int | None:
    """None if a few deals, played with all cards showing, make a single answer unlikely."""
    seat, options = position.to_move, referee.options(position)
    if len(options) < FEWEST_OPTIONS:
        return None
    position.chance = chance = quick_chance(0)
    always = [it for it in options if _wins_after(referee, position, it, seat, DECISIONS)]
    if not always or len(always) == len(options) > FEWEST_OPTIONS:
        return None
    once = len(always)
    sampler = referee.sampler(referee.view(position, seat, options))
    for _ in range(_DEALS):
        dealt = sampler.deal(chance)
        always = [it for it in always if _wins_after(referee, dealt, it, seat, DECISIONS)]
    return once - 1 if 1 <= len(always) <= 2 else None


def _wins_after(referee: AnyReferee, position: Any, move: Move, seat: int, left: int) -> bool:
    left -= position.to_move == seat
    position = position.copy()
    referee.apply(position, move)
    if position.result is not None:
        return bool(position.result.winner == seat)
    own: bool = position.to_move == seat
    if own and not left:
        return False
    for option in referee.options(position):
        if _wins_after(referee, position, option, seat, left) == own:
            return own
    return not own
