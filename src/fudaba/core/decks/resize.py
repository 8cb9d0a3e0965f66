"""Bringing a starter deck to the size that the rule options ask for."""

from collections import Counter
from typing import TypeVar

from fudaba.core.cards.card import Card

C = TypeVar("C", bound=Card)


def resized(cards: list[C], size: int, spare: list[C], most_copies: int) -> list[C]:
    """Thin the list evenly, or add copies of its own cards and then of the spare ones."""
    if size <= len(cards):
        return [cards[place * len(cards) // size] for place in range(size)]
    grown = cards.copy()
    copies = Counter([card.number for card in cards])
    unstickered = [card for card in spare if card.number in copies]
    for card in unstickered * most_copies + spare * most_copies:
        if len(grown) < size and copies[card.number] < most_copies:
            grown.append(card)
            copies[card.number] += 1
    return grown
