"""The rivals below the last, who overlook things as people do."""

from collections.abc import Callable
from typing import Final

from fudaba.bots.search import SearchBot
from fudaba.bots.simple import Bot
from fudaba.core.ai.skill import Skill
from fudaba.core.contract.chance import Seed, derive
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View
from fudaba.core.effects.clauses import NO_MOVE, YES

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

    def _pick(self, view: View, options: list[Move]) -> Move:
        thinks_ahead = self._chance.below(100) < self._skill.foresight
        best = self._best(view, options, thinks_ahead)
        if self._chance.below(100) >= self._skill.lapses:
            return best
        slip = best
        if best.code == YES and NO_MOVE in options:
            slip = options[options.index(NO_MOVE)]
        elif best.card is not None:
            noticed = [move for move in options if move.card is not best.card]
            slip = self._best(view, noticed, thinks_ahead) if noticed else best
        return best if self._ends_the_game(view, [best, slip]) else slip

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

    def _ends_the_game(self, view: View, moves: list[Move]) -> bool:
        """Anyone looks twice at a move that decides the game."""
        position = self._referee.sampler(view).deal(self._chance)
        for move in moves:
            after = position.copy()
            self._referee.apply(after, move)
            if after.result is not None:
                return True
        return False
