"""The bots that search. Poor options drop out as they go, and a clear choice is made early."""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fudaba.bots.comparison import Candidate, Comparison
from fudaba.bots.simple import Bot
from fudaba.bots.tree import DRAW, WIN
from fudaba.core.contract.chance import Seed
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.position import Position
from fudaba.core.contract.referee import Sampler
from fudaba.core.contract.view import View

WARM_UP: Final = 10  # nobody drops out in the first tenth, while the trees are learning
SURE: Final = 5.0  # the square of the standard errors by which a poor option trails, at the start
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
        comparison, budget = self._comparison(view, options), self._budget
        comparison.candidates = comparison.candidates[:budget]
        comparison.candidates[0].total = DRAW  # a head start for the suggestion
        next_cut = budget // (WARM_UP * len(comparison.candidates))
        while len(comparison.candidates) > 1 and self._plays_a_deal(comparison):
            if comparison.deals >= next_cut:
                next_cut = comparison.deals + comparison.deals // 8 + 1
                leader = comparison.leader()
                comparison.candidates = [
                    it for it in comparison.candidates if self._may_win(it, leader, comparison)
                ]
        return comparison.leader().move

    def _comparison(self, view: View, options: list[Move]) -> Comparison:
        grade = min(int(GRADE_FOR_ONE / math.sqrt(float(self._budget))), MOST_GRADE)
        sampler = self._sampler(view)
        return Comparison(self._referee, sampler, options, self._chance, self._budget, grade)

    def _sampler(self, view: View) -> Sampler:
        return self._referee.sampler(view)

    def _plays_a_deal(self, comparison: Comparison) -> bool:
        if comparison.iterations >= self._budget:
            return False
        if comparison.must_stop(self._out_of_time):
            self.cut_short = True
            return False
        before = comparison.search.moves
        comparison.play_deal()
        self.moves_searched += comparison.search.moves - before
        return True

    def _may_win(self, candidate: Candidate, leader: Candidate, comparison: Comparison) -> bool:
        """Less proof is asked as the budget runs out. Half a point a game is not worth finding."""
        gap = float(leader.total - candidate.total + comparison.deals // 2)
        left = float(self._budget - comparison.iterations) / float(self._budget)
        sure = SURE * comparison.search.policy.caution()
        return candidate is leader or gap * gap < sure * left * float(candidate.spread_from(leader))


class HardBot(SearchBot):
    """The same search, with the game's more careful deals and policy."""

    def _sampler(self, view: View) -> Sampler:
        return self._referee.sampler(view).careful()


class BeginnerBot(SearchBot):
    """Plays what looks best now, but often overlooks that card. It searches only for blunders."""

    def _pick(self, view: View, options: list[Move]) -> Move:
        position = self._referee.sampler(view).deal(self._chance)
        natural = self._referee.greedy(position, options)
        if natural.card is None or self._chance.below(SLIPS_ONE_IN) > 0:
            return natural
        slip = self._overlooking(natural, position, options)
        if slip == natural or self._ends(position, natural) or self._ends(position, slip):
            return natural
        comparison = self._comparison(view, [natural, slip])
        while self._plays_a_deal(comparison):
            pass
        cost: i64 = 0
        for candidate in comparison.candidates:
            cost += candidate.total if candidate.move == natural else -candidate.total
        return slip if cost < BLUNDER * comparison.deals else natural

    def _overlooking(self, natural: Move, position: Position, options: list[Move]) -> Move:
        rest = [move for move in options if move != natural]
        alike = [move for move in rest if move.code == natural.code]
        return self._chance.take(alike) if alike else self._referee.greedy(position, rest)

    def _ends(self, position: Position, move: Move) -> bool:
        after = position.copy()
        self._referee.apply(after, move)
        return after.result is not None
