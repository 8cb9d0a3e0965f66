"""A player's deck, hand and trash, with what has been seen of the hidden two."""

from typing import Any, Final, TypeVar

from mypy_extensions import i64

from fudaba.core.cards.card import place_of, take_out, unordered, without
from fudaba.core.contract.chance import Chance
from fudaba.core.effects import changes
from fudaba.core.effects.changes import Change
from fudaba.core.effects.clauses import NEXT_ROUND, EffectCard

C = TypeVar("C", bound=EffectCard)
T = TypeVar("T")

NO_CARDS: Final[list[Any]] = []  # the start of each list that is never changed in place


def with_card(cards: list[C], card: C) -> list[C]:
    """For a list that is never changed in place. Most are empty, and then no new one is made."""
    return cards + card.as_list if cards else card.as_list


def less_card(cards: list[C], card: C) -> list[C]:
    """Likewise. The card is there."""
    return without(cards, card.as_list) if len(cards) > 1 else NO_CARDS


class Piles:
    """The top of `deck` is its end. Every other value here is public.

    The other lists are replaced, never changed in place, so copies share them. A game's player says
    which kind of card they hold: with a generic class, mypyc would check every read of them.
    """

    def __init__(self, deck: list[Any], hand: list[Any], trash: list[Any]) -> None:
        self.deck = deck
        self.hand = hand
        self.trash = trash
        self.looked_top: i64 = 0  # so many top cards are known to the owner
        self.known_top: i64 = 0  # and so many to everyone
        self.known_bottom: i64 = 0
        self.drawn_since: i64 = 0  # unseen draws that may have taken one of `shuffled`
        self.known_hand: list[Any] = NO_CARDS
        self.shuffled: list[Any] = NO_CARDS  # known to have been shuffled into the deck
        self.removed: list[Any] = NO_CARDS  # from the game
        self.last_change: Change | None = None

        # Secret, and for speed: the part of the deck last sorted, and what is left of it in order.
        self._sorted_from: list[Any] = NO_CARDS
        self._unordered: list[Any] = NO_CARDS

    def face_up(self) -> list[Any]:
        """The cards of the deck list that are in neither the hand nor the deck."""
        raise NotImplementedError

    def without_secrets(self, hand: list[Any]) -> "Piles":
        """All that is public of this player, with as much of the hand as a viewer knows."""
        raise NotImplementedError

    def copy_public_from(self, other: "Piles") -> None:
        self.looked_top = other.looked_top
        self.known_top = other.known_top
        self.known_bottom = other.known_bottom
        self.drawn_since = other.drawn_since
        self.known_hand = other.known_hand
        self.shuffled = other.shuffled
        self.last_change = other.last_change
        self.removed = other.removed

    def draw(self, count: i64) -> None:
        if self._nothing_known_of_top(count):
            _move_top(self.deck, self.hand, count)
            return
        for _card in range(count):
            card = self.deck[-1]
            self.hand.append(card)
            if self.leave_deck(len(self.deck) - 1):
                self.known_hand = with_card(self.known_hand, card)
            elif self.shuffled:
                self.drawn_since += 1

    def trash_top(self, count: i64) -> None:
        if self._nothing_known_of_top(count):
            _move_top(self.deck, self.trash, count)
            return
        for _card in range(count):
            self.trash.append(self.take_from_deck(len(self.deck) - 1))

    def take_from_deck(self, place: i64) -> EffectCard:
        """Remove a card for all to see."""
        card: EffectCard = self.deck[place]
        if not self.leave_deck(place) and self.shuffled:
            self._forget(card)
        return card

    def take_from_hand(self, card: EffectCard) -> None:
        """Remove a card for all to see."""
        take_out(self.hand, card)
        if self.known_hand and place_of(card, self.known_hand) >= 0:
            self.known_hand = less_card(self.known_hand, card)
        elif self.shuffled:
            self._forget_drawn(card)

    def put_in_hand(self, card: EffectCard) -> None:
        self.hand.append(card)
        self.known_hand = with_card(self.known_hand, card)

    def put_under_deck(self, card: EffectCard) -> None:
        self.deck.insert(0, card)
        self.known_bottom += 1

    def put_on_deck(self, card: EffectCard) -> None:
        self.deck.append(card)
        self.known_top += 1
        self.looked_top += 1

    def put_face_down(self, card: EffectCard, *, on_top: bool, owner_knows: bool) -> None:
        """What was known of that end of the deck is forgotten."""
        if on_top:
            self.deck.append(card)
            self.known_top = 0
            self.looked_top = self.looked_top + 1 if owner_knows else 0
        else:
            self.deck.insert(0, card)
            self.known_bottom = 0

    def reveal_cards(self, cards: list[Any]) -> list[Any]:
        """Show so many copies in hand, and give those that were not known."""
        known, hand, news = self.known_hand.copy(), self.hand.copy(), []
        for card in cards:
            if place_of(card, hand) < 0:
                continue
            hand.pop(place_of(card, hand))
            if place_of(card, known) >= 0:
                known.pop(place_of(card, known))
            else:
                self._forget_drawn(card)
                news.append(card)
        self.known_hand = self.known_hand + news
        return news

    def reveal_card(self, card: EffectCard) -> None:
        if place_of(card, self.known_hand) < 0:
            self._forget_drawn(card)
            self.known_hand = with_card(self.known_hand, card)

    def reveal_hand(self) -> None:
        for card in without(self.hand, self.known_hand):
            self._forget(card)
        self.known_hand = unordered(self.hand)
        self.drawn_since = 0

    def top(self, count: i64) -> list[Any]:
        """Top first."""
        cards = self.deck[max(len(self.deck) - count, i64(0)) :]
        cards.reverse()
        return cards

    def unordered_deck(self, start: i64, stop: i64) -> list[Any]:
        """`unordered`, for a part of the deck. The list must not be changed.

        Between two views a deck mostly just loses its top cards, which needs no sorting.
        """
        earlier, size, left = self._sorted_from, stop - start, i64(len(self._unordered))
        if size > left or not _begins_with(earlier, self.deck, start, size):
            self._sorted_from = self.deck[start:stop]
            self._unordered = unordered(self._sorted_from)
        elif size < left:
            self._unordered = without(self._unordered, earlier[size:left])
        return self._unordered

    def look_at_top(self, count: i64) -> None:
        self.looked_top = max(self.looked_top, min(count, len(self.deck) - self.known_bottom))

    def reveal_top(self, count: i64) -> None:
        self.look_at_top(count)
        while self.known_top < min(count, self.looked_top):
            self.known_top += 1
            self._forget(self.deck[len(self.deck) - self.known_top])

    def shuffle(self, chance: Chance) -> None:
        known: list[Any] = NO_CARDS
        if self.known_top or self.known_bottom:
            known = self.top(self.known_top) + self.deck[: self.known_bottom]
        if len(known) == len(self.deck):  # so whatever was shuffled in before has been drawn
            self.known_hand = self.known_hand + self.shuffled
            self.shuffled = []
        if not self.shuffled:
            self.drawn_since = 0
        if known:
            self.shuffled = self.shuffled + known
        self.looked_top = 0
        self.known_top = 0
        self.known_bottom = 0
        chance.shuffle(self.deck)

    def changed_by(self, stat: str) -> i64:
        total, change = i64(0), self.last_change
        while change is not None:
            if change.lasts != NEXT_ROUND and change.stat == stat:
                total += change.amount
            change = change.earlier
        return total

    def add_change(
        self, stat: str, amount: i64, lasts: i64, word: str = "", maker: i64 = 0
    ) -> None:
        self.last_change = Change(self.last_change, stat, amount, word, lasts, maker)

    def stated_changes(self) -> list[Change]:
        """Oldest first, without those worked out from the rules in force."""
        return changes.in_order(changes.without_worked_out(self.last_change))

    def forget_worked_out(self) -> None:
        self.last_change = changes.without_worked_out(self.last_change)

    def end_turn(self) -> None:
        if changes.some_end_with_turn(self.last_change):
            self.last_change = changes.after_turn(self.last_change)

    def start_next_round(self) -> None:
        self.last_change = changes.after_round(self.last_change)

    def _nothing_known_of_top(self, count: i64) -> bool:
        """Then those cards can leave the deck with no knowledge to keep up."""
        unseen = self.looked_top == 0 and self.known_top == 0 and not self.shuffled
        return unseen and count + self.known_bottom <= len(self.deck)

    def leave_deck(self, place: i64) -> bool:
        """Whether everyone knew the card."""
        self.deck.pop(place)
        depth = i64(len(self.deck)) - place
        if depth < self.looked_top:
            self.looked_top -= 1
        if depth < self.known_top:
            self.known_top -= 1
            return True
        if place < self.known_bottom:
            self.known_bottom -= 1
            return True
        return False

    def _forget(self, card: EffectCard) -> bool:
        """An unknown card turned up, and may be the copy that was shuffled in."""
        if place_of(card, self.shuffled) < 0:
            return False
        self.shuffled = less_card(self.shuffled, card)
        return True

    def _forget_drawn(self, card: EffectCard) -> None:
        if self._forget(card) and self.drawn_since > 0:
            self.drawn_since -= 1


def _move_top(deck: list[T], pile: list[T], count: i64) -> None:
    while count > 0:
        pile.append(deck.pop())
        count -= 1


def _begins_with(cards: list[T], others: list[T], start: i64, size: i64) -> bool:
    place: i64 = 0
    while place < size and cards[place] is others[start + place]:
        place += 1
    return place >= size
