"""Which cards an opponent is likely to hold, from what they did and did not play.

A card that could have been played, and was not, is less likely to be in hand. It is never ruled
out, since people bluff and overlook things. The past is rebuilt only roughly, from the log.
"""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import Event
from fudaba.core.effects.clauses import DURATIONS
from fudaba.games.dk.cards.card import GUARD, NO_MARK, SUPPORT, TECHNIQUE, DkCard, beats
from fudaba.games.dk.rules import faults, play
from fudaba.games.dk.rules.position import DkPosition, before_the_game
from fudaba.games.dk.rules.view import DkView

USUAL: Final = 4096  # the weight of a card of which nothing is known
LEAST: Final = USUAL // 20
TRIES: Final = 5  # at exchanging each hidden card in hand for one in the deck

# After each kind of move, the percentage of its weight that a playable card of each type keeps.
# They were fitted to the hands that a searching bot held.
KEPT: Final = {
    "attack": {TECHNIQUE: 78, SUPPORT: 66},
    "support": {TECHNIQUE: 97, SUPPORT: 72},
    "pass": {TECHNIQUE: 66, SUPPORT: 57},
    "counter": {TECHNIQUE: 65, GUARD: 100},
    "guard": {TECHNIQUE: 56, GUARD: 72},
    "take": {TECHNIQUE: 50, GUARD: 55},
}
KEPT_BY_BACKING: Final = 107  # a technique that would beat the counter to their attack
KEPT_BY_LAST_WORD: Final = 20  # a third technique, when they took the damage instead


class HandReading:
    """`weights` has, by each card's place in the set, its odds of being in the seat's hand."""

    def __init__(self, view: DkView, seat: int, card_set: list[DkCard]) -> None:
        self._seat = seat
        self._seen = seen = view.piles[seat]
        self._card_set = card_set
        self.weights = [USUAL] * len(card_set)

        self._listed: list[DkCard] = seen.shown() + (seen.unseen or [])
        self._held = 0
        character = view.known.players[seat].character
        size = seen.deck_size + seen.hand_size + len(seen.face_up)
        self._player = before_the_game([character], [], [character] * size)
        self._past = DkPosition(view.known.agreed, [self._player, self._player], Chance(), None)
        for event in view.told:
            self._follow(event)

    def lean(self, deck: list[DkCard], hand: list[DkCard], chance: Chance) -> None:
        """Exchange the unseen cards of an even deal, by Metropolis's rule."""
        seen, weights = self._seen, self.weights
        first, known = i64(len(seen.bottom)), i64(len(seen.hand))
        in_deck = i64(len(deck)) - first - i64(len(seen.top))
        if in_deck <= 0:
            return
        for _try in range(TRIES):
            for place in range(known, i64(len(hand))):
                other = first + chance.below(in_deck)
                held, card = hand[place], deck[other]
                if chance.below(weights[held.place]) >= i64(weights[card.place]):
                    continue
                if seen.shuffled and (held in seen.shuffled or card in seen.shuffled):
                    continue  # the deal alone knows whether those can have been drawn
                hand[place], deck[other] = card, held

    def _follow(self, event: Event) -> None:
        past, player, kind = self._past, self._player, event.kind
        if kind == "round":
            player.start_next_round()
            player.passes = 0
        elif kind in ("attack", "support", "pass"):
            player.end_turn()
            past.chain, past.mark = 0, NO_MARK
        if event.seat == self._seat:
            if kind in KEPT:
                self._weigh(event)
            self._follow_own(event)
        if kind in ("attack", "counter"):
            past.chain += 1
            past.mark, past.incoming = cast("DkCard", event.cards[0]).mark, event.number
        elif kind == "strength":
            past.incoming += event.number

    def _follow_own(self, event: Event) -> None:
        """Only the size of the deck is kept right, and not its cards."""
        player, kind = self._player, event.kind
        cards = cast("list[DkCard]", list(event.cards))
        if kind == "character":
            player.character = cards[0]
        elif kind in ("power", "speed"):
            player.add_change(kind, event.number, DURATIONS.index(event.word))
        elif kind == "pass":
            player.passes += 1
        elif kind in KEPT or kind == "discard":
            player.trash += cards
            self._held = max(self._held - len(cards), 0)
        elif kind == "damage":
            player.trash += cards
            player.deck = player.deck[len(cards) :]
        elif kind == "draw-unseen":
            player.deck = player.deck[event.number :]
            self._dilute(event.number)
        elif kind == "recover":
            player.deck += cards
            for card in cards:
                if place_of(card, player.trash) >= 0:
                    player.trash.remove(card)
        elif kind in ("find", "return"):
            self._held += len(cards)

    def _weigh(self, event: Event) -> None:
        for card in self._card_set:
            if self._was_playable(card):
                weight = self.weights[card.place] * self._kept(event, card) // 100
                self.weights[card.place] = min(max(weight, LEAST), USUAL * USUAL // LEAST)

    def _was_playable(self, card: DkCard) -> bool:
        """A general condition may ask for more of the past than was rebuilt."""
        past, player = self._past, self._player
        if card.general and card.other_needs:
            return False
        allowed = play.card_fault(past, player, card, card.privileges) == faults.NONE
        return allowed and play.condition_holds(past, player, card)

    def _kept(self, event: Event, card: DkCard) -> int:
        if card.type == TECHNIQUE:
            if event.kind == "attack" and beats(cast("DkCard", event.cards[0]).mark, card.mark):
                return KEPT_BY_BACKING
            if event.kind == "take" and self._past.chain == play.LONGEST_CHAIN - 1:
                return KEPT_BY_LAST_WORD
        return KEPT[event.kind].get(card.type, 100)

    def _dilute(self, drawn: int) -> None:
        """Nothing is known of new cards."""
        listed, held = self._listed, self._held
        mean = sum([self.weights[it.place] for it in listed]) // len(listed) if listed else USUAL
        self.weights = [
            (held * weight * USUAL // mean + drawn * USUAL) // (held + drawn)
            for weight in self.weights
        ]
        self._held += drawn
