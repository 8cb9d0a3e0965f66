"""From the share of imagined games won to the chance that the coach states.

The constants were fitted to games between equal bots, both careless and careful, and
`tools/coach_calibration.py` checks them. None is about any one card.
"""

import math
from dataclasses import dataclass, replace
from typing import Final

from fudaba.bots.analysis import Analysis, OptionEstimate, analyse_start
from fudaba.core.ai.odds_fit import USUAL_FIT, OddsFit
from fudaba.core.contract.chance import Seed
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View

# All in log-odds.
_GUESS_ERROR: Final = 0.85  # how far seeing the real list typically moves the chance
_WIDEST_EDGE: Final = 3.0  # a list that beats the guess by more is taken to be truly better

_MOST_GAMES: Final = 1000  # for judging the guess


@dataclass(frozen=True)
class Calibration:
    """For one view. It keeps the order of the options, and leaves 0 and 1 as they are.

    `guessed` is the share of the opponent's list that is a guess. `edge` is how much better the
    seat's own list is than the guess, from the start of a game, and `edge_error` its error.
    """

    guessed: float = 0.0
    edge: float = 0.0
    edge_error: float = 0.0
    luck: float = 0.0
    fit: OddsFit = USUAL_FIT

    def for_best_of(self, analysis: Analysis) -> "Calibration":
        """Allow for the luck that put the best option first, which is more in a short search."""
        return replace(self, luck=math.sqrt(math.log(len(analysis.estimates)) / analysis.games))

    def chance(self, estimate: OptionEstimate) -> float:
        if estimate.chance in (0.0, 1.0):
            return estimate.chance
        # A list that has not been seen is taken for an even match, however weak the guess came out.
        odds = _log_odds(estimate.chance) - self.edge * self.guessed**2 - self.luck
        return 1 / (1 + math.exp(self.fit.optimism - self.fit.trust * odds))

    def error(self, estimate: OptionEstimate) -> float:
        """The standard error of `chance`, from the luck of the search and from the guess."""
        if not self.guessed:
            return estimate.error
        chance = self.chance(estimate)
        in_odds = math.hypot(_GUESS_ERROR, self.edge_error * self.guessed**2)
        return math.hypot(estimate.error, chance * (1 - chance) * in_odds)


def calibrate(referee: AnyReferee, view: View, seed: Seed, games: int) -> Calibration:
    """For a search that imagines `games` games for each option."""
    guessed = referee.sampler(view).guessed_share()
    fit = getattr(referee.title, "odds_fit", USUAL_FIT)
    if not guessed:
        return Calibration(fit=fit)
    won, played = analyse_start(referee, view, seed, min(games // 2 + 1, _MOST_GAMES))
    share = (won + 0.5) / (played + 1)
    edge = min(max(_log_odds(share), -_WIDEST_EDGE), _WIDEST_EDGE)
    return Calibration(guessed, edge, 1 / math.sqrt((played + 1) * share * (1 - share)), fit=fit)


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))
