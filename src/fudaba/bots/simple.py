"""The base of all bots, and the two that do not search."""

from mypy_extensions import i64, mypyc_attr

from fudaba.core.contract.chance import Seed, quick_chance
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Bot:
    """A computer player. The same seed and the same views give the same moves."""

    def __init__(self, referee: AnyReferee, seed: Seed) -> None:
        self._referee = referee
        self._chance = quick_chance(seed)
        self.cut_short = False  # whether time ran out during the latest choice
        self.moves_searched: i64 = 0  # in all its choices so far

    def choose(self, view: View) -> Move:
        """One of the view's options."""
        options = view.options()
        self.cut_short = False
        # A replayed game or an environment has card objects of its own, which a search must use.
        self._referee = view._referee
        if not options:
            raise ValueError("this view's seat has no move to make")
        return options[0] if len(options) == 1 else self._pick(view, options)

    def _pick(self, view: View, options: list[Move]) -> Move:
        raise NotImplementedError


class RandomBot(Bot):
    def _pick(self, view: View, options: list[Move]) -> Move:
        return options[self._chance.below(len(options))]


class GreedyBot(Bot):
    def _pick(self, view: View, options: list[Move]) -> Move:
        position = self._referee.sampler(view).deal_roughly(self._chance)
        return self._referee.greedy(position, options)
