"""Comparing options on the same imagined games, so that luck cancels out of their gaps."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fudaba.bots.tree import WIN, Explorer, Node
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View

# Compiled code holds the GIL and defers Ctrl-C, so a search calls back into Python this often.
SLICE: Final = 100


class Runner:
    """An option, with its score in each imagined game for the seat that would make it."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.tree = Node(move, 0)
        self.scores: list[int] = []
        self.total: i64 = 0

    def spread_from(self, other: "Runner") -> i64:
        """The variance of the gap in totals, as if one more game had split the two."""
        squares: i64 = WIN * WIN
        for lap in range(i64(len(self.scores))):
            gap = i64(self.scores[lap]) - i64(other.scores[lap])
            squares += gap * gap
        return squares


class Race:
    """`runners` starts with the scout's hunch. An iteration is one game for one of them."""

    def __init__(
        self,
        referee: AnyReferee,
        view: View,
        options: list[Move],
        chance: Chance,
        budget: i64,
        grade: i64,
    ) -> None:
        self._sampler = referee.imagine(view)
        self._chance = chance
        self._second = view.to_move == 1
        self._next_pause: i64 = SLICE
        self.explorer = Explorer(referee, self._sampler, budget, grade)
        hunch = self.explorer.scout.hunch(self._sampler.deal(chance))
        self.runners = [Runner(move) for move in options if move == hunch]
        self.runners += [Runner(move) for move in options if move != hunch]
        self.laps: i64 = 0
        self.iterations: i64 = 0

    def must_stop(self, out_of_time: Callable[[], bool]) -> bool:
        """Asks once a slice."""
        if self.iterations < self._next_pause:
            return False
        self._next_pause = self.iterations + SLICE
        return out_of_time()

    def lap(self) -> None:
        dealt, last = self._sampler.deal(self._chance), self.runners[-1]
        for runner in self.runners:
            # A copy has the same luck to come.
            score = self.explorer.follow(dealt if runner is last else dealt.copy(), runner.tree)
            if self._second:
                score = WIN - score
            runner.scores.append(score)
            runner.total += score
        self.laps += 1
        self.iterations += len(self.runners)

    def leader(self) -> Runner:
        """Of equals, the first."""
        best = self.runners[0]
        for runner in self.runners:
            if runner.total > best.total:
                best = runner
        return best
