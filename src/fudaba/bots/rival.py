"""The rivals below the last, who overlook things as people do."""

from collections.abc import Callable
from typing import Final

from fudaba.bots.search import SearchBot
from fudaba.bots.simple import Bot
from fudaba.core.ai.skill import Skill
from fudaba.core.contract.chance import Seed, derive
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.pickling import with_every_attribute
from fudaba.core.contract.position import Position
from fudaba.core.contract.view import View
from fudaba.core.effects.clauses import NO, YES

GLANCE: Final = 6  # iterations, to choose among the cards that are left


class RivalBot(Bot):
    """Each move is the best that it finds among what it noticed, and never one at random."""

    def __init__(
        self, referee: AnyReferee, seed: Seed, skill: Skill, out_of_time: Callable[[], bool]
    ) -> None:
        super().__init__(referee, seed)
        self._skill = skill
        self._seed = seed
        self._searches = 0
        self._out_of_time = out_of_time

    def __reduce__(self) -> tuple[object, ...]:
        return with_every_attribute(self)

    def _pick(self, view: View, options: list[Move]) -> Move:
        thinks_ahead = self._chance.below(100) < self._skill.foresight
        best = self._best(view, options, thinks_ahead)
        if self._chance.below(100) >= self._skill.lapses:
            return best
        position = self._referee.sampler(view).deal(self._chance)
        noticed = self._without(best, position, options)
        if not noticed or self._ends_the_game(position, best):
            return best
        slip = noticed[0] if best.code == YES else self._best(view, noticed, thinks_ahead)
        return best if self._ends_the_game(position, slip) else slip

    def _without(self, best: Move, position: Position, options: list[Move]) -> list[Move]:
        """What is left to someone who overlooks the move. Nothing, if nobody could."""
        if best.card is None:
            return [move for move in options if best.code == YES and move.code == NO]
        others = [move for move in options if move.card is not best.card]
        if best in self._referee.touches(position, position.to_move).get("hand", []):
            return others
        # With cards face up, people take the wrong one. They do not forget to take any.
        return [move for move in others if move.card is not None]

    def _best(self, view: View, noticed: list[Move], thinks_ahead: bool) -> Move:
        if thinks_ahead:
            return self._search(view, noticed, self._skill.iterations)
        position = self._referee.sampler(view).deal_roughly(self._chance)
        natural = self._referee.greedy(position, noticed)
        if natural in noticed:
            return natural
        # A game's `greedy` may plan from the whole hand, and so name the overlooked card again.
        cards = [move for move in noticed if move.card is not None]
        return self._search(view, cards, GLANCE) if cards else natural

    def _search(self, view: View, noticed: list[Move], iterations: int) -> Move:
        self._searches += 1
        seed = derive(self._seed, f"search {self._searches}")
        search = SearchBot(self._referee, seed, iterations, self._out_of_time)
        move = search._pick(view, noticed)
        self.cut_short = self.cut_short or search.cut_short
        self.moves_searched += search.moves_searched
        return move

    def _ends_the_game(self, position: Position, move: Move) -> bool:
        """Anyone looks twice at such a move."""
        after = position.copy()
        self._referee.apply(after, move)
        return after.result is not None
