"""A compiled class that is marked wrongly for the collector can corrupt the heap."""

import pytest

import fudaba
from fudaba.core.contract.state import position_of
from fudaba.games import game_names

pytestmark = pytest.mark.parametrize("name", game_names())


def start(game, seed):
    return game.start(game.deck("starter-1"), game.deck("starter-2"), seed)


def test_positions_held_at_any_depth_can_be_freed(name):
    """As when an error unwinds a script's recursive search. Python frees deep nests in steps."""
    state = start(fudaba.load(name), 1)
    before = str(state)
    for _ in range(20):
        nest = None
        for _ in range(300):
            nest = [state.copy(), position_of(state).copy(), state.view(0), nest]
    assert str(state) == before
