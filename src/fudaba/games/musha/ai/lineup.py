"""Finding the cards that make the highest total."""

from typing import Final

from mypy_extensions import i64

from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.rules import combos, faults
from fudaba.games.musha.rules.general_play import effect_fault
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.play import may_play_special
from fudaba.games.musha.rules.position import AREA_COUNT, SLOTS, MushaPosition

NO_SPECIAL: Final = -1


class Lineup:
    """The best cards for a seat to add: `chosen` has a bit for each of their places in the pool.

    One lineup may be planned many times over.
    """

    def __init__(self, agreed: Agreed) -> None:
        self._agreed = agreed
        self._cards: list[MushaCard] = []  # the first so many are being tried
        self._trying: MushaCard | None = None
        self._value: i64 = -1
        self.chosen: i64 = 0
        self.special: MushaCard | None = None

    def plan_sortie(self, position: MushaPosition, seat: i64) -> None:
        """The pool is the hand. A slot is kept free for a special that is worth it."""
        player = position.players[seat]
        hand, fixed, made = player.hand, i64(0), i64(0)
        free: i64 = SLOTS - len(player.sortie)
        self._reset()
        if free <= 0:
            return
        for card in player.sortie:
            made |= self._put(fixed, card)
            fixed += 1
        spare: i64 = len(hand) - 1  # M5
        self._extend(hand, NO_SPECIAL, 0, min(free, spare), fixed, made, 0, 0)
        if may_play_special(position, seat):
            for place in range(i64(len(hand))):
                if not hand[place].special_needs:  # or it may never be played
                    self._with_special(hand[place], hand, place, min(free - 1, spare), fixed, made)

    def plan_battle(self, position: MushaPosition, seat: i64) -> None:
        """The pool is the sortie."""
        player = position.players[seat]
        pool, areas = player.sortie, AREA_COUNT - position.area
        ready, fixed, made = i64(len(pool)), i64(0), i64(0)
        special = may_play_special(position, seat)
        self._reset()
        if ready <= areas and not (special and _holds_special(player.hand)):
            self.chosen = (1 << ready) - 1  # they all fight, so there is nothing to weigh
            return
        for fielded in player.battle:
            if fielded is not None:
                made |= self._put(fixed, fielded)
                fixed += 1
        self._extend(pool, NO_SPECIAL, 0, min(areas, ready), fixed, made, 0, 0)
        if special:
            for card in player.hand:
                if not position.general or effect_fault(position, card.special) == faults.NONE:
                    self._with_special(card, pool, NO_SPECIAL, min(areas - 1, ready), fixed, made)

    def _reset(self) -> None:
        self._value = -1
        self.chosen = 0
        self.special = None
        self._trying = None

    def _with_special(
        self, card: MushaCard, pool: list[MushaCard], skip: i64, room: i64, count: i64, made: i64
    ) -> None:
        if card.special_effects:
            self._trying = card
            made |= self._put(count, card)
            self._extend(pool, skip, 0, room, count + 1, made, card.soul + card.special_value, 0)

    def _extend(
        self,
        pool: list[MushaCard],
        skip: i64,
        start: i64,
        room: i64,
        count: i64,
        made: i64,
        value: i64,
        chosen: i64,
    ) -> None:
        """Try each way to add `room` cards of the pool to the `count` so far."""
        if room <= 0:
            self._weigh(made, value, chosen)
            return
        for place in range(start, i64(len(pool)) - room + 1):
            if place != skip:
                card = pool[place]
                total, taken = value + card.soul + card.battle_value, chosen | 1 << place
                if room == 1:
                    self._weigh(made | self._completes(count, card), total, taken)
                else:
                    more = made | self._put(count, card)
                    self._extend(pool, skip, place + 1, room - 1, count + 1, more, total, taken)

    def _weigh(self, made: i64, value: i64, chosen: i64) -> None:
        if made:
            value += combos.bonus(combos.scoring(combos.in_set(made), self._agreed))
        if value > self._value:
            self._value, self.chosen, self.special = value, chosen, self._trying

    def _put(self, count: i64, card: MushaCard) -> i64:
        """Try the card after the first `count`, and give the combos that it completes."""
        cards = self._cards
        if count < len(cards):
            cards[count] = card
        else:
            cards.append(card)
        return self._completes(count, card) if count > 1 else 0

    def _completes(self, count: i64, card: MushaCard) -> i64:
        cards, made = self._cards, i64(0)
        for second in range(i64(1), count):
            two = cards[second]
            shared = two.families & card.families
            if shared:
                for first in range(second):
                    one = cards[first]
                    if one.families & shared:
                        made |= combos.set_made_by(
                            one.for_combos, two.for_combos, card.for_combos, self._agreed
                        )
        return made


def _holds_special(hand: list[MushaCard]) -> bool:
    for card in hand:
        if card.special_effects:
            return True
    return False
