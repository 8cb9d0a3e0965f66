"""Private. Each option's chance to win, from a view alone, with how far to trust it.

A bot spends its time on the moves that look best. Here every option gets the same imagined games,
so that a poor one is measured as well as a good one, and luck cancels out of the gaps between them.
"""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fudaba.bots.search import SLICE, Node, Search
from fudaba.core.chance import QuickChance, Seed, quick_chance
from fudaba.core.events import NOBODY
from fudaba.core.game import AnyReferee
from fudaba.core.moves import Move
from fudaba.core.view import View

_SEEDS: Final = 1 << 30


@mypyc_attr(serializable=True)
class Estimate:
    """How one option fares for the seat that would make it. A draw counts half.

    `gap` is how far `chance` falls short of the best option's. Judge it by `gap_error`, which
    allows for the shared luck. `reply` is the opponent's likeliest next move, if one comes at once.
    """

    def __init__(
        self, move: Move, scores: list[float], best: list[float], reply: Move | None
    ) -> None:
        self.move = move
        self.reply = reply
        self.chance = _mean(scores)
        self.error = _standard_error(scores)
        gaps = [best[game] - scores[game] for game in range(len(scores))]
        self.gap = _mean(gaps)
        self.gap_error = 0.0 if scores is best else _standard_error(gaps)


@mypyc_attr(serializable=True)
class Analysis:
    """`estimates` has one for each option, best first. Each rests on `games` imagined games."""

    def __init__(self, estimates: list[Estimate], games: int, *, cut_short: bool) -> None:
        self.estimates = estimates
        self.best = estimates[0]
        self.games = games
        self.cut_short = cut_short

    def of(self, move: Move | str) -> Estimate:
        """The estimate for an option, or for its text. Raises KeyError."""
        return {it.move.text: it for it in self.estimates}[str(move)]


def analyse(
    referee: AnyReferee,
    view: View,
    seed: Seed,
    games: int,
    out_of_time: Callable[[], bool] | None = None,
    only: list[Move] | None = None,
) -> Analysis:
    """Imagine `games` games after each of the view's options, or after `only` some of them."""
    options, seat = [it for it in view.options() if only is None or it in only], view.seat
    if not options or seat is None:
        raise ValueError("this view's seat has no move to make")
    chance, sampler = quick_chance(seed), referee.imagine(view)
    search = Search(referee, view, chance)
    trees: list[list[Node]] = [[] for _ in options]
    scores: list[list[float]] = [[] for _ in options]
    played: i64 = 0
    per_slice = max(SLICE // len(options), 1)
    while played < max(games, 1):
        if played and played % per_slice == 0 and out_of_time is not None and out_of_time():
            break
        luck = chance.below(_SEEDS) + 1
        dealt = sampler.deal(chance)
        for place, move in enumerate(options):
            position = dealt.copy()
            position.chance = QuickChance(luck)
            referee.apply(position, move)
            winner = search.follow(position, trees[place])
            scores[place].append(0.5 if winner == NOBODY else float(winner == seat))
        played += 1
    order = sorted(range(len(options)), key=lambda place: -sum(scores[place]))
    best = scores[order[0]]
    estimates = [Estimate(options[it], scores[it], best, _reply(trees[it], seat)) for it in order]
    return Analysis(estimates, played, cut_short=played < games)


def _reply(tree: list[Node], seat: int) -> Move | None:
    likeliest: Node | None = None
    for node in tree:
        if likeliest is None or node.visits > likeliest.visits:
            likeliest = node
    return None if likeliest is None or likeliest.seat == seat else likeliest.move


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def _standard_error(values: list[float]) -> float:
    """As if one more game had gone the other way, so that a short run never claims certainty."""
    mean, squares = _mean(values), 1.0
    for value in values:
        squares += (value - mean) * (value - mean)
    return math.sqrt(squares) / (len(values) + 1)
