"""The command that measures the rivals."""

import asyncio

import pytest

import fudaba
from fudaba.lab.execution.workers import Workers
from fudaba.storage.lookup import load_setup
from tools.ladder.matches import Matches, Pairing
from tools.ladder.players import NEWCOMER, fingerprint
from tools.ladder.ratings import Result, fit_ratings


def test_ten_to_one_is_400_points_from_the_anchor():
    results = [Result("b", "a", 110_000, 10 / 11), Result("b", "c", 110_000, 1 / 11)]
    assert fit_ratings(results, "b", 1500) == {"a": 1100, "b": 1500, "c": 1900}


def test_a_longer_match_counts_for_more_and_a_sweep_is_finite():
    results = [Result("a", "b", 1000, 0.5), Result("a", "b", 10, 1.0)]
    assert fit_ratings(results, "b", 0)["a"] == 3  # 511 points to 501
    assert fit_ratings(results[1:], "b", 0)["a"] == 529  # 10.5 to 0.5


@pytest.mark.slow
def test_a_match_goes_on_from_the_games_kept_and_equals_the_lab_s(tmp_path):
    setup, pairing = load_setup("dk", None, {}), Pairing("rival-1", NEWCOMER, 4)
    asyncio.run(Matches(setup, 5, tmp_path).play(pairing, Workers()))
    again = Matches(setup, 5, tmp_path)
    assert (again.played(pairing), Matches(setup, 6, tmp_path).played(pairing)) == (4, 0)
    asyncio.run(again.play(pairing._replace(games=30), Workers()))
    lab = fudaba.match(fudaba.load("dk"), "rival-1", "starter-1", ("rival-1", "greedy"), 30, 12)
    assert list(again.score(pairing)) == [lab["score"], *lab["interval"]]


@pytest.mark.slow
def test_a_fingerprint_changes_with_a_skill_or_a_card_but_not_a_picture(monkeypatch):
    setup = load_setup("dk", None, {})
    before, card = fingerprint(setup, "rival-1"), setup.referee.cards[0]
    card.row["image"] = "other.svg"
    assert fingerprint(setup, "rival-1") == before
    card.row["power"] = 9
    assert (changed := fingerprint(setup, "rival-1")) != before
    skills = [it._replace(lapses=it.lapses + 1) for it in setup.game.rival_skills]
    monkeypatch.setattr(type(setup.game), "rival_skills", skills)
    assert fingerprint(setup, "rival-1") != changed
