"""Lasting changes end when their duration says, in whatever order they were made."""

import pickle
from itertools import product

import pytest

from fudaba.core.effects.changes import has_word, in_order
from fudaba.core.effects.clauses import NEXT_ROUND, THIS_ROUND, THIS_TURN, WHOLE_GAME, WORKED_OUT
from fudaba.core.effects.piles import Piles

KINDS = [THIS_ROUND, THIS_TURN, NEXT_ROUND, WHOLE_GAME, WORKED_OUT]


def changed(durations):
    """Each change's amount is its place, and only the second has a word."""
    piles = Piles([], [], [])
    for place, lasts in enumerate(durations):
        piles.add_change("soul", place, lasts, "dark" if place == 1 else "")
    return piles


def left(last):
    return [(it.amount, it.lasts) for it in in_order(last)]


def test_time_ends_just_the_changes_that_are_due():
    same = {it: it for it in KINDS}
    outcomes = {
        Piles.end_turn: same | {THIS_TURN: None},
        Piles.forget_worked_out: same | {WORKED_OUT: None},
        Piles.start_next_round: {NEXT_ROUND: THIS_ROUND, WHOLE_GAME: WHOLE_GAME},
    }
    for durations, (step, becomes) in product(product(KINDS, repeat=4), outcomes.items()):
        piles = changed(durations)
        shared = piles.last_change
        step(piles)
        expected = [(at, becomes.get(it)) for at, it in enumerate(durations)]
        assert left(piles.last_change) == [it for it in expected if it[1] is not None]
        assert has_word(piles.last_change) == (expected[1][1] is not None)
        assert left(shared) == list(enumerate(durations))


@pytest.mark.slow
def test_the_changes_of_a_very_long_game_can_be_pickled():
    last = changed([WHOLE_GAME] * 5000).last_change
    assert left(pickle.loads(pickle.dumps(last))) == left(last)
