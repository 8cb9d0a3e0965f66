"""Every game's builder agrees with its referee."""

import itertools
import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from fudaba.core.decks.building import draw_chance
from fudaba.formats.decklists.lists import empty_list
from fudaba.games import game_names
from fudaba.storage.lookup import find_deck, load_setup

EXAMPLES = Path(__file__).parents[1] / "examples"


def example(name, **rules):
    setup = load_setup(name, EXAMPLES / f"{name}-cards.csv", rules)
    deck = find_deck(setup, str(EXAMPLES / f"{name}-deck.txt"), EXAMPLES).whole_deck()
    return setup, setup.game.builder(setup.referee), deck


@pytest.mark.parametrize(
    ("size", "copies", "drawn", "chance"),
    [
        (45, 1, 5, Fraction(1, 9)),
        (45, 4, 5, Fraction(11521, 29799)),
        (20, 3, 5, Fraction(137, 228)),
        (5, 1, 15, 1),
        (20, 0, 5, 0),
        (20, 3, 0, 0),
        (0, 0, 5, 0),
    ],
)
def test_draw_chances(size, copies, drawn, chance):
    assert draw_chance(size, copies, drawn) == chance


def test_draw_chances_match_a_count_of_every_hand():
    for copies, drawn in itertools.product(range(8), range(1, 8)):
        hands = list(itertools.combinations(range(7), drawn))
        hits = sum(min(hand) < copies for hand in hands)
        assert draw_chance(7, copies, drawn) == Fraction(hits, len(hands))


@pytest.mark.parametrize(
    ("name", "rules"),
    [("dk", {}), ("dk", {"same_card": "name"}), ("musha", {}), ("musha", {"max_stickers": 3})],
)
def test_a_swap_has_room_exactly_when_it_leaves_the_deck_legal(name, rules):
    setup, builder, deck = example(name, **rules)
    referee, chance, outcomes = setup.referee, random.Random(1), Counter()
    assert referee.deck_problems(deck) == []
    for _ in range(400):
        section, card = chance.choice(list(deck.sections)), chance.choice(referee.cards)
        if builder.stickers and chance.random() < 0.5:
            card = referee.card(f"{card.number}@{chance.choice(list(builder.stickers))}")
        rest = referee.pile(deck.sections[section])
        rest.pop(chance.randrange(len(rest)))
        swapped = deck.with_section(section, [*rest, card])
        legal = not referee.deck_problems(swapped)
        assert builder.has_room(deck.with_section(section, rest), section, card) == legal
        outcomes[legal] += 1
        deck = swapped if legal else deck
    assert min(outcomes[True], outcomes[False]) > 20


@pytest.mark.parametrize("name", game_names())
def test_filling_every_section_makes_a_legal_deck(name):
    setup = load_setup(name, None, {})
    builder, deck = setup.game.builder(setup.referee), empty_list(setup, "").deck
    for section in deck.sections:
        deck = builder.filled(deck, section, {})
    assert setup.referee.deck_problems(deck) == []


def test_the_side_deck_keeps_its_cards_then_takes_spare_ones_then_the_highest_numbers():
    _, builder, deck = example("dk")
    characters, others = (
        [card.number for card in builder.cards if builder.sections_for(card)[0] == section]
        for section in ("characters", "deck")
    )
    deck.sections["side"] = [others[0]]
    side = builder.filled(deck, "side", {characters[0]: 2, others[1]: 3}).sections["side"]
    assert Counter(side) == {
        others[0]: 1,
        characters[0]: 2,
        others[1]: 3,
        max(characters, key=int): 3,
        max(others, key=int): 6,
    }
    assert deck.sections["side"] == [others[0]]


def test_draws_follow_the_order_of_the_characters():
    setup, builder, deck = example("dk")
    deck.sections["characters"].reverse()
    first, second, third = (it.hand for it in setup.referee.pile(deck.sections["characters"][:3]))
    assert [n for _, n in builder.draws(deck)] == [first, first + second, first + second + third]


def test_a_sticker_moves_its_copy_in_the_chart():
    setup, builder, _ = example("musha")
    tally = builder.facets[0].tally(setup.referee.pile(["1@闇", "1@光", "2@闇"]))
    assert [(group.label.en, count) for group, count in tally] == [("light", 1), ("dark", 2)]
