"""The chances that the coach states are true ones."""

from statistics import fmean
from types import SimpleNamespace

import pytest

from fudaba.bots.analysis import analyse_start
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.game import Game
from fudaba.core.contract.state import deal, position_of
from fudaba.play.coach import review as reviewing
from fudaba.play.coach.chances import Calibration
from fudaba.play.coach.hints import hint
from fudaba.play.record import Setup
from tests.games.examples import WITH_EFFECTS
from tests.games.support import moments, setup_of, starters, strings_in
from tools.coach_calibration import SOURCES, decks_for, measure

each_game = pytest.mark.parametrize("name", WITH_EFFECTS)


def first_hints(setup, deck, seed, games):
    """The suggested move at each seat's first decision in a mirror."""
    state, told = deal(setup.referee, [deck, deck], seed), {}
    while len(told) < 2:
        seat = state.to_move
        if seat not in told:
            bare = Setup(Game(), setup.referee)
            told[seat] = hint(bare, state.view(seat), seed, games)["options"][0]
        state.play(setup.referee.greedy(position_of(state), state.options()))
    return list(told.values())


@each_game
@pytest.mark.slow
@pytest.mark.parametrize("decks", [slice(4), slice(4, 8)], ids=["starters", "optimised"])
def test_the_seats_of_a_mirror_are_not_both_told_that_they_lead(name, decks):
    setup = setup_of(name)
    told = [
        first_hints(setup, it, seed, 250) for seed, it in enumerate(decks_for(setup)[decks] * 8)
    ]
    assert 0.82 < fmean(one["chance"] + other["chance"] for one, other in told) < 1.18


@each_game
def test_the_margin_covers_the_guess_only_while_there_is_one(name):
    errors = {}
    for shown in (False, True):
        setup = setup_of(name, {"open_lists": shown})
        state = deal(setup.referee, starters(setup)[:2], 0)
        view = state.view(state.to_move)
        assert (setup.referee.sampler(view).guessed_share() == 0) is shown
        calibration = reviewing.calibrate(setup.referee, view, 0, 20)
        errors[shown] = calibration.error(SimpleNamespace(chance=0.5, error=0.005))
    assert errors[True] == 0.005
    assert errors[False] > 0.1


@each_game
@pytest.mark.parametrize("shown", [False, True])
def test_a_game_is_judged_by_its_own_fit(name, shown):
    setup = setup_of(name, {"open_lists": shown})
    view = deal(setup.referee, starters(setup)[:2], 0).view(0)
    assert reviewing.calibrate(setup.referee, view, 0, 4).fit == setup.game.odds_fit


@each_game
@pytest.mark.slow
def test_the_guessed_list_is_a_fair_match_for_the_starters(name):
    setup, shares = setup_of(name), []
    for seed in range(160):
        decks = starters(setup)
        state = deal(setup.referee, [decks[seed % 4], decks[seed // 4 % 4]], seed)
        won, played = analyse_start(setup.referee, state.view(0), seed, 20)
        shares.append(won / played)
    assert 0.2 < fmean(shares) < 0.55


@each_game
def test_a_game_dealt_afresh_has_the_whole_of_both_lists(name):
    def cards_in(position, seat):
        zones = referee.report(position)["players"][seat]
        return sorted(it for it in strings_in(list(zones.values())) if referee.card_in_use(it))

    for record in moments(name, 53):
        referee, real = record.setup.referee, position_of(record.state)
        fresh = referee.sampler(record.state.view(0)).deal_afresh(quick_chance(0))
        assert fresh.result is None
        assert cards_in(fresh, 0) == cards_in(real, 0)
        assert len(cards_in(fresh, 1)) == len(cards_in(real, 1))


@pytest.mark.parametrize("calibration", [Calibration(), Calibration(1, 3), Calibration(0.5, -3)])
def test_calibrating_keeps_the_order_and_what_is_certain(calibration):
    stated = [calibration.chance(SimpleNamespace(chance=it / 50)) for it in range(51)]
    assert (stated[0], stated[-1]) == (0, 1)
    assert stated == sorted(set(stated))


@each_game
@pytest.mark.slow
def test_the_measuring_script_runs(name, monkeypatch):
    monkeypatch.setattr(reviewing, "_FEWEST_TO_CONFIRM", 10)
    games = list(measure(name, 3, "greedy", 4, 0))
    for source in SOURCES:
        assert len(games[0].first[source]) == 2
        told = [it for game in games for it in game.stated[source]]
        assert told
        assert all(0 <= chance <= 1 and score in (0, 0.5, 1) for chance, score in told)
