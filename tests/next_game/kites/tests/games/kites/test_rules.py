# ruff: noqa: N802 - a test is named after its rule
import pytest

from fudaba import IllegalMove
from fudaba.core.contract.state import deal
from tests.games.support import arranged, report, setup_of, starters

KITES = setup_of("kites")
PLAYERS = {"hand": [3, 9], "deck": [1, 2, 4]}, {"hand": [3, 5]}


def after(*moves, setup=KITES):
    return arranged(setup, *PLAYERS, moves).state


def test_K1_nine_cards_and_two_copies():
    deck = starters(KITES)[0].with_section("deck", KITES.referee.pile(["1"] * 3))
    assert [problem.rule for problem in KITES.referee.deck_problems(deck)] == ["K1", "K1"]


def test_K2_three_cards_and_a_coin():
    states = [deal(KITES.referee, starters(KITES)[:2], seed) for seed in range(9)]
    assert {state.to_move for state in states} == {0, 1}
    assert [len(player["hand"]) for player in report(KITES, states[0])["players"]] == [3, 3]


def test_K3_level_is_not_higher():
    with pytest.raises(IllegalMove, match="outfly"):
        after("fly 3", "fly 3")


def test_K4_yielding_scores_and_refills():
    state = after("fly 3", "fly 5", "fly 9", "yield")
    first = report(KITES, state)["players"][0]
    assert (first["points"], first["hand"], state.to_move) == (4, ["1", "2", "4"], 1)


def test_K5_equal_scores_draw():
    moves = ["fly 3", "yield", "fly 3", "yield", "fly 9", "yield", "fly 5", "yield"]
    assert after(*moves, setup=setup_of("kites", {"bouts": 4})).result.winner is None


def test_option_bouts_5_is_the_length_of_a_game():
    assert after(*["yield"] * 4).result is None
    assert after(*["yield"] * 5).result.winner == 1
