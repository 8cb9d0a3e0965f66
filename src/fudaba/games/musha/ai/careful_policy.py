"""How `hard` plays its games out: it gives up lost battles, and seldom plays the same way twice.

A policy without noise repeats its mistakes in every game, and the search comes to count on them.
"""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.contract.moves import Move
from fudaba.games.musha.ai.greedy import battle_gain, special_gain, take_planned
from fudaba.games.musha.ai.keeping import Keeping
from fudaba.games.musha.ai.lineup import NOISE, Lineup
from fudaba.games.musha.ai.playout_policy import MushaPolicy
from fudaba.games.musha.rules import moves, play
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.position import AREA_COUNT, MushaPosition

ALL_OUT: Final = 30  # percent of battles, in which a player saves nothing
# It fights on while it trails by no more than this, and more for each area the opponent has left.
HOPE: Final = 50
HOPE_AN_AREA: Final = 220
CROWDING: Final = 140  # each warrior saved makes the next worth less


@final
class Stance:
    """How one player means to fight this battle."""

    def __init__(self, agreed: Agreed) -> None:
        self.keeping = Keeping(agreed)
        self.all_out = False
        self.given_up = False


@final
class CarefulPolicy(MushaPolicy):
    def __init__(self, agreed: Agreed) -> None:
        super().__init__(agreed)
        self._stances = [Stance(agreed), Stance(agreed)]
        self._forecast = Lineup(agreed)

    def _plan_sortie(self, position: MushaPosition, seat: i64, plan: Lineup) -> None:
        plan.noise = position.chance
        plan.plan_sortie(position, seat)

    def _plan_battle(self, position: MushaPosition, seat: i64, plan: Lineup) -> None:
        plan.noise = position.chance
        plan.plan_battle(position, seat)
        stance = self._stances[seat]
        last_chance = position.players[1 - seat].wins + 1 >= position.agreed.wins_needed
        stance.all_out = last_chance or position.chance.below(100) < ALL_OUT
        stance.given_up = False
        if not stance.all_out:
            stance.keeping.judge(position.players[seat], position.chance)

    def _next_to_fight(self, position: MushaPosition, seat: i64, plan: Lineup) -> Move:
        """The warriors that it would miss least go first, so that it can still save the rest."""
        stance, sortie = self._stances[seat], position.players[seat].sortie
        if stance.given_up:
            return _get_rid_of_one(position, seat, stance)
        best, most, at_stake = i64(-1), i64(0), False
        for place in range(i64(len(sortie))):
            if plan.chosen >> place & 1:
                card = sortie[place]
                worth = i64(0) if stance.all_out else stance.keeping.worth(card)
                gain = battle_gain(position, seat, card) - worth + position.chance.below(NOISE)
                if best < 0 or gain > most:
                    best, most, at_stake = place, gain, worth >= _least_kept(position, seat)
        special = plan.special
        if special is not None and best >= 0:
            gain = special_gain(position, seat, special) + position.chance.below(NOISE)
            special = special if gain > most else None
        if not stance.all_out and (at_stake or special is not None) and self._is_lost(position):
            stance.given_up = True
            return _get_rid_of_one(position, seat, stance)
        if special is not None:
            plan.special = None
            return special.special
        return moves.PASS_MOVE if best < 0 else take_planned(plan, sortie, best).move

    def _is_lost(self, position: MushaPosition) -> bool:
        seat, areas = position.to_move, AREA_COUNT - position.area
        opposing = areas - i64(seat != position.turn_player)
        gap = self._total(position, 1 - seat, opposing) - self._total(position, seat, areas)
        return gap > HOPE + HOPE_AN_AREA * opposing

    def _total(self, position: MushaPosition, seat: i64, areas: i64) -> i64:
        so_far = play.total(position.players[seat], position.agreed)
        return so_far + self._forecast.still_to_add(position, seat, areas)


def _get_rid_of_one(position: MushaPosition, seat: i64, stance: Stance) -> Move:
    """The worst warrior falls, which frees its slot, unless all are worth keeping."""
    move, least = moves.PASS_MOVE, _least_kept(position, seat)
    for card in position.players[seat].sortie:
        worth = stance.keeping.worth(card)
        if worth < least:
            move, least = card.move, worth
    return move


def _least_kept(position: MushaPosition, seat: i64) -> i64:
    return CROWDING * (i64(len(position.players[seat].sortie)) + position.area - AREA_COUNT)
