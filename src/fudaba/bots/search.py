"""The bots that search. Options race, laggards drop out, and a clear choice is made early."""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fudaba.bots.race import Race, Runner
from fudaba.bots.simple import Bot
from fudaba.bots.tree import DRAW, WIN
from fudaba.core.contract.chance import Seed
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.position import Position
from fudaba.core.contract.view import View

WARM_UP: Final = 10  # nobody drops out in the first tenth, while the trees are learning
SURE: Final = 5.0  # the square of the standard errors by which a laggard trails, at the start
# Margins of victory tell moves apart sooner than wins alone, but a long search can do without.
MOST_GRADE: Final = 80
GRADE_FOR_ONE: Final = 1400.0

SLIPS_ONE_IN: Final = 2
BLUNDER: Final = WIN // 4  # a slip that seems to cost this much is noticed


class SearchBot(Bot):
    def __init__(
        self, referee: AnyReferee, seed: Seed, iterations: int, out_of_time: Callable[[], bool]
    ) -> None:
        super().__init__(referee, seed)
        self._budget: i64 = iterations
        self._out_of_time = out_of_time

    def _pick(self, view: View, options: list[Move]) -> Move:
        race, budget = self._race(view, options), self._budget
        race.runners = race.runners[:budget]
        race.runners[0].total = DRAW  # a head start for the hunch
        next_cut = budget // (WARM_UP * len(race.runners))
        while len(race.runners) > 1 and self._runs_a_lap(race):
            if race.laps >= next_cut:
                next_cut = race.laps + race.laps // 8 + 1
                leader = race.leader()
                race.runners = [it for it in race.runners if self._may_win(it, leader, race)]
        return race.leader().move

    def _race(self, view: View, options: list[Move]) -> Race:
        grade = min(int(GRADE_FOR_ONE / math.sqrt(float(self._budget))), MOST_GRADE)
        return Race(self._referee, view, options, self._chance, self._budget, grade)

    def _runs_a_lap(self, race: Race) -> bool:
        if race.iterations >= self._budget:
            return False
        if race.must_stop(self._out_of_time):
            self.cut_short = True
            return False
        before = race.explorer.moves
        race.lap()
        self.moves_searched += race.explorer.moves - before
        return True

    def _may_win(self, runner: Runner, leader: Runner, race: Race) -> bool:
        """Less proof is asked as the budget runs out. Half a point a game is not worth finding."""
        gap = float(leader.total - runner.total + race.laps // 2)
        left = float(self._budget - race.iterations) / float(self._budget)
        return runner is leader or gap * gap < SURE * left * float(runner.spread_from(leader))


class BeginnerBot(SearchBot):
    """Plays what looks best now, but often overlooks that card. It searches only for blunders."""

    def _pick(self, view: View, options: list[Move]) -> Move:
        position = self._referee.imagine(view).deal(self._chance)
        natural = self._referee.greedy(position, options)
        if natural.card is None or self._chance.below(SLIPS_ONE_IN) > 0:
            return natural
        slip = self._overlooking(natural, position, options)
        if slip == natural or self._ends(position, natural) or self._ends(position, slip):
            return natural
        race = self._race(view, [natural, slip])
        while self._runs_a_lap(race):
            pass
        cost: i64 = 0
        for runner in race.runners:
            cost += runner.total if runner.move == natural else -runner.total
        return slip if cost < BLUNDER * race.laps else natural

    def _overlooking(self, natural: Move, position: Position, options: list[Move]) -> Move:
        rest = [move for move in options if move != natural]
        alike = [move for move in rest if move.code == natural.code]
        return self._chance.take(alike) if alike else self._referee.greedy(position, rest)

    def _ends(self, position: Position, move: Move) -> bool:
        after = position.copy()
        self._referee.apply(after, move)
        return after.result is not None
