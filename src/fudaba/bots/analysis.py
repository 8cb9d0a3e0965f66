"""Each option's chance to win, from a view alone, with how far to trust it.

A bot spends its time on the moves that look best. Here every option gets the same imagined games,
so that a poor one is measured as well as a good one, and luck cancels out of the gaps between them.
"""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from fudaba.bots import never
from fudaba.bots.comparison import Candidate, Comparison
from fudaba.bots.tree import WIN, Node, TreeSearch
from fudaba.core.contract.chance import Seed, quick_chance
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View

# Where imagined games run longer than this many moves, fewer are played. Each runs to the end, so
# a review's work would otherwise grow with the square of the game's length.
MOVES_A_GAME: Final = 50


@mypyc_attr(serializable=True)
class OptionEstimate:
    """How one option fares for the seat that would make it. A draw counts half.

    `gap` is how far `chance` falls short of the best option's. Judge it by `gap_error`, which
    allows for the shared luck. `reply` is the opponent's likeliest next move, if one comes at once.
    """

    def __init__(self, candidate: Candidate, best: Candidate, reply: Move | None) -> None:
        games = len(candidate.scores)
        self.move = candidate.move
        self.reply = reply
        self.chance = int(candidate.total) / (WIN * games)
        self.error = _standard_error(candidate.scores)
        self.gap = int(best.total - candidate.total) / (WIN * games)
        gaps = [best.scores[game] - candidate.scores[game] for game in range(games)]
        self.gap_error = 0.0 if candidate is best else _standard_error(gaps)


@mypyc_attr(serializable=True)
class Analysis:
    """`estimates` has one for each option, best first. Each rests on `games` imagined games."""

    def __init__(self, estimates: list[OptionEstimate], games: int, *, cut_short: bool) -> None:
        self.estimates = estimates
        self.best = estimates[0]
        self.games = games
        self.cut_short = cut_short

    def of(self, move: Move | str) -> OptionEstimate:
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
    """Imagine up to `games` games after each of the view's options, or after `only` some."""
    options, seat = [it for it in view.options() if only is None or it in only], view.seat
    if not options or seat is None:
        raise ValueError("this view's seat has no move to make")
    sampler, chance = referee.sampler(view), quick_chance(seed)
    comparison = Comparison(referee, sampler, options, chance, games * len(options), 0)
    comparison.play_deal()
    most_moves, cut_short = games * len(options) * MOVES_A_GAME, False
    while comparison.deals < games and comparison.search.moves < most_moves:
        if comparison.must_stop(out_of_time or never):
            cut_short = True
            break
        comparison.play_deal()
    candidates = sorted(comparison.candidates, key=lambda it: -it.total)
    estimates = [OptionEstimate(it, candidates[0], _reply(it.tree, seat)) for it in candidates]
    return Analysis(estimates, comparison.deals, cut_short=cut_short)


def analyse_start(referee: AnyReferee, view: View, seed: Seed, games: int) -> tuple[float, int]:
    """The seat's wins in up to `games` new games against the guessed list, and their number."""
    sampler, chance = referee.sampler(view), quick_chance(seed)
    search = TreeSearch(referee, sampler, 0, 0)
    total, played = 0, 0
    while played < games and search.moves < games * MOVES_A_GAME:
        search.policy.forget()
        score = int(search.play_out(sampler.deal_afresh(chance)))
        total += score if view.seat == 0 else WIN - score
        played += 1
    return total / WIN, played


def _reply(tree: Node, seat: int) -> Move | None:
    visits: dict[Move, int] = {}
    node = tree.child
    while node is not None:
        if node.key & 1 != seat:
            visits[node.move] = visits.get(node.move, 0) + int(node.visits)
        node = node.sibling
    return max(visits, key=lambda move: visits[move]) if visits else None


def _standard_error(scores: list[int]) -> float:
    """As if one more game had gone the other way, so that a short run never claims certainty."""
    games, total = len(scores), sum(scores)
    squares = sum([score * score for score in scores]) - total * total // games + WIN * WIN
    return math.sqrt(squares) / (WIN * (games + 1))
