"""What a seat can work out: reshuffled cards, running totals and the combos within reach."""

import pytest

from fudaba.core.contract.chance import quick_chance
from tests.games.support import arranged, scenario_setup

BATTLE = ["done"] * 2 + ["pass"] * 8


def imagined(record, viewer=1):
    referee, chance = record.setup.referee, quick_chance(0)
    sampler = referee.sampler(record.state.view(viewer))
    return [referee.report(sampler.deal(chance))["players"][0] for _ in range(40)]


def reshuffled(player, moves):
    return arranged(scenario_setup("musha", deck_out="reshuffle"), player, {}, BATTLE + moves)


def test_a_reshuffled_deck_is_known_but_not_its_order():
    record = reshuffled({"hand": [5], "discard": [1, 2, 3]}, [])
    for viewer in (0, 1, None):
        orders = {"".join(guess["deck"]) for guess in imagined(record, viewer)}
        assert orders == {"123", "132", "213", "231", "312", "321"}


def test_a_card_drawn_from_a_reshuffled_deck_is_one_of_those_cards():
    guesses = imagined(reshuffled({"hand": [5], "discard": [1, 2, 3]}, ["draw 1"]))
    for guess in guesses:
        assert {*guess["hand"], *guess["deck"]} >= {"1", "2", "3"} > set(guess["deck"])
    assert not all("5" in guess["hand"] for guess in guesses)


def test_cards_drawn_before_a_second_reshuffle_are_known_in_hand():
    player, other = {"sortie": [3], "discard": [1, 2]}, {"sortie": [5]}
    losing = ["done", "done", "move 5", "move 3", *["pass"] * 6]
    moves = [*BATTLE, "draw 2", "draw 0", *losing]
    record = arranged(scenario_setup("musha", deck_out="reshuffle"), player, other, moves)
    for guess in imagined(record):
        assert (sorted(guess["hand"]), guess["deck"]) == (["1", "2"], ["3"])


def test_a_stickered_copy_counts_towards_the_imagined_limit():
    player = {"sortie": [1, "1@闇"], "discard": ["1@光"], "hand": [2] * 5, "deck": [2] * 50}
    record = arranged(scenario_setup("musha"), player, {})
    assert not any("1" in guess["hand"] + guess["deck"] for guess in imagined(record))


def board(player, moves, viewer=0, other=None):
    record = arranged(scenario_setup("musha"), player, other or {}, moves)
    return record.state.view(viewer).board()["players"]


def test_running_totals_hold_soul_effects_and_combo():
    moves = ["done", "done", "move 1", "move 52", "move 6", "pass", "move 7"]
    players = board({"sortie": [1, 6, 7, 5]}, moves, None, {"sortie": [52]})
    assert [player["total"] for player in players] == [300 - 300 + 500, 100]


OPEN = ["done", "done"]


@pytest.mark.parametrize(
    ("player", "moves", "reachable"),
    [
        ({"sortie": [1, 6], "hand": [7, 2]}, [], True),
        ({"sortie": [1, 6], "hand": [7]}, [], False),  # M5
        ({"sortie": [1, 6, 2, 3], "hand": [7, 2]}, [], False),  # M4: no free slot
        ({"sortie": [1, 6], "hand": [7, 2]}, ["done"], False),
        ({"sortie": [1, 6], "deck": [7]}, [], False),
        ({"sortie": [1, 6], "hand": ["61@剣"]}, OPEN, True),  # M8
        ({"sortie": [1, 6, 7]}, [*OPEN, "pass"], True),
        ({"sortie": [1, 6, 7]}, [*OPEN, "pass", "pass"], True),
        ({"sortie": [1, 6, 7]}, [*OPEN, "pass", "pass", "pass"], False),  # two areas left
    ],
)
def test_a_combo_is_within_reach_only_if_the_rules_still_allow_it(player, moves, reachable):
    combos = [combo["combo"] for combo in board(player, moves)[0]["combos"]]
    assert combos == (["kindred"] if reachable else [])


def test_only_the_best_of_the_combos_made_is_scoring():
    moves = [*OPEN, "move 11", "pass", "move 12", "pass", "move 13"]
    combos = board({"sortie": [11, 12, 13]}, moves, viewer=1)[0]["combos"]
    found = [
        (combo["combo"], combo["bonus"], combo["placed"], combo["scoring"]) for combo in combos
    ]
    assert found == [("dark", 2000, 3, True), ("kindred", 500, 3, False)]
