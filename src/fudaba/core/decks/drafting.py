"""Drafting a deck from any card set, to a plan and with more or less care."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from fudaba.core.cards.card import MAIN_DECK, Card, Deck
from fudaba.core.contract.chance import Chance
from fudaba.core.decks.building import Builder
from fudaba.core.text.messages import same

C = TypeVar("C", bound=Card)
# The kinds of card that a deck is built round, each with its share in a hundred.
Plan = Sequence[tuple[Callable[[C], bool], int]]

_HEAD_START = 3  # places, so that the very best cards can change places too


class Approach(NamedTuple):
    loyalty: int  # how much in a hundred of the plan's shares it keeps for the plan
    carelessness: int  # by what percentage a card may slip down the order of merit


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

    def ranked(self, deck: Deck) -> list[C]:
        """The cards for the main deck, best first, given what has been taken so far."""
        return self.builder.cards

    def empty_deck(self) -> Deck:
        return Deck(same(""), {section: [] for section in self.builder.sizes})

    def fill(self, deck: Deck, section: str, cards: Iterable[C], size: int) -> None:
        """With all the copies allowed of each card in turn."""
        there = deck.sections[section]
        for card in cards:
            while len(there) < size and self.builder.has_room(deck, section, card):
                there.append(card.reference)

    def follow(
        self, plan: Plan[C], deck: Deck, size: int, approach: Approach, chance: Chance
    ) -> None:
        """Fill the main deck: the plan's cards while the set has them, and then the best."""
        main = MAIN_DECK.name
        for wants, share in plan:
            reserved = len(deck.sections[main]) + size * share * approach.loyalty // 100**2
            wanted = list(filter(wants, self.ranked(deck)))
            self.fill(deck, main, as_judged(wanted, approach, chance), reserved)
        self.fill(deck, main, as_judged(self.ranked(deck), approach, chance), size)


def as_judged(best_first: list[C], approach: Approach, chance: Chance) -> list[C]:
    """The order in which someone so careless would put the cards."""
    places = {
        card: place * (100 + chance.below(approach.carelessness + 1))
        for place, card in enumerate(best_first, _HEAD_START)
    }
    return sorted(best_first, key=places.__getitem__)
