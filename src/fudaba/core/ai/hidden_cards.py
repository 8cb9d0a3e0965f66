"""Filling hidden zones with cards that could be there."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Card
from fudaba.core.contract.chance import Chance, swap

C = TypeVar("C", bound=Card)

FAMILIAR: Final = 8


@mypyc_attr(serializable=True)
class Guess(Generic[C]):
    """Picks `count` cards from a pool, in random order. A known list is a pool of that size.

    The first `familiar` cards of the pool are each FAMILIAR times as likely as another.
    """

    def __init__(self, pool: list[C], count: int, familiar: int = 0) -> None:
        self._pool = pool.copy()
        self._count: i64 = count
        self._familiar: i64 = familiar

    def pick(self, chance: Chance) -> list[C]:
        pool = self._pool
        size: i64 = len(pool)
        # Each part of the pool has its picked cards at its front.
        familiar = self._familiar
        next_familiar, next_other = i64(0), familiar
        for _pick in range(self._count):
            share = FAMILIAR * (familiar - next_familiar)
            roll = chance.below(share + size - next_other)
            if roll < share:
                place, other = next_familiar, next_familiar + roll // FAMILIAR
                next_familiar += 1
            else:
                place, other = next_other, next_other + roll - share
                next_other += 1
            swap(pool, place, other)
        picked = pool[familiar:next_other]
        if next_familiar > 0:
            picked += pool[:next_familiar]
            chance.shuffle(picked)  # or the likely cards would come first
        return picked


def guess_from_set(
    candidates: list[C], seen: list[C], count: int, most: int, same_card: Callable[[C], str]
) -> Guess[C]:
    """Guess the rest of an unknown list that holds at most `most` copies of the same card.

    Players take several copies of a card, so more of one that has been seen are likely.
    """
    if count <= 0:
        return Guess([], 0)
    met, alike = _by_sameness(seen, same_card), _by_sameness(candidates, same_card)
    pool = [
        cards[copy % len(cards)]
        for key, cards in alike.items()
        if key in met
        for copy in range(len(met[key]), most)
    ]
    familiar = len(pool)
    for key, cards in alike.items():
        if key not in met:
            pool += [cards[copy % len(cards)] for copy in range(most)]
    # A scenario ignores the deck rules, so it may hide more cards than they allow.
    for extra in range(count - len(pool)):
        pool.append(candidates[extra % len(candidates)])
    return Guess(pool, count, familiar)


def _by_sameness(cards: list[C], same_card: Callable[[C], str]) -> dict[str, list[C]]:
    alike: dict[str, list[C]] = {}
    for card in cards:
        alike.setdefault(same_card(card), []).append(card)
    return alike
