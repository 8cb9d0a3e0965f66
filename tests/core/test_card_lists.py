"""The quick ways to handle lists of cards agree with the plain ones."""

import random

from fudaba.core.cards.card import first_place, last_place_of, take_out, unordered, unordered_with
from fudaba.core.effects.piles import Piles
from tests.games.support import setup_of


def some_cards(chance, count):
    return chance.choices(setup_of("dk").referee.cards[:12], k=count)


def test_the_first_place_of_a_set_is_its_lowest_bit():
    for place in range(32):
        assert first_place(1 << place) == first_place((1 << 32) - (1 << place)) == place


def test_copies_are_found_from_either_end():
    cards = some_cards(random.Random(0), 30)
    for card in set(cards):
        taken, removed = cards.copy(), cards.copy()
        take_out(taken, card)
        removed.remove(card)
        assert taken == removed
        assert last_place_of(card, cards) == len(cards) - 1 - cards[::-1].index(card)
    assert last_place_of(object(), cards) == -1


def test_merging_gives_the_same_order_as_sorting():
    cards = some_cards(random.Random(0), 30)
    for split in range(len(cards) + 1):
        assert unordered_with(unordered(cards[:split]), cards[split:]) == unordered(cards)


def test_a_deck_is_sorted_as_it_now_is_and_earlier_answers_stand():
    chance = random.Random(0)
    piles, answers = Piles(some_cards(chance, 40), [], []), []
    deck = piles.deck
    for _ in range(300):
        change = chance.randrange(8)
        if change == 0:
            chance.shuffle(deck)
        elif change < 4:
            deck.insert(chance.choice([0, len(deck)]), chance.choice(deck))
        elif change < 7 and len(deck) > 5:
            deck.pop()
        start, stop = chance.choice([0, 0, 0, 1]), len(deck) - chance.choice([0, 0, 2])
        answers.append((piles.unordered_deck(start, stop), unordered(deck[start:stop])))
    assert all(given == expected for given, expected in answers)
