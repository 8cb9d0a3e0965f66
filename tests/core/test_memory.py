"""The compiled engine manages some memory itself, so a slip there would crash or leak."""

import gc
import random
import sys
import tracemalloc

import pytest

import fudaba
from fudaba.core.contract.state import position_of
from fudaba.games import game_names

pytestmark = pytest.mark.parametrize("name", game_names())


def start(game, seed):
    return game.start(game.deck("starter-1"), game.deck("starter-2"), seed)


def play_copy_and_view(state, seed):
    chance = random.Random(seed)
    while options := state.options():
        state.copy().play(options[0])
        state.play(chance.choice(options))
        if chance.random() < 0.1:
            state.view(0).board()


def test_playing_leaves_memory_and_references_where_they_were(name):
    game = fudaba.load(name)
    first = start(game, 1)
    cards = game._setup.referee.cards

    def after(games):
        for seed in range(games):
            play_copy_and_view(first.copy(), seed % 5)
        gc.collect()
        return tracemalloc.get_traced_memory()[0], [sys.getrefcount(card) for card in cards]

    tracemalloc.start()
    try:
        (memory, references), (later_memory, later_references) = after(10), after(30)
    finally:
        tracemalloc.stop()
    assert later_references == references
    assert later_memory - memory < 40_000  # one empty list lost at each move would be 80,000


def test_games_that_the_collector_frees_do_not_disturb_later_ones(name):
    game = fudaba.load(name)
    first = start(game, 1)

    def ending():
        state = first.copy()
        play_copy_and_view(state, 1)
        return str(state)

    expected = ending()
    for _ in range(3):
        ring = [first.copy() for _ in range(20)]
        ring += [ring, fudaba.load(name)]
        del ring
        gc.collect()
        assert ending() == expected


def test_positions_held_at_any_depth_can_be_freed(name):
    """As when an error unwinds a script's recursive search. Python frees deep nests in steps."""
    state = start(fudaba.load(name), 1)
    before = str(state)
    for _ in range(20):
        nest = None
        for _ in range(300):
            nest = [state.copy(), position_of(state).copy(), state.view(0), nest]
    assert str(state) == before
