"""The rules that no scenario can express: deck building, the deal, chance and the long game."""

# ruff: noqa: N802

from collections import Counter

import pytest

from fudaba import InputError
from fudaba.core.cards.card import Deck
from fudaba.core.contract.state import deal
from fudaba.core.text.messages import same
from fudaba.play.record import Record
from tests.games.support import arranged, report, scenario_setup

NUMBERS = [*range(11, 18), *range(21, 30), *range(31, 37), *range(41, 59)]
FOUR_OF_EACH = [number for number in NUMBERS for _ in range(4)]
MAIN = FOUR_OF_EACH[:45]
PILE = [4, 5, 1, 2, 3]
SIDE = [6, 7, 8, 9, 10, *range(41, 51)]
# No.18 has the name of No.11, and No.10 that of No.1.
FIVE_ROCK_TWOS = [*MAIN[:44], 18]
TWO_QUICKS = [1, 10, 2, 3, 4]


def deck(main=MAIN, characters=PILE, side=SIDE):
    sections = {"characters": characters, "deck": main, "side": side}
    return Deck(same("test"), {name: list(map(str, cards)) for name, cards in sections.items()})


def broken(deck, **rules):
    return [problem.rule for problem in scenario_setup("dk", **rules).referee.deck_problems(deck)]


def test_D1_exactly_45_cards():
    assert [broken(deck(FOUR_OF_EACH[:size])) for size in (44, 45, 46)] == [["D1"], [], ["D1"]]


def test_D1_no_characters():
    assert broken(deck([*MAIN[:44], 7])) == ["D1"]


def test_D1_at_most_four_copies():
    assert broken(deck([*MAIN[:44], 11])) == ["D1"]


def test_D1_an_illegal_deck_cannot_start_a_game():
    with pytest.raises(InputError, match=r"44 cards.*D1"):
        Record(scenario_setup("dk"), b"", decks=[deck(), deck(MAIN[:44])])


def test_D2_exactly_five_characters():
    assert broken(deck(characters=PILE[:4])) == broken(deck(characters=[*PILE, 6])) == ["D2"]


def test_D2_all_different():
    assert broken(deck(characters=[1, 2, 3, 4, 1])) == ["D2"]


def test_D2_characters_only():
    assert broken(deck(characters=[1, 2, 3, 4, 11])) == ["D2"]


def test_D2_the_owner_fixes_the_order_and_both_may_field_the_same():
    setup = scenario_setup("dk")
    for seed in range(5):
        players = report(setup, Record(setup, bytes([seed]), decks=[deck(), deck()]).state)
        for player in players["players"]:
            assert [player["character"], *player["characters"]] == ["4", "5", "1", "2", "3"]


@pytest.mark.parametrize(
    "side", [[], SIDE[1:], SIDE[:-1], [*SIDE, 51], [*SIDE, 1], [*SIDE[1:], 51], [*SIDE[:-1], 1]]
)
def test_D3_five_characters_and_ten_others(side):
    assert broken(deck(side=side)) == ["D3"]


def test_D3_no_copy_limit_and_no_share_in_the_others():
    assert broken(deck(side=[1] * 5 + [11] * 10)) == []


def test_D4_hands_start_empty_and_there_is_no_mulligan():
    setup, decks = scenario_setup("dk"), [deck(characters=[1, 2, 3, 4, 5]), deck()]
    state = deal(setup.referee, decks, 0)
    first, second = report(setup, state)["players"]
    assert (len(first["hand"]), len(first["deck"])) == (0, 45)  # H is 0
    assert (len(second["hand"]), len(second["deck"])) == (3, 42)  # H is 3
    assert [str(move) for move in state.options()] == ["pass"]


def test_D4_both_decks_are_shuffled_apart():
    setup, decks = scenario_setup("dk"), [deck(), deck()]
    deals = [report(setup, deal(setup.referee, decks, seed))["players"] for seed in range(100)]
    assert len({tuple(player["deck"]) for players in deals for player in players}) == 200
    for seat in (0, 1):
        assert len({players[seat]["deck"][0] for players in deals}) >= 11  # of 12 kinds


def ties(side, other_side, games=400):
    setup = scenario_setup("dk")
    players = {"characters": [7], "side": side}, {"characters": [8], "side": other_side}
    return [arranged(setup, *players, seed=seed).state for seed in range(games)]


def shown(state):
    events = state.view(None).told
    return [(event.seat, event.cards[0].number) for event in events if event.kind == "show"]


@pytest.mark.parametrize("sides", [([], []), ([58], []), ([11], [11, 11])])
def test_D7_a_fair_coin_decides_when_a_side_deck_runs_out(sides):
    assert 160 < sum(state.to_move for state in ties(*sides)) < 240  # four standard deviations


def test_D7_the_shown_card_is_random_public_and_decisive():
    outcomes = Counter((*shown(state), state.to_move) for state in ties([11, 13], [12]))
    assert set(outcomes) == {((0, "11"), (1, "12"), 1), ((0, "13"), (1, "12"), 0)}
    assert min(outcomes.values()) > 160


def test_D7_another_card_is_one_of_those_remaining():
    for state in ties([11, 12], [11, 12], games=40):
        cards = shown(state)
        assert len(set(cards)) == len(cards)
        coin = "coin" in [event.kind for event in state.view(None).told]
        assert coin is (cards[0][1] == cards[1][1])


def test_D19_the_thousandth_turn_draws_the_game():
    # Each Rest puts the other copy back under the deck, so no round is ever still.
    player = {"characters": [4], "hand": [44], "trash": [44]}
    state = arranged(scenario_setup("dk"), player, player).state
    for _ in range(1000):  # with no techniques, every move is a turn
        assert state.result is None
        state.play(min(state.options(), key=lambda move: str(move) == "pass"))
    assert state.result.to_json() == {"winner": None, "reason": "turn-limit"}


def test_D19_a_chain_is_one_turn():
    first = {"characters": [1], "hand": [11, 12]}
    second = {"characters": [2], "hand": [13, 31]}
    chain = ["attack 11", "counter 13", "counter 12", "guard 31"]
    state = arranged(scenario_setup("dk"), first, second, chain).state
    assert state.view(None).board()["turns"] == 1


def test_option_deck_size_45():
    assert broken(deck(), deck_size=45) == []
    assert broken(deck(MAIN[:40]), deck_size=45) == ["D1"]


@pytest.mark.parametrize("size", [10, 40, 100])
def test_option_deck_size_any_from_10_to_100(size):
    found = [broken(deck(FOUR_OF_EACH[: size + more]), deck_size=size) for more in (-1, 0, 1)]
    assert found == [["D1"], [], ["D1"]]


@pytest.mark.parametrize("size", [9, 101, "none"])
def test_option_deck_size_no_other(size):
    with pytest.raises(InputError, match="deck_size"):
        scenario_setup("dk", deck_size=size)


def test_option_same_card_number():
    assert broken(deck(FIVE_ROCK_TWOS, TWO_QUICKS), same_card="number") == []


def test_option_same_card_name():
    assert broken(deck(FIVE_ROCK_TWOS), same_card="name") == ["D1"]
    assert broken(deck(characters=TWO_QUICKS), same_card="name") == ["D2"]
    assert broken(deck([18, *MAIN[1:]]), same_card="name") == []


def test_option_recycle_shuffle_gives_every_order():
    setup, orders = scenario_setup("dk", recycle="shuffle"), set()
    for seed in range(60):
        record = arranged(setup, {"characters": [1, 3, 7]}, {"characters": [2]}, ["pass"] * 6, seed)
        player = report(setup, record.state)["players"][0]
        orders.add("".join([player["character"], *player["characters"]]))
    assert orders == {"137", "173", "317", "371", "713", "731"}


def test_the_defaults_are_the_rulebooks():
    assert scenario_setup("dk").referee.settings == {
        "deck_size": 45,
        "same_card": "number",
        "recycle": "same-order",
        "round_end": "any-two",
        "defeat": "overdraw",
        "open_lists": False,
    }
