"""A review's work grows with the game's decisions, and not with their square."""

import pytest

from fudaba.bots.analysis import MOVES_A_GAME
from fudaba.core.ai.playout_policy import PlayoutPolicy
from fudaba.core.contract.game import Game
from fudaba.core.contract.referee import Referee, Sampler
from fudaba.core.contract.state import deal
from fudaba.play.coach import review as reviewing
from fudaba.play.record import Setup
from tests.games.support import setup_of, starters


class Counting(Referee):
    """Counts every move that a search makes, in its tree and in its playouts."""

    def __init__(self, real):
        self.real, self.title, self.made = real, real.title, 0

    def options(self, position):
        return self.real.options(position)

    def apply(self, position, move):
        self.made += 1
        self.real.apply(position, move)

    def sampler(self, view):
        referee, sampler = self, self.real.sampler(view)
        policy = sampler.playout_policy()

        class CountingPolicy(PlayoutPolicy):
            suggest, forget, lead = policy.suggest, policy.forget, policy.lead

            def play_out(self, position, most):
                made = policy.play_out(position, most)
                referee.made += made
                return made

        class CountingSampler(Sampler):
            deal, deal_afresh = sampler.deal, sampler.deal_afresh
            guessed_share = sampler.guessed_share

            def playout_policy(self):
                return CountingPolicy()

        return CountingSampler()


@pytest.mark.parametrize(
    ("name", "rules"), [("musha", {"wins_needed": 20}), ("dk", {"deck_size": 100})]
)
def test_a_decision_early_in_a_long_game_keeps_to_its_allowance_of_moves(name, rules, monkeypatch):
    monkeypatch.setattr(reviewing, "_WORTH_A_SECOND_LOOK", 2)
    setup, effort = setup_of(name, rules), 40
    state = deal(setup.referee, starters(setup)[:2], 0)
    counting, options = Counting(setup.referee), state.options()
    reviewing.judge(Setup(Game(), counting), state.view(state.to_move), options[0].text, 0, effort)
    allowance = effort * (len(options) + 0.5) * MOVES_A_GAME  # the half is for judging the guess
    assert allowance <= counting.made < 1.25 * allowance  # the last game is played to its end
