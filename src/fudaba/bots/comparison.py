"""Comparing options on the same imagined games, so that luck cancels out of their gaps."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fudaba.bots.tree import WIN, Node, TreeSearch
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.referee import Sampler

# Compiled code holds the GIL and defers Ctrl-C, so a search calls back into Python this often.
SLICE: Final = 100


class Candidate:
    """An option, with its score in each imagined game for the seat that would make it."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.tree = Node(move, 0)
        self.scores: list[int] = []
        self.total: i64 = 0

    def spread_from(self, other: "Candidate") -> i64:
        """The variance of the gap in totals, as if one more game had split the two."""
        squares: i64 = WIN * WIN
        for deal in range(i64(len(self.scores))):
            gap = i64(self.scores[deal]) - i64(other.scores[deal])
            squares += gap * gap
        return squares


class Comparison:
    """`candidates` starts with the policy's move. An iteration is one game for one of them."""

    def __init__(
        self,
        referee: AnyReferee,
        sampler: Sampler,
        options: list[Move],
        chance: Chance,
        budget: i64,
        grade: i64,
    ) -> None:
        self._sampler = sampler
        self._chance = chance
        self._next_pause: i64 = SLICE
        self.search = TreeSearch(referee, sampler, budget, grade)
        position = sampler.deal(chance)
        self._second = position.to_move == 1
        suggestion = self.search.policy.suggest(position)
        self.candidates = [Candidate(move) for move in options if move == suggestion]
        self.candidates += [Candidate(move) for move in options if move != suggestion]
        self.deals: i64 = 0
        self.iterations: i64 = 0

    def must_stop(self, out_of_time: Callable[[], bool]) -> bool:
        """Asks once a slice."""
        if self.iterations < self._next_pause:
            return False
        self._next_pause = self.iterations + SLICE
        return out_of_time()

    def play_deal(self) -> None:
        dealt, last = self._sampler.deal(self._chance), self.candidates[-1]
        for candidate in self.candidates:
            # A copy has the same luck to come.
            score = self.search.follow(dealt if candidate is last else dealt.copy(), candidate.tree)
            if self._second:
                score = WIN - score
            candidate.scores.append(score)
            candidate.total += score
        self.deals += 1
        self.iterations += len(self.candidates)

    def leader(self) -> Candidate:
        """Of equals, the first."""
        best = self.candidates[0]
        for candidate in self.candidates:
            if candidate.total > best.total:
                best = candidate
        return best
