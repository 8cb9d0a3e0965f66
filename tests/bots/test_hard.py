"""What only `hard` does: careful deals, a careful policy, and a tree shared by like moves."""

import random
from collections import Counter
from pathlib import Path

import pytest

from fudaba.bots.comparison import Comparison
from fudaba.core.contract.chance import quick_chance
from tests.games.support import GAMES, arranged, moments, setup_of
from tests.games.test_secrecy import disguised

ROCK, PAPER, SCISSORS, STRONG_PAPER = "18", "40", "29", "49"  # the last needs power 6
JAGUAR, SLOTH, GORILLA = 7, 4, 1  # the first is faster, and only the last has power 6
DEALS = 300
RELEASED = Path(__file__).parents[1] / "games" / "released_cards" / "dk.csv"


def choices(name, every):
    return (it for it in moments(name, every) if len(it.state.options()) > 1)


def careful(setup, state):
    return setup.referee.sampler(state.view(state.to_move)).careful()


@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_do_not_change_careful_deals(name):
    chance = random.Random(0)
    for record in choices(name, 101):
        setup, state = record.setup, record.state
        one, other = (
            setup.referee.report(careful(setup, it).deal(quick_chance(0)))
            for it in (state, disguised(record, state.to_move, chance))
        )
        assert one == other


@pytest.mark.parametrize("name", GAMES)
def test_a_careful_deal_fits_the_view_and_its_policy_plays_legally(name):
    for seed, record in enumerate(choices(name, 29)):
        referee, state = record.setup.referee, record.state
        sampler, seat = careful(record.setup, state), state.to_move
        position, policy = sampler.deal(quick_chance(seed)), sampler.playout_policy()
        assert referee.view(position, seat, []).board() == state.view(seat).board()
        for _ in range(30 if policy else 0):
            if position.result is None:
                suggestion = policy.suggest(position)
                assert suggestion in referee.options(position)
                referee.apply(position, suggestion)


def facing_rock(character, moves):
    """Seat 1 has drawn only scissors, which cannot counter rock."""
    setup = setup_of("dk", {"open_lists": True}, RELEASED)
    first = {"characters": [JAGUAR], "deck": [ROCK] * 30}
    second = {"characters": [character], "deck": [SCISSORS] * 12 + [PAPER, STRONG_PAPER] * 12}
    record = arranged(setup, first, second, moves)
    assert record.state.to_move == 0
    return record


def shares_in_hand(record):
    """How often each card is dealt to seat 1's hand, over how often an even deal gives it."""
    even = record.setup.referee.sampler(record.state.view(0))
    counts = []
    for sampler in (even.careful(), even):
        chance = quick_chance(0)
        hands = [sampler.deal(chance).players[1].hand for _ in range(DEALS)]
        counts.append(Counter(card.number for hand in hands for card in hand))
    return {number: counts[0][number] / count for number, count in counts[1].items()}


TWO_HITS = [f"attack {ROCK}", "take", f"attack {SCISSORS}", f"counter {ROCK}", "take"]
TWO_HITS += [f"attack {ROCK}", "take", "pass"]


def test_with_nothing_to_go_by_a_careful_deal_is_even():
    assert all(0.85 < it < 1.15 for it in shares_in_hand(facing_rock(GORILLA, [])).values())


def test_who_takes_hits_seldom_holds_a_counter_but_may():
    shares = shares_in_hand(facing_rock(GORILLA, TWO_HITS))
    assert 0.2 < shares[PAPER] < 0.9
    assert shares[SCISSORS] > 1.5


def test_a_counter_that_could_not_be_played_is_not_doubted():
    shares = shares_in_hand(facing_rock(SLOTH, TWO_HITS))
    assert shares[PAPER] < 0.5 < 1.2 < shares[STRONG_PAPER]


def test_opposing_techniques_of_one_mark_share_the_play_after_them():
    record = facing_rock(GORILLA, [])
    setup, state = record.setup, record.state
    attack = state.options()[:1]
    comparison = Comparison(setup.referee, careful(setup, state), attack, quick_chance(0), 0, 0)
    for _ in range(30):
        comparison.play_deal()
    replies, node = {}, comparison.candidates[0].tree.child
    while node is not None:
        if node.key >= 0:
            replies[str(node.move)] = node
        node = node.sibling
    one, other = replies[f"counter {PAPER}"], replies[f"counter {STRONG_PAPER}"]
    assert one.shared is other.shared
    assert one.shared.visits == one.visits + other.visits
    assert one.shared.child is not None
    assert replies["take"].shared is None
