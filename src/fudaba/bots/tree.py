"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Every imagined game walks one shared tree of moves, which leans towards the playout policy's
suggestions until it has learnt better. There is no `log`, and no product is added to anything as a
float, since machines round those differently.
"""

import math
from typing import Any, Final, cast

from mypy_extensions import i64

from fudaba.core.ai.playout_policy import PlayoutPolicy
from fudaba.core.cards.card import Card
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.offers import Offers
from fudaba.core.contract.position import Position
from fudaba.core.contract.referee import Sampler

WIN: Final = 256  # the highest score; Python keeps the numbers up to it ready made
DRAW: Final = WIN // 2
CLEAR_LEAD: Final = 100
RANDOM_ONE_IN: Final = 10

# The policy plays on from a node until it has had some visits, and more in a longer search.
GROWS_AFTER: Final = 4
ONE_MORE_FOR: Final = 800  # iterations
DEEPEST: Final = 60
HORIZON: Final = 400  # moves of a playout, after which the lead decides it
# A move starts with two imagined games of its parent's mean, less a doubt unless it is suggested.
IMAGINED: Final = 2
DOUBT: Final = 10
# How much an untried move is hoped for, in points of score.
HOPE_IN_SUGGESTION: Final = 90
HOPE_IN_OTHER: Final = 60


class GreedyPolicy(PlayoutPolicy[Position]):
    """For a game that has no policy of its own. It plays at random now and then."""

    def __init__(self, referee: AnyReferee) -> None:
        self._referee = referee

    def suggest(self, position: Position) -> Move:
        return self._referee.greedy(position, self._referee.options(position))

    def play_out(self, position: Position, most: i64) -> i64:
        referee, chance = self._referee, position.chance
        made: i64 = 0
        while position.result is None and made < most:
            options = referee.options(position)
            if len(options) == 1 or chance.below(RANDOM_ONE_IN) == 0:
                referee.apply(position, options[chance.below(len(options))])
            else:
                referee.apply(position, referee.greedy(position, options))
            made += 1
        return made


class Node:
    """A move, and how the games through it have gone. Scores are seat 0's."""

    def __init__(self, move: Move, key: i64) -> None:
        self.move = move
        self.card: Card | None = move.card
        self.key = key
        self.sibling: Node | None = None
        self.child: Node | None = None
        self.shared: Node | None = None  # has the children of all the moves that are like this one
        self.visits: i64 = 0
        self.offers: i64 = 0  # games in which the move was legal here
        self.score: i64 = 0

    def after(self, move: Move, seat: i64) -> "Node":
        """The node for a next move, made if need be."""
        key = (move.number << 16 | move.code) << 1 | seat
        node = self.child
        if node is None:
            self.child = node = Node(move, key)
        while node.key != key or node.card is not move.card:
            later = node.sibling
            if later is None:  # it goes last, since moves met early are met most
                node.sibling = later = Node(move, key)
            node = later
        return node

    def for_all_like(self, move: Move, likeness: i64) -> "Node":
        """The node that such next moves share. It sits among them, under a key that none has."""
        node = cast("Node", self.child)
        while node.key != -likeness:
            later = node.sibling
            if later is None:
                node.sibling = later = Node(move, -likeness)
            node = later
        return node


class TreeSearch:
    """Plays imagined games down trees. `moves` counts all that it has made.

    `grade` is how many points of a score may depend on how wide the win or the loss was.
    """

    def __init__(self, referee: AnyReferee, sampler: Sampler, budget: i64, grade: i64) -> None:
        self._referee = referee
        self._offers = Offers()
        self._grade = grade
        self._grows_after = GROWS_AFTER + budget // ONE_MORE_FOR
        policy = sampler.playout_policy()
        self.policy: PlayoutPolicy[Any] = GreedyPolicy(referee) if policy is None else policy
        self.moves: i64 = 0

    def follow(self, position: Position, node: Node) -> i64:
        """Make the node's move, finish the game, learn from it, and give seat 0's score."""
        self.policy.forget()
        return self._follow(position, node, 0)

    def play_out(self, position: Position) -> i64:
        """Let the policy finish the game, and give seat 0's score."""
        self.moves += self.policy.play_out(position, HORIZON)
        return self._score(position)

    def _follow(self, position: Position, node: Node, depth: i64) -> i64:
        self._referee.apply(position, node.move)
        self.moves += 1
        shared = node.shared
        parent = node if shared is None else shared
        if position.result is None and parent.visits >= self._grows_after and depth < DEEPEST:
            score = self._follow(position, self._select(position, parent), depth + 1)
        else:
            score = self.play_out(position)
        node.visits += 1
        node.score += score
        if shared is not None:
            shared.visits += 1
            shared.score += score
        return score

    def _select(self, position: Position, parent: Node) -> Node:
        seat, suggestion = position.to_move, self.policy.suggest(position)
        mean = parent.score // parent.visits
        if seat == 1:
            mean = WIN - mean
        best, highest, follows = parent, 0.0, False
        offers = self._offers
        offers.clear()
        self._referee.offer_options(position, offers)
        for place in range(offers.count):
            move = offers.at(place)
            is_suggestion = (
                move.card is suggestion.card
                and move.code == suggestion.code
                and move.number == suggestion.number
            )
            node = parent.after(move, seat)
            node.offers += 1
            score = node.score if seat == 0 else WIN * node.visits - node.score
            score += IMAGINED * (mean if is_suggestion else mean - DOUBT)
            hope: i64 = HOPE_IN_SUGGESTION if is_suggestion else HOPE_IN_OTHER
            hoped = float(score) + math.sqrt(float(hope * hope * node.offers))
            bound = hoped / float(node.visits + IMAGINED)
            if best is parent or bound > highest:
                best, highest, follows = node, bound, is_suggestion
        if not follows:
            self.policy.forget()
        if best.visits == 0 and (likeness := self.policy.likeness(position, best.move)):
            best.shared = parent.for_all_like(best.move, likeness)
        return best

    def _score(self, position: Position) -> i64:
        result, lead, grade = position.result, self.policy.lead(position), self._grade
        scale = (lead if lead > 0 else -lead) + CLEAR_LEAD
        if result is None:
            return DRAW + DRAW * lead // scale
        if result.winner is None:
            return DRAW
        margin = grade * max(lead if result.winner == 0 else -lead, i64(0)) // scale
        return WIN - grade + margin if result.winner == 0 else grade - margin
