"""The estimates that hints and reviews rest on."""

import random
import statistics

import pytest

from fudaba.bots.analysis import analyse
from fudaba.core.contract.state import deal
from tests.bots.test_bots import PUZZLES, a_real_choice
from tests.games.support import (
    GAMES,
    arranged,
    facts_of,
    moments,
    released_setup,
    scenario_setup,
    setup_of,
    starters,
    walk,
)
from tests.games.test_secrecy import disguised

each_game = pytest.mark.parametrize("name", GAMES)


def analysis_of(record, games, seed=0, **more):
    state = record.state
    return analyse(record.setup.referee, state.view(state.to_move), seed, games, **more)


def figures(analysis):
    return [(it.move, it.chance, it.error, it.gap_error, it.reply) for it in analysis.estimates]


@each_game
def test_every_option_gets_an_estimate_best_first(name):
    setup = released_setup(name)
    record = next(it for it in walk(setup, starters(setup)[:2], 0) if len(it.state.options()) > 2)
    analysis = analysis_of(record, 20)
    assert sorted(str(it.move) for it in analysis.estimates) == sorted(
        map(str, record.state.options())
    )
    chances = [it.chance for it in analysis.estimates]
    assert chances == sorted(chances, reverse=True)
    assert 15 <= analysis.games <= 20  # fewer than were asked for, since these games are long
    assert not analysis.cut_short
    for it in analysis.estimates:
        assert analysis.of(str(it.move)) is it
        assert it.gap == pytest.approx(analysis.best.chance - it.chance)
        assert it.error > 0
    assert any(it.reply for it in analysis.estimates)


@each_game
def test_an_analysis_keeps_to_the_options_asked_for_and_to_the_time(name):
    record = a_real_choice(name)
    some = record.state.options()[-2:]
    analysis = analysis_of(record, 10**6, out_of_time=lambda: True, only=some)
    assert {it.move for it in analysis.estimates} == set(some)
    assert analysis.cut_short
    assert 0 < analysis.games <= 100


@pytest.mark.parametrize(("name", "puzzle"), PUZZLES)
def test_a_puzzles_answer_comes_first(name, puzzle):
    first, second, moves, right = facts_of(name).PUZZLES[puzzle]
    record = arranged(scenario_setup(name, open_lists=True), first, second, moves)
    analysis = analysis_of(record, 40)
    assert max(analysis.of(move).chance for move in right) == analysis.best.chance


@each_game
@pytest.mark.slow
def test_the_errors_match_the_scatter_between_seeds(name):
    record = a_real_choice(name)
    one, other = pair = record.state.options()[:2]
    runs = [analysis_of(record, 150, seed, only=pair) for seed in range(40)]
    scatter = statistics.stdev(run.of(one).chance for run in runs)
    assert 0.6 < scatter / statistics.mean(run.of(one).error for run in runs) < 1.5
    scatter = statistics.stdev(run.of(one).chance - run.of(other).chance for run in runs)
    assert 0.6 < scatter / statistics.mean(run.estimates[1].gap_error for run in runs) < 1.5


@each_game
def test_hidden_cards_do_not_change_an_analysis(name):
    chance = random.Random(0)
    for record in moments(name, 97):
        if (seat := record.state.to_move) is not None:
            views = [record.state.view(seat), disguised(record, seat, chance).view(seat)]
            one, other = (figures(analyse(record.setup.referee, it, 0, 6)) for it in views)
            assert one == other


@each_game
@pytest.mark.slow
def test_an_unknown_opponent_is_not_taken_for_a_pushover(name):
    setup, chances = setup_of(name), []
    for seed, deck in enumerate(starters(setup) * 6):
        state = deal(setup.referee, [deck, deck], seed)
        view = state.view(state.to_move)
        chances.append(analyse(setup.referee, view, seed, 50, only=view.options()[:1]).best.chance)
    assert 0.3 < statistics.mean(chances) < 0.72
