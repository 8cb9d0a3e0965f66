"""The rating, for imagined players whose strength is known."""

import random
import statistics

import pytest

from fudaba.app.progress.rating import FIRST_RATING, PROVISIONAL_GAMES, ratings_after
from fudaba.app.progress.summary import MOST_POINTS, summarise
from tests.app.progress.games import result

RIVALS = range(950, 1800, 120)


def ratings_of(strengths, seed):
    """One game at each strength, against one of the three nearest rivals, won at Elo's odds."""
    chance, results = random.Random(seed), []
    for number, strength in enumerate(strengths):
        rival = chance.choice(sorted(RIVALS, key=lambda it: abs(it - strength))[:3])
        won = chance.random() < 1 / (1 + 10 ** ((rival - strength) / 400))
        results.append(result(number, "win" if won else "loss", rival))
    return ratings_after(results)


@pytest.mark.slow
@pytest.mark.parametrize("strength", [900, 1400, 1800])
def test_a_player_of_known_strength_converges_to_it(strength):
    runs = [ratings_of([strength] * 100, seed) for seed in range(30)]
    early, late = ([it[games - 1] - strength for it in runs] for games in (30, 100))
    assert abs(statistics.mean(early)) < 60
    assert abs(statistics.mean(late)) < 25
    assert statistics.pstdev(late) < 65


@pytest.mark.slow
def test_the_rating_follows_a_player_who_improves_after_hundreds_of_games():
    runs = [ratings_of([1200] * 500 + [1500] * 100, seed) for seed in range(6)]
    assert abs(statistics.mean(it[499] for it in runs) - 1200) < 50
    assert abs(statistics.mean(it[-1] for it in runs) - 1500) < 50
    assert all(it[498] != it[499] for it in runs)


def test_a_draw_moves_the_rating_towards_the_rivals():
    lower, same, higher = (
        ratings_after([result(1, "draw", FIRST_RATING + gap)])[0] for gap in (-300, 0, 300)
    )
    assert lower < same == FIRST_RATING < higher


def test_an_unrated_game_changes_nothing_but_the_score():
    rated = [result(1), result(3, "loss")]
    record = summarise([rated[0], result(2, unrated=("hint",)), rated[1]], {})
    assert record["rating"] == summarise(rated, {})["rating"]
    assert record["score"] == {"wins": 2, "losses": 1, "draws": 0}
    last, unrated, first = (it["after"] for it in record["recent"])
    assert unrated is None
    assert last["rating"] == FIRST_RATING + first["change"] + last["change"]


def test_the_first_games_are_provisional_and_set_no_best():
    results = [result(number) for number in range(PROVISIONAL_GAMES)]
    before, after = summarise(results[:-1], {}), summarise(results, {})
    assert (before["rating"]["provisional"], before["best"]) == (True, None)
    assert (after["rating"]["provisional"], after["best"]) == (False, after["rating"]["rating"])


def test_a_long_graph_is_thinned_and_ends_at_the_rating():
    record = summarise([result(it, ("win", "loss")[it % 2]) for it in range(MOST_POINTS + 51)], {})
    assert MOST_POINTS / 2 < len(record["graph"]) <= MOST_POINTS
    assert record["graph"][-1]["rating"] == record["rating"]["rating"]
    assert record["graph"][-1]["number"] == MOST_POINTS + 51
