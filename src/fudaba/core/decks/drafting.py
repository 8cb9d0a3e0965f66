"""Drafting a deck from any card set, to a plan and with more or less care."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from fudaba.core.cards.card import MAIN_DECK, Card, Deck
from fudaba.core.contract.chance import Chance
from fudaba.core.decks.building import Builder
from fudaba.core.text.messages import same

C = TypeVar("C", bound=Card)

_HEAD_START = 3  # places, so that the very best cards can change places too


class Approach(NamedTuple):
    """Both are percentages by which a card may be moved down the order of merit."""

    loyalty: int  # for each card that is no part of the plan
    carelessness: int  # the most, for any card


class Drafter(Generic[C]):
    """A game may rank its cards and give each rival a plan. Here all cards are alike."""

    def __init__(self, builder: Builder[C]) -> None:
        self.builder = builder

    def draft(self, rival: int, approach: Approach, chance: Chance) -> Deck:
        """The rival counts from 1. The deck is legal unless the set has too few cards."""
        deck = self.empty_deck()
        for section, size in self.builder.sizes.items():
            cards = self.builder.cards.copy()
            chance.shuffle(cards)
            self.fill(deck, section, cards, size)
        return deck

    def empty_deck(self) -> Deck:
        return Deck(same(""), {section: [] for section in self.builder.sizes})

    def fill(self, deck: Deck, section: str, cards: list[C], size: int) -> None:
        """With all the copies allowed of each card in turn."""
        there = deck.sections[section]
        for card in cards:
            while len(there) < size and self.builder.has_room(deck, section, card):
                there.append(card.reference)

    def fill_main_deck(self, deck: Deck, cards: list[C], usual_size: int = 0) -> None:
        size = max(self.builder.sizes[MAIN_DECK.name], usual_size)
        self.fill(deck, MAIN_DECK.name, cards, size)


def preferred(
    best_first: list[C], in_plan: Callable[[C], bool], approach: Approach, chance: Chance
) -> list[C]:
    """The order in which someone with this plan and approach would take the cards."""
    places = {
        card: place
        * (100 + (0 if in_plan(card) else approach.loyalty))
        * (100 + chance.below(approach.carelessness + 1))
        for place, card in enumerate(best_first, _HEAD_START)
    }
    return sorted(best_first, key=places.__getitem__)
