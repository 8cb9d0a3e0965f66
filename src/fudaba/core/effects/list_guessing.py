"""Guessing a list as somebody would have built it. A random one would be far too weak."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.contract.chance import Chance
from fudaba.core.effects.clauses import EffectCard
from fudaba.core.effects.hidden import PilesSampler, SeenPiles

C = TypeVar("C", bound=EffectCard)

SURPRISE_ONE_IN: Final = 20  # deals, which may hold any card of the set


@mypyc_attr(serializable=True)
class ListSampler(Generic[C]):
    """Deals a hand and deck. If the list is unknown, `suppose` adds likely kinds of deck."""

    def __init__(
        self, seen: SeenPiles[C], candidates: list[C], most: int, same_card: Callable[[C], str]
    ) -> None:
        self._seen = seen
        self._most = most
        self._same_card = same_card
        self._any = PilesSampler(seen, candidates, most, same_card)
        self._likely: list[PilesSampler[C]] = []

    def suppose(self, shown: list[C], ranked: list[C]) -> None:
        """A deck of the cards shown and the first of the ranked ones, with some to spare."""
        size = self._seen.deck_size + self._seen.hand_size + len(self._seen.face_up)
        usual = (4 * size) // (3 * self._most) + 1
        cards = {self._same_card(card): card for card in shown}
        expected = {self._same_card(card) for card in ranked[:usual]}
        # An unexpected card takes no likely one's place, and there is always more to see.
        wanted = max(len(expected | set(cards)), len(cards) + usual // 4 + 1)
        for card in ranked:
            if len(cards) < wanted:
                cards.setdefault(self._same_card(card), card)
        short = list(cards.values())
        self._likely.append(PilesSampler(self._seen, short, self._most, self._same_card))

    def deal(self, chance: Chance) -> tuple[list[C], list[C]]:
        kinds: i64 = len(self._likely)
        if kinds == 0 or chance.below(SURPRISE_ONE_IN) == 0:
            return self._any.deal(chance)
        return self._likely[chance.below(kinds)].deal(chance)


def unseen_share(seen: SeenPiles[C]) -> float:
    """The part of a list that the viewer can only guess at."""
    size = seen.deck_size + seen.hand_size + len(seen.face_up)
    guessed = size - len(seen.shown()) if seen.unseen is None else 0
    return guessed / size if guessed > 0 else 0.0


def padded(seen: SeenPiles[C], filler: C) -> tuple[list[C], list[C]]:
    """A deck and a hand that will do for judging: right in size, and for their owner in cards."""
    in_hand = seen.hand_size - len(seen.hand)
    middle = seen.unseen
    if middle is None or in_hand > 0:
        middle = [filler] * (seen.deck_size - len(seen.top) - len(seen.bottom))
    return seen.bottom + middle + seen.top, seen.hand + [filler] * in_hand
