"""What the levels can do. Everything is seeded, so each figure is the same on any machine."""

import itertools

import pytest

from fudaba.bots import make_bot
from fudaba.core.contract.state import deal
from tests.bots.endgames import endgames
from tests.games.examples import WITH_EFFECTS
from tests.games.support import moments, setup_of, starters

# A very small game leaves a search too little to gain; test_bots.py holds for every game.
pytestmark = pytest.mark.parametrize("name", WITH_EFFECTS)


def score(name, bot, other, pairs):
    setup, total = setup_of(name), 0
    pairings = itertools.cycle(itertools.permutations(starters(setup), 2))
    for seed, decks in zip(range(pairs), pairings, strict=False):
        for seat in (0, 1):
            state = deal(setup.referee, list(decks), seed)
            bots = [make_bot(it, setup.referee, seed) for it in (bot, other)]
            while (mover := state.to_move) is not None:
                state.play(bots[mover != seat].choose(state.view(mover)))
            total += {seat: 1, None: 0.5}.get(state.result.winner, 0)
    return total / (2 * pairs)


@pytest.mark.slow
def test_hard_finds_a_best_move_in_endgames_that_a_solver_settles(name):
    def solves(bot, endgame):
        referee, view, best = endgame
        return make_bot(bot, referee, 0).choose(view) in best

    found = list(itertools.islice(endgames(name), 250))
    tricky = [it for it in found if not solves("greedy", it)]
    assert tricky
    for group in (found[:60], tricky):
        assert sum(solves("hard", it) for it in group) >= 0.95 * len(group)


@pytest.mark.slow
def test_normal_beats_greedy(name):
    assert score(name, "normal", "greedy", 12) > 0.6


@pytest.mark.slow
def test_easy_is_weaker_than_greedy_and_stronger_than_random(name):
    assert 0.2 < score(name, "easy", "greedy", 96) < 0.5
    assert score(name, "easy", "random", 24) > 0.6


def test_easy_slips_but_never_throws_the_game_away_at_once(name):
    slips = 0
    for seed, record in enumerate(moments(name, 3)):
        state, referee = record.state, record.setup.referee
        if state.result is None:
            view, lost = state.view(state.to_move), []
            moves = [make_bot(bot, referee, seed).choose(view) for bot in ("greedy", "easy:2")]
            slips += moves[0] != moves[1]
            for move in moves:
                after = state.copy()
                after.play(move)
                lost.append(after.result is not None and after.result.winner == 1 - view.seat)
            assert lost[0] or not lost[1]
    assert slips > 10
