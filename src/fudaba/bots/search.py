"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Each iteration imagines the hidden cards afresh, walks one shared tree of moves, and plays the
game out, mostly greedily.
"""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fudaba.bots.simple import Bot
from fudaba.core.chance import Chance, Seed
from fudaba.core.events import NOBODY
from fudaba.core.game import AnyReferee
from fudaba.core.moves import Move
from fudaba.core.position import Position
from fudaba.core.view import View

EXPLORATION: Final = 0.7
RANDOM_ONE_IN: Final = 10  # moves of a playout
# Compiled code holds the GIL and defers Ctrl-C, so a search calls back into Python this often.
SLICE: Final = 50


class Node:
    """A move, and how it has done for the seat that makes it."""

    def __init__(self, move: Move, seat: i64) -> None:
        self.move = move
        self.seat = seat
        self.visits: i64 = 0
        self.offers: i64 = 1  # iterations in which the move was legal here
        self.score = 0.0
        self.children: list[Node] = []


class Search:
    """A search that can be run a slice at a time."""

    def __init__(self, referee: AnyReferee, view: View, chance: Chance) -> None:
        self._referee = referee
        self._sampler = referee.imagine(view)
        self._chance = chance
        self._root: list[Node] = []

    def run(self, iterations: i64) -> None:
        for _ in range(iterations):
            self.follow(self._sampler.deal(self._chance), self._root)

    def follow(self, position: Position, children: list[Node]) -> i64:
        """Play one imagined game down a tree, learn from it, and give its winner."""
        path = self._descend(position, children)
        winner = self._play_out(position)
        for node in path:
            node.visits += 1
            if winner == NOBODY:
                node.score += 0.5
            elif winner == node.seat:
                node.score += 1.0
        return winner

    def best(self) -> Move:
        """The move tried most, which is the one that kept looking best."""
        best = self._root[0]
        for node in self._root:
            if node.visits > best.visits or (
                node.visits == best.visits and node.score > best.score
            ):
                best = node
        return best.move

    def _descend(self, position: Position, children: list[Node]) -> list[Node]:
        path: list[Node] = []
        while position.result is None:
            node = self._select(children, position)
            path.append(node)
            self._referee.apply(position, node.move)
            if node.visits == 0:
                break
            children = node.children
        return path

    def _select(self, children: list[Node], position: Position) -> Node:
        options = self._referee.options(position)
        untried: list[Move] = []
        best: Node | None = None
        highest = -1.0
        for move in options:
            node = _child(children, move, position.to_move)
            if node is None:
                untried.append(move)
                continue
            node.offers += 1
            visits = float(node.visits)
            bound = node.score / visits + EXPLORATION * math.sqrt(math.log(node.offers) / visits)
            if bound > highest:
                best, highest = node, bound
        if best is not None and not untried:
            return best
        # Greedy's move goes first, so that it wins ties and a short search stays sensible.
        first = self._referee.greedy(position, options) if best is None else untried[0]
        children.append(Node(first, position.to_move))
        return children[-1]

    def _play_out(self, position: Position) -> i64:
        referee, chance = self._referee, self._chance
        while True:
            result = position.result
            if result is not None:
                return NOBODY if result.winner is None else result.winner
            options = referee.options(position)
            if len(options) == 1 or chance.below(RANDOM_ONE_IN) == 0:
                referee.apply(position, options[chance.below(len(options))])
            else:
                referee.apply(position, referee.greedy(position, options))


def _child(children: list[Node], move: Move, seat: i64) -> Node | None:
    for node in children:
        if node.move is move and node.seat == seat:
            return node
    return None


class SearchBot(Bot):
    def __init__(
        self, referee: AnyReferee, seed: Seed, iterations: int, out_of_time: Callable[[], bool]
    ) -> None:
        super().__init__(referee, seed)
        self._iterations = iterations
        self._out_of_time = out_of_time

    def _pick(self, view: View, options: list[Move]) -> Move:
        search = Search(self._referee, view, self._chance)
        for done in range(0, self._iterations, SLICE):
            if done and self._out_of_time():
                self.cut_short = True
                break
            search.run(min(SLICE, self._iterations - done))
        return search.best()
