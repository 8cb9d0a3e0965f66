"""A viewer's knowledge of a hand and deck, and dealing ones that fit it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.ai.hidden_cards import Guess, guess_from_set
from fudaba.core.cards.card import Json, references, unordered_with, without
from fudaba.core.contract.chance import Chance
from fudaba.core.effects.changes import in_order, without_worked_out
from fudaba.core.effects.clauses import DURATIONS, EffectCard
from fudaba.core.effects.piles import NO_CARDS, Piles

C = TypeVar("C", bound=EffectCard)


@mypyc_attr(serializable=True)
class SeenPiles(Generic[C]):
    """`listed` says whether the viewer knows the deck list. Deck cards are kept bottom first.

    Its lists may be shared, and must not be changed.
    """

    def __init__(self, piles: Piles, *, own: bool, listed: bool, to_encode: bool) -> None:
        deck, bottom = piles.deck, piles.known_bottom
        self.deck_size = len(deck)
        self.hand_size = len(piles.hand)
        on_top = piles.looked_top if own else piles.known_top
        below_top = i64(len(deck)) - on_top
        self.hand: list[C] = piles.known_hand
        if own:
            self.hand = piles.hand if to_encode else piles.hand.copy()
        self.top: list[C] = deck[below_top:] if on_top else NO_CARDS
        self.bottom: list[C] = deck[:bottom] if bottom else NO_CARDS
        # The owner knows just what the deck holds, which says more than what was shuffled in.
        self.shuffled: list[C] = NO_CARDS if own else piles.shuffled
        self.drawn_since = piles.drawn_since
        self.last_change = without_worked_out(piles.last_change)
        self.removed: list[C] = piles.removed
        self.public = piles if to_encode else piles.without_secrets(self.hand)
        self.unseen: list[C] | None = None  # the rest of the hand and deck, in no order
        if listed:
            stop = max(below_top, bottom)
            rest = deck[bottom:stop] if to_encode else piles.unordered_deck(bottom, stop)
            if not own:
                held = without(piles.hand, self.hand)
                rest = rest + held if to_encode else unordered_with(rest, held)
            self.unseen = rest

    @property
    def face_up(self) -> list[C]:
        return self.public.face_up() + self.removed

    def to_json(self) -> Json:
        removed = {"removed": references(self.removed)} if self.removed else {}
        return {
            **removed,
            "deck_size": self.deck_size,
            "hand_size": self.hand_size,
            "hand": references(self.hand),
            "on_deck": references(self.top[::-1]),
            "under_deck": references(self.bottom[::-1]),
            "shuffled_in": references(self.shuffled),
            "unseen": None if self.unseen is None else references(self.unseen),
            "changes": [
                {
                    "stat": it.stat,
                    "amount": it.amount,
                    "word": it.word,
                    "lasts": DURATIONS[it.lasts],
                }
                for it in in_order(self.last_change)
            ],
        }

    def shown(self) -> list[C]:
        """The cards of the list that the viewer has seen."""
        return self.face_up + self.hand + self.top + self.bottom + self.shuffled


@mypyc_attr(serializable=True)
class PilesSampler(Generic[C]):
    """An unknown list is guessed from `candidates`, with at most `most` of the same card."""

    def __init__(
        self, seen: SeenPiles[C], candidates: list[C], most: int, same_card: Callable[[C], str]
    ) -> None:
        self._seen = seen
        in_hand = seen.hand_size - len(seen.hand)
        in_deck = seen.deck_size - len(seen.top) - len(seen.bottom)
        guessed = in_hand + in_deck - len(seen.shuffled)
        self._in_deck: i64 = in_deck
        # So many guessed cards share the deck, and the draws since, with the shuffled ones.
        self._mixed: i64 = max(in_deck + min(seen.drawn_since, in_hand) - len(seen.shuffled), 0)
        if seen.unseen is None:
            self._guess = guess_from_set(candidates, seen.shown(), guessed, most, same_card)
        else:
            self._guess = Guess(without(seen.unseen, seen.shuffled), guessed)

    def deal(self, chance: Chance) -> tuple[list[C], list[C]]:
        """A deck and a hand."""
        seen, cards = self._seen, self._guess.pick(chance)
        if seen.shuffled:
            mixed = seen.shuffled + cards[: self._mixed]
            chance.shuffle(mixed)
            cards = mixed + cards[self._mixed :]
        deck = cards[: self._in_deck]
        if seen.bottom or seen.top:
            deck = seen.bottom + deck + seen.top
        return deck, seen.hand + cards[self._in_deck :]
