"""The shortcuts that bots take: playout policies, rough deals and guessed lists."""

import random
from collections import Counter

import pytest

from fudaba.bots import make_bot
from fudaba.core.ai.hidden_cards import guess_from_set
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.state import position_of
from tests.games.examples import WITH_EFFECTS
from tests.games.support import GAMES, choice_of, moments, setup_of, starters, walk
from tests.games.test_secrecy import disguised

each_game = pytest.mark.parametrize("name", GAMES)
with_effects = pytest.mark.parametrize("name", WITH_EFFECTS)


def follow_suggestions(referee, view, seed, most):
    sampler = referee.sampler(view)
    policy, position = sampler.playout_policy(), sampler.deal(quick_chance(seed))
    for _ in range(most):
        if position.result is None:
            suggestion = policy.suggest(position)
            assert suggestion in referee.options(position)
            referee.apply(position, suggestion)


@with_effects
def test_suggestions_are_legal_under_every_rule_option(name):
    for seed, record in enumerate(moments(name, 11)):
        follow_suggestions(record.setup.referee, record.state.view(seed % 2), seed, 60)


@each_game
def test_greedy_chooses_from_a_view_as_it_would_from_the_whole_position(name):
    for record in moments(name, 2):
        state = record.state
        if state.result is None:
            whole = record.setup.referee.greedy(position_of(state), state.options())
            assert choice_of("greedy", record.setup, state) == str(whole)


@each_game
@pytest.mark.parametrize(
    ("bot", "every"), [("easy:4", 13), pytest.param("normal", 29, marks=pytest.mark.slow)]
)
def test_hidden_cards_do_not_change_a_levels_choice(name, bot, every):
    chance = random.Random(1)
    for seed, record in enumerate(moments(name, every)):
        setup, state = record.setup, record.state
        if len(state.options()) > 1:
            twin = disguised(record, state.to_move, chance)
            assert choice_of(bot, setup, twin, seed) == choice_of(bot, setup, state, seed)


@each_game
@pytest.mark.slow
def test_a_search_stops_early_once_the_choice_is_clear(name):
    """Each iteration makes a move at least, so fewer moves than the budget is an early stop."""
    setup = setup_of(name)
    for seed in range(50):
        states = [record.state.copy() for record in walk(setup, starters(setup)[:2], seed)]
        if len(states[-2].options()) > 1:
            bot = make_bot("hard:4000", setup.referee, 0)
            bot.choose(states[-2].view(states[-2].to_move))
            if 0 < bot.moves_searched < 4000:
                assert not bot.cut_short
                return
    pytest.fail("every search used its whole budget")


@each_game
def test_a_guessed_list_can_hold_any_card_of_the_set(name):
    setup, chance = setup_of(name), quick_chance(0)
    referee, view = setup.referee, next(walk(setup, starters(setup)[:2], 0)).state.view(0)
    sampler, met = referee.sampler(view), set()
    for _ in range(600):
        met.update(sampler.deal(chance).players[1].deck)
    assert met == {card for card in referee.cards if card.row.get("type") != "character"}


def test_more_copies_of_a_shown_card_are_likely_in_every_place_but_never_too_many():
    cards, chance = setup_of(GAMES[0]).referee.cards[:20], quick_chance(0)
    guess = guess_from_set(cards, cards[:1], 10, 3, lambda card: card.number)
    picks = [guess.pick(chance) for _ in range(1500)]
    assert {len(pick) for pick in picks} == {10}
    assert max(pick.count(cards[0]) for pick in picks) == 2
    assert max(pick.count(cards[1]) for pick in picks) == 3
    first, last = (Counter(pick[place] for pick in picks) for place in (0, -1))
    assert first[cards[0]] > 2 * first[cards[1]]
    assert 0.75 < first[cards[0]] / last[cards[0]] < 1.33
