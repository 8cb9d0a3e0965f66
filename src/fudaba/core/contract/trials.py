"""What a game deals, so that one card can be tried."""

from collections.abc import Sequence
from typing import NamedTuple

from fudaba.core.cards.card import Card
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.referee import Layout


class Trial(NamedTuple):
    """`moves` are those that would play the card. With none, it is in play from the start."""

    own: Layout
    other: Layout
    moves: list[str]


def some(cards: Sequence[Card], wanted: Sequence[Card], sizes: range, chance: Chance) -> list[str]:
    """References of a random number of the cards. Half the time, most are `wanted` ones."""
    liked = [it for it in wanted if it in cards] if chance.below(2) else []
    count = sizes[chance.below(len(sizes))]
    pools = [liked if liked and chance.below(4) else cards for _ in range(count)]
    return [pool[chance.below(len(pool))].reference for pool in pools]
