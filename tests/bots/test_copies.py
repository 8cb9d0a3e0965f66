"""Scripts copy bots, and send them to other processes."""

import copy
import pickle

import pytest

from fudaba.bots import make_bot
from tests.games.support import GAMES, moments


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_copied_or_pickled_rival_plays_on_alike(name):
    record = next(it for it in moments(name, 1) if len(it.state.options()) > 1)
    view = record.state.view(record.state.to_move)
    bot = make_bot("rival-3", record.setup.referee, 0)
    bot.choose(view)
    bots = [bot, copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]
    own, *others = ([it.choose(view) for _ in range(3)] for it in bots)
    assert others == [own, own]
