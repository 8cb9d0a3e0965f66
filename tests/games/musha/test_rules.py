"""The rules that no scenario can express: deck building, the deal and chance."""

# ruff: noqa: N802

import pytest

from fudaba import InputError
from fudaba.core.cards.card import Deck
from fudaba.core.contract.state import deal
from fudaba.core.text.messages import same
from fudaba.play.record import Record
from tests.games.support import arranged, report, scenario_setup

THREE_OF_EACH = [number for number in [*range(1, 10), *range(31, 47)] for _ in range(3)]
NINE = list(range(1, 10))
ONE_BATTLE = ["done"] * 2 + ["pass"] * 8


def deck(cards):
    return Deck(same("test"), {"deck": [str(card) for card in cards]})


def broken(cards, **rules):
    problems = scenario_setup("musha", **rules).referee.deck_problems(deck(cards))
    return [problem.rule for problem in problems]


def stickered(count):
    return [f"{card}@闇" for card in THREE_OF_EACH[:count]] + THREE_OF_EACH[count:]


def deals(cards, games):
    setup = scenario_setup("musha")
    states = [deal(setup.referee, [deck(cards), deck(cards)], seed) for seed in range(games)]
    return [(state, report(setup, state)["players"]) for state in states]


def test_M1_at_least_five_cards():
    assert [broken(THREE_OF_EACH[:size]) for size in (4, 5, 75)] == [["M1"], [], []]


def test_M1_at_most_three_of_one_number():
    assert broken([1, 1, 1, 1, 2]) == ["M1"]


def test_M1_stickers_do_not_make_room_for_a_fourth_copy():
    assert broken([1, 1, "1@闇", "1@光", 2]) == ["M1"]


def test_M1_the_limit_is_by_number_not_by_character():
    assert broken([31, 31, 31, 43, 43, 43]) == []


def test_M1_an_illegal_deck_cannot_start_a_game():
    with pytest.raises(InputError, match=r"4 cards.*M1"):
        Record(scenario_setup("musha"), b"", decks=[deck(NINE), deck(NINE[:4])])


def test_M2_copies_in_a_deck_may_bear_different_stickers():
    assert broken([1, "1@闇", "1@光", 2, 3]) == []


def test_M3_each_draws_five_and_there_is_no_mulligan():
    ((state, players),) = deals(NINE, 1)
    assert [(len(player["hand"]), len(player["deck"])) for player in players] == [(5, 4)] * 2
    hand = players[state.to_move]["hand"]
    assert set(map(str, state.options())) == {"done", *(f"deploy {card}" for card in hand)}


def test_M3_both_decks_are_shuffled_apart():
    dealt = [players for _, players in deals(NINE, 100)]
    for seat in (0, 1):
        assert {players[seat]["deck"][0] for players in dealt} == set(map(str, NINE))
    assert sum(one["deck"] == other["deck"] for one, other in dealt) < 3


def test_M3_a_fair_coin_picks_the_first_turn_player():
    assert 160 < sum(state.to_move for state, _ in deals(NINE, 400)) < 240  # 4 standard deviations


def test_option_min_deck_5():
    assert [broken(NINE[:size], min_deck=5) for size in (4, 5)] == [["M1"], []]


@pytest.mark.parametrize("least", [20, 60])
def test_option_min_deck_any_up_to_60(least):
    found = [broken(THREE_OF_EACH[: least + more], min_deck=least) for more in (-1, 0, 1)]
    assert found == [["M1"], [], []]


def test_option_max_stickers_none():
    assert broken(stickered(75), max_stickers=None) == []


@pytest.mark.parametrize("most", [0, 3])
def test_option_max_stickers_any_number(most):
    assert [broken(stickered(most + more), max_stickers=most) for more in (0, 1)] == [[], ["M2"]]


@pytest.mark.parametrize(
    ("option", "value"),
    [("wins_needed", 0), ("wins_needed", 21), ("min_deck", 61), ("max_stickers", -1)],
)
def test_numbers_outside_an_options_range_are_refused(option, value):
    with pytest.raises(InputError, match=option):
        scenario_setup("musha", **{option: value})


def test_option_deck_out_reshuffle_gives_every_order():
    setup, orders = scenario_setup("musha", deck_out="reshuffle"), set()
    for seed in range(60):
        record = arranged(setup, {"discard": [1, 2, 3]}, {}, ONE_BATTLE, seed)
        orders.add("".join(report(setup, record.state)["players"][0]["deck"]))
    assert orders == {"123", "132", "213", "231", "312", "321"}


def test_the_defaults_are_the_rulebooks():
    assert scenario_setup("musha").referee.settings == {
        "wins_needed": 3,
        "min_deck": 5,
        "max_stickers": None,
        "deploy": "alternate",
        "combos": "best",
        "unit_combo": "any-unit",
        "survivors": "return",
        "deck_out": "play-on",
        "open_lists": False,
    }
