"""How a search plays its games out: as `greedy` does, but planning only once for each phase."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.ai.playout_policy import PlayoutPolicy
from fudaba.core.cards.card import place_of
from fudaba.core.contract.moves import Move
from fudaba.games.musha.ai import greedy
from fudaba.games.musha.ai.lineup import Lineup
from fudaba.games.musha.rules import general_play, play
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.position import DEPLOYING, REFILLING, MushaPosition

BATTLE_WON: Final = 60  # of a lead


class MushaPolicy(PlayoutPolicy[MushaPosition]):
    def __init__(self, agreed: Agreed) -> None:
        self._first = Lineup(agreed)
        self._second = Lineup(agreed)
        self._planned: i64 = 0  # a bit for each seat and phase
        self._cards_moved: i64 = 0  # by general effects, as of the plans

    def forget(self) -> None:
        self._planned = 0

    def play_out(self, position: MushaPosition, most: i64) -> i64:
        made: i64 = 0
        while position.result is None and made < most:
            if position.general:
                general_play.apply(position, self.suggest(position))
            else:
                play.apply(position, self.suggest(position))
            made += 1
        return made

    def lead(self, position: MushaPosition) -> i64:
        return BATTLE_WON * (position.players[0].wins - position.players[1].wins)

    def suggest(self, position: MushaPosition) -> Move:
        if not position.general or position.todo:
            return self._planned_move(position)
        if position.ongoing.cards_moved != self._cards_moved:
            self._planned, self._cards_moved = 0, position.ongoing.cards_moved
        planned = self._planned_move(position)
        move = greedy.or_the_strongest(position, planned)
        if move is not planned:
            self._planned = 0
        return move

    def _planned_move(self, position: MushaPosition) -> Move:
        seat, phase = position.to_move, position.phase
        if position.todo:
            return greedy.EVALUATOR.quick_answer(position)
        if phase == REFILLING:
            self._planned = 0
            return greedy.refill(position, seat, play.most_draws(position, seat))
        plan, bit = self._first if seat == 0 else self._second, i64(1) << (2 * phase + seat)
        stale = not self._planned & bit
        self._planned |= bit
        if phase == DEPLOYING:
            if stale:
                self._plan_sortie(position, seat, plan)
            return greedy.next_to_deploy(position, seat, plan)
        special, player = plan.special, position.players[seat]
        if stale or (special is not None and place_of(special, player.hand) < 0):
            self._plan_battle(position, seat, plan)
        return self._next_to_fight(position, seat, plan)

    def _plan_sortie(self, position: MushaPosition, seat: i64, plan: Lineup) -> None:
        plan.plan_sortie(position, seat)

    def _plan_battle(self, position: MushaPosition, seat: i64, plan: Lineup) -> None:
        plan.plan_battle(position, seat)

    def _next_to_fight(self, position: MushaPosition, seat: i64, plan: Lineup) -> Move:
        return greedy.next_to_fight(position, seat, plan)
