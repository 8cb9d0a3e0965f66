"""The commonest deck rule, ready made: one list of a fixed size, with few copies of any card."""

from dataclasses import dataclass
from typing import Any

from fudaba.core.cards.card import Card, Deck
from fudaba.core.cards.checks import by_number, too_many_copies, wrong_size
from fudaba.core.decks.building import Builder
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import Problem

_FIRST_HAND = tr("First hand")
_NO_REDRAW = tr("The deck is shuffled, with no redraw.")


@dataclass(frozen=True)
class DeckRule:
    """`rule` is its id in the rulebook, and `hand` the number of cards first drawn."""

    rule: str
    size: int
    most_copies: int
    hand: int

    def problems(self, cards: list[Any]) -> list[Problem]:
        copies = too_many_copies(cards, self.most_copies, by_number, self.rule)
        return copies + wrong_size(cards, self.size, self.rule)


class PlainBuilder(Builder[Any]):
    def __init__(self, cards: list[Any], rule: DeckRule) -> None:
        super().__init__(cards, {"deck": rule.size}, _NO_REDRAW)
        self._rule = rule

    def has_room(self, deck: Deck, section: str, card: Card) -> bool:
        there, rule = deck.sections[section], self._rule
        return len(there) < rule.size and there.count(card.reference) < rule.most_copies

    def draws(self, deck: Deck) -> list[tuple[Text, int]]:
        return [(_FIRST_HAND, self._rule.hand)]
