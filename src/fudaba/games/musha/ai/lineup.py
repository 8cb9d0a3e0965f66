"""Finding the cards that make the highest total."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.contract.chance import Chance
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.rules import combos, faults
from fudaba.games.musha.rules.combos import ComboCard
from fudaba.games.musha.rules.general_play import effect_fault
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.play import may_play_special
from fudaba.games.musha.rules.position import AREA_COUNT, SLOTS, MushaPosition, Player

NO_SPECIAL: Final = -1
NOISE: Final = 400  # the most soul by which a noisy plan overrates a choice


class Lineup:
    """The best cards for a seat to add: `chosen` has a bit for each of their places in the pool.

    One lineup may be planned many times over. With `noise`, a nearly best choice may win.
    """

    def __init__(self, agreed: Agreed) -> None:
        self._agreed = agreed
        # The cards that are there already, of which there are three at most.
        self._one: ComboCard | None = None
        self._two: ComboCard | None = None
        self._three: ComboCard | None = None
        self._trying: MushaCard | None = None
        self._value: i64 = -1
        self.noise: Chance | None = None
        self.chosen: i64 = 0
        self.special: MushaCard | None = None

    def plan_sortie(self, position: MushaPosition, seat: i64) -> None:
        """The pool is the hand. A slot is kept free for a special that is worth it."""
        player = position.players[seat]
        hand = player.hand
        free: i64 = SLOTS - len(player.sortie)
        self._reset()
        if free <= 0:
            return
        for card in player.sortie:
            self._count_in(card)
        spare: i64 = len(hand) - 1  # M5
        self._without_special(hand, min(free, spare))
        if may_play_special(position, seat):
            for place in range(i64(len(hand))):
                card = hand[place]
                if card.special_effects and not card.special_needs:  # or it may never be played
                    self._with_special(card, hand, place, min(free - 1, spare))

    def plan_battle(self, position: MushaPosition, seat: i64) -> None:
        """The pool is the sortie."""
        player = position.players[seat]
        areas = AREA_COUNT - position.area
        ready: i64 = len(player.sortie)
        special = may_play_special(position, seat) and _holds_special(player.hand)
        self._reset()
        if ready <= areas and not special:
            self.chosen = (1 << ready) - 1  # they all fight, so there is nothing to weigh
            return
        self._count_in_fielded(player)
        self._fill_areas(position, player, areas, special)

    def still_to_add(self, position: MushaPosition, seat: i64, areas: i64) -> i64:
        """To the seat's total, in so many areas. Only the seat to move knows its specials."""
        player = position.players[seat]
        self._reset()
        self._count_in_fielded(player)
        self._without_special(player.sortie, 0)
        already = self._value
        special = seat == position.to_move and may_play_special(position, seat)
        self._fill_areas(position, player, areas, special)
        return self._value - already

    def _fill_areas(
        self, position: MushaPosition, player: Player, areas: i64, special: bool
    ) -> None:
        pool = player.sortie
        ready: i64 = len(pool)
        self._without_special(pool, min(areas, ready))
        if special:
            for card in player.hand:
                if card.special_effects and (
                    not position.general or effect_fault(position, card.special) == faults.NONE
                ):
                    self._with_special(card, pool, NO_SPECIAL, min(areas - 1, ready))

    def _reset(self) -> None:
        self._value = -1
        self.chosen = 0
        self.special = self._trying = None
        self._one = self._two = self._three = None

    def _count_in_fielded(self, player: Player) -> None:
        for fielded in player.battle:
            if fielded is not None:
                self._count_in(fielded)

    def _count_in(self, card: MushaCard) -> None:
        self._three = self._two
        self._two = self._one
        self._one = card.for_combos

    def _without_special(self, pool: list[MushaCard], room: i64) -> None:
        if room > 0:
            self._extend(pool, NO_SPECIAL, 0, room, 0, 0, self._one, self._two, self._three)
        else:
            self._weigh(0, 0, self._one, self._two, self._three, None)

    def _with_special(self, card: MushaCard, pool: list[MushaCard], skip: i64, room: i64) -> None:
        self._trying, value = card, card.soul + card.special_value
        if room > 0:
            self._extend(pool, skip, 0, room, value, 0, card.for_combos, self._one, self._two)
        else:
            self._weigh(value, 0, card.for_combos, self._one, self._two, self._three)

    def _extend(
        self,
        pool: list[MushaCard],
        skip: i64,
        start: i64,
        room: i64,
        value: i64,
        chosen: i64,
        one: ComboCard | None,
        two: ComboCard | None,
        three: ComboCard | None,
    ) -> None:
        """Try each way to add `room` cards of the pool to those so far."""
        for place in range(start, i64(len(pool)) - room + 1):
            if place != skip:
                card = pool[place]
                total, taken = value + card.soul + card.battle_value, chosen | 1 << place
                added = card.for_combos
                if room == 1:
                    self._weigh(total, taken, added, one, two, three)
                else:
                    self._extend(pool, skip, place + 1, room - 1, total, taken, added, one, two)

    def _weigh(
        self,
        value: i64,
        chosen: i64,
        one: ComboCard | None,
        two: ComboCard | None,
        three: ComboCard | None,
        four: ComboCard | None,
    ) -> None:
        made = combos.set_made_by(one, two, three, four, self._agreed)
        if made:
            value += combos.bonus(combos.scoring(combos.in_set(made), self._agreed))
        if self.noise is not None:
            value += self.noise.below(NOISE)
        if value > self._value:
            self._value = value
            self.chosen = chosen
            self.special = self._trying


def _holds_special(hand: list[MushaCard]) -> bool:
    for card in hand:
        if card.special_effects:
            return True
    return False
