"""How `hard` imagines both seats playing. The clear positions use the scenarios' cards."""

import itertools
import random
from collections import Counter

import pytest

from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.state import position_of
from fudaba.games.musha.ai.careful_policy import CarefulPolicy
from tests.games.random_games import steps_of
from tests.games.support import arranged, choice_of, moments, scenario_setup
from tests.games.test_secrecy import disguised

SETUP = scenario_setup("musha", open_lists=True)
WEAK_DECK = [1, 2, 3, 6, 8, 8]
STRONG = {"sortie": [5, 5, 5, 4]}
SEEDS = 40


def suggestions(record):
    """How often each move is suggested."""
    found = Counter()
    for seed in range(SEEDS):
        position = position_of(record.state).copy()
        position.chance = quick_chance(seed)
        found[str(CarefulPolicy(position.agreed).suggest(position))] += 1
    return found


def at_the_north(first, second):
    """The first player has passed in three areas, and the second has filled them."""
    moves = ["done", "done", *["pass", "move 5"] * 3]
    return arranged(SETUP, {"deck": WEAK_DECK, **first}, second, moves)


def test_in_a_lost_battle_it_mostly_saves_a_good_warrior_and_a_special():
    found = suggestions(at_the_north({"sortie": [5], "hand": [61]}, STRONG))
    assert found["pass"] > SEEDS / 2


def test_in_a_lost_battle_it_mostly_gets_rid_of_a_poor_warrior():
    found = suggestions(at_the_north({"sortie": [5, 8]}, STRONG))
    assert found["move 8"] > SEEDS / 2


def test_it_never_gives_up_the_battle_that_would_lose_the_game():
    found = suggestions(at_the_north({"sortie": [5]}, {"wins": 2, **STRONG}))
    assert set(found) == {"move 5"}


def test_it_never_gives_up_a_battle_that_it_is_winning():
    record = arranged(SETUP, {"sortie": [5], "deck": WEAK_DECK}, {"sortie": [3]}, ["done"] * 2)
    assert set(suggestions(record)) == {"move 5"}


def test_it_varies_between_close_choices_only():
    record = arranged(SETUP, {"sortie": [2, 2, 2], "hand": [8, 4, 5]}, STRONG)
    assert set(suggestions(record)) == {"deploy 4", "deploy 5"}


def test_hard_saves_two_cards_of_a_combo_from_a_lost_battle():
    first = {"sortie": [11, 12], "hand": [8], "deck": [13, 13, 13, 1, 2, 3]}
    record = at_the_north(first, {"wins": 1, **STRONG})
    assert choice_of("hard:60", SETUP, record.state) == "pass"


@pytest.mark.slow
def test_hidden_cards_change_neither_a_suggestion_nor_hards_choice():
    chance = random.Random(1)
    for seed, record in enumerate(moments("musha", 47)):
        setup, state = record.setup, record.state
        if len(state.options()) > 1:
            twin = disguised(record, state.to_move, chance)
            assert choice_of("hard:4", setup, twin, seed) == choice_of("hard:4", setup, state, seed)
            moves = []
            for position in (position_of(state).copy(), position_of(twin).copy()):
                position.chance = quick_chance(seed)
                moves.append(CarefulPolicy(position.agreed).suggest(position))
            assert moves[0] == moves[1]
            assert moves[0] in state.options()


def test_its_suggestions_are_legal_with_general_effects_and_every_rule_option():
    general = [itertools.islice(steps_of("musha", seed, 30), 0, None, 10) for seed in range(4)]
    for seed, record in enumerate(itertools.chain(*general, moments("musha", 101))):
        referee = record.setup.referee
        sampler = referee.sampler(record.state.view(seed % 2)).careful()
        policy, position = sampler.playout_policy(), sampler.deal(quick_chance(seed))
        assert isinstance(policy, CarefulPolicy)
        for _ in range(60):
            if position.result is None:
                move = policy.suggest(position)
                assert move in referee.options(position)
                referee.apply(position, move)
