"""What a seat has watched go into a hidden zone stays known, to its view and to `imagine`."""

from fudaba.core.contract.chance import quick_chance
from tests.games.support import arranged, report, scenario_setup

OTHER = {"characters": [2]}


def imagined(record, viewer=1, seat=0):
    referee, chance = record.setup.referee, quick_chance(0)
    sampler = referee.sampler(record.state.view(viewer))
    return [referee.report(sampler.deal(chance))["players"][seat] for _ in range(30)]


def test_recovered_cards_stay_under_the_deck():
    player = {"characters": [1], "hand": [44], "deck": [11, 14], "trash": [12, 13]}
    record = arranged(scenario_setup("dk"), player, OTHER, ["support 44"])
    bottom = report(record.setup, record.state)["players"][0]["deck"][2:]
    assert sorted(bottom) == ["12", "13"]
    for viewer in (0, 1, None):
        guesses = imagined(record, viewer)
        assert all(guess["deck"][2:] == bottom for guess in guesses)
        assert len({guess["deck"][0] for guess in guesses}) > 1


def test_a_recovered_card_is_known_in_hand_until_it_is_played():
    player = {"characters": [1], "hand": [44, 41], "deck": [11], "trash": [58]}
    other = {**OTHER, "hand": [58, 58]}
    moves = ["support 44", "support 58", "support 41"]
    record = arranged(scenario_setup("dk"), player, other, moves)
    assert all("58" in guess["hand"] for guess in imagined(record))
    assert not all("11" in guess["hand"] for guess in imagined(record))
    record.play("support 58")
    record.play("support 58")
    assert record.state.view(1).board()["players"][0]["hand"] == []


def test_a_recovered_card_that_is_lost_again_is_forgotten():
    player = {"characters": [1], "hand": [44], "deck": [11], "trash": [12]}
    other = {**OTHER, "hand": [42]}
    record = arranged(scenario_setup("dk"), player, other, ["support 44", "support 42"])
    assert all(guess["deck"] == guess["hand"] == [] for guess in imagined(record))


def test_character_order_is_secret_until_it_has_gone_by():
    player, setup = {"characters": [1, 7, 3]}, scenario_setup("dk")
    early = arranged(setup, player, OTHER)
    assert all(guess["characters"] == ["7", "3"] for guess in imagined(early, viewer=0))
    assert len({tuple(guess["characters"]) for guess in imagined(early)}) > 5
    late = arranged(setup, player, OTHER, ["pass"] * 6)
    assert all(guess["characters"] == ["7", "3"] for guess in imagined(late))


def test_a_shuffled_pile_is_known_only_as_a_set_even_to_its_owner():
    setup = scenario_setup("dk", recycle="shuffle")
    record = arranged(setup, {"characters": [1, 7, 3]}, OTHER, ["pass"] * 6)
    one, other = report(setup, record.state)["players"][0]["characters"]
    for viewer in (0, 1):
        orders = {tuple(guess["characters"]) for guess in imagined(record, viewer)}
        assert orders == {(one, other), (other, one)}


def test_a_shown_side_deck_card_stays_in_the_side_deck():
    player = {"characters": [7], "side": [41, 42, 43]}
    record = arranged(scenario_setup("dk"), player, {"characters": [8], "side": [11]})
    shown = next(event for event in record.state.view(1).told if event.kind == "show")
    assert all(shown.cards[0].number in guess["side"] for guess in imagined(record))


def test_recover_and_discard_pick_at_random():
    setup, cards = scenario_setup("dk"), [11, 12, 13]
    player = {"characters": [1], "hand": [44], "trash": cards}
    other = {**OTHER, "hand": [45]}
    left = set()
    for seed in range(60):
        holding = {**player, "hand": [44, *cards]}
        record = arranged(setup, holding, other, ["support 44", "support 45"], seed)
        after = report(setup, record.state)["players"][0]
        left.add((*{"11", "12", "13"} - set(after["deck"]), *after["hand"]))
    assert len(left) == 9
