"""Filling hidden zones with cards that could be there."""

from collections import Counter
from collections.abc import Callable
from typing import Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards import Card
from fudaba.core.chance import Chance

C = TypeVar("C", bound=Card)


@mypyc_attr(serializable=True)
class Guess(Generic[C]):
    """Picks `count` cards from a pool, in random order. A known list is a pool of that size."""

    def __init__(self, pool: list[C], count: int) -> None:
        self._pool = pool.copy()
        self._count: i64 = count

    def pick(self, chance: Chance) -> list[C]:
        pool = self._pool
        size: i64 = len(pool)
        for place in range(self._count):
            other = place + chance.below(size - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[: self._count]


def guess_from_set(
    candidates: list[C], seen: list[C], count: int, most: int, same_card: Callable[[C], str]
) -> Guess[C]:
    """Guess the rest of an unknown list that holds at most `most` copies of the same card."""
    alike: dict[str, list[C]] = {}
    for card in candidates:
        alike.setdefault(same_card(card), []).append(card)
    used = Counter([same_card(card) for card in seen])
    pool = [
        cards[copy % len(cards)] for key, cards in alike.items() for copy in range(used[key], most)
    ]
    # A scenario ignores the deck rules, so it may hide more cards than they allow.
    for extra in range(count - len(pool)):
        pool.append(candidates[extra % len(candidates)])
    return Guess(pool, count)
