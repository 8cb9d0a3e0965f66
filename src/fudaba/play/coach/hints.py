"""A hint: each option's chance to win, with reasons. It is made from a view alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, TypedDict

from fudaba.bots.analysis import Analysis, OptionEstimate, analyse
from fudaba.core.ai.reasons import Reason
from fudaba.core.contract.chance import Seed, derive
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View
from fudaba.core.text.messages import Text, Translated, tr
from fudaba.play.coach.chances import Calibration, calibrate
from fudaba.play.record import Setup

# Standard errors. The best option is picked from the same games, which flatters its lead.
CLEAR: Final = 3.0
MOST_REASONS: Final = 3

_VERDICTS = {
    "only-move": tr("It is the only move."),
    "always-won": tr("It won all {games} of the games that the search imagined."),
    "never-won": tr("It lost all {games} of the games that the search imagined."),
    "ahead": tr("In the same imagined games it did clearly better than “{other}”."),
    "behind": tr("In the same imagined games it did clearly worse than “{other}”."),
    "close": tr("The search cannot tell it apart from “{other}”."),
}


class CoachReason(TypedDict):
    kind: str
    text: Translated
    rule: str


class MoveAdvice(TypedDict):
    """One option as the coach sees it. `error` is the standard error of `chance`."""

    move: str
    label: Translated
    chance: float
    error: float
    reasons: list[CoachReason]


class HintOption(MoveAdvice):
    """One that is `behind` is so by more than the search's noise."""

    behind: bool


class Hint(TypedDict):
    """The options come best first. If the opponent's list is `guessed`, the errors cover that."""

    options: list[HintOption]
    verdict: CoachReason
    games: int
    cut_short: bool
    guessed: bool


@dataclass(frozen=True)
class Advice:
    move: str
    label: Text
    chance: float
    error: float
    reasons: list[Reason]

    def to_json(self) -> MoveAdvice:
        return {
            "move": self.move,
            "label": self.label.to_json(),
            "chance": round(self.chance, 4),
            "error": round(self.error, 4),
            "reasons": [*map(_present_reason, self.reasons)],
        }


def hint(
    setup: Setup, view: View, seed: Seed, games: int, out_of_time: Callable[[], bool] | None = None
) -> Hint:
    """The options share `games` imagined games between them."""
    each = max(games // max(len(view.options()), 2), 1)
    calibration = calibrate(setup.referee, view, derive(seed, "start"), each)
    analysis = analyse(setup.referee, view, seed, each, out_of_time)
    calibration = calibration.for_best_of(analysis)
    options: list[HintOption] = [
        {
            **advise(setup, view, analysis, calibration, it.move).to_json(),
            "behind": _clearly_behind(it),
        }
        for it in analysis.estimates
    ]
    return {
        "options": options,
        "verdict": _present_reason(_from_search(analysis, analysis.best)),
        "games": analysis.games,
        "cut_short": analysis.cut_short,
        "guessed": calibration.guessed > 0,
    }


def advise(
    setup: Setup, view: View, analysis: Analysis, calibration: Calibration, move: Move
) -> Advice:
    return _advice(analysis, calibration, move, setup.game.reasons(setup.referee, view, move))


def contrast(
    setup: Setup,
    view: View,
    analysis: Analysis,
    calibration: Calibration,
    worse: Move,
    better: Move,
) -> tuple[Advice, Advice]:
    """Two moves side by side, with only the reasons that tell them apart."""
    against, for_ = (setup.game.reasons(setup.referee, view, move) for move in (worse, better))
    alike = {
        one.kind
        for one in against
        for other in for_
        if one == other or (one.kind == other.kind and not _counts_for(other, one))
    }
    return (
        _advice(analysis, calibration, worse, [it for it in against if it.kind not in alike]),
        _advice(analysis, calibration, better, [it for it in for_ if it.kind not in alike]),
    )


def _present_reason(reason: Reason) -> CoachReason:
    return {"kind": reason.kind, "text": reason.text.to_json(), "rule": reason.rule}


def _counts_for(reason: Reason, other: Reason) -> bool:
    """A count that favours the worse move is true, but is no reason for the better one."""
    return reason.good_in is None or other.good_in is None or reason.good_in > other.good_in


def _advice(
    analysis: Analysis, calibration: Calibration, move: Move, reasons: list[Reason]
) -> Advice:
    estimate = analysis.of(move)
    reasons = reasons[:MOST_REASONS] or [_from_search(analysis, estimate)]
    chance, error = calibration.chance(estimate), calibration.error(estimate)
    return Advice(move.text, move.label(), chance, error, reasons)


def _clearly_behind(estimate: OptionEstimate) -> bool:
    return estimate.gap > CLEAR * estimate.gap_error


def _from_search(analysis: Analysis, estimate: OptionEstimate) -> Reason:
    if len(analysis.estimates) == 1:
        return Reason("only-move", _VERDICTS["only-move"])
    leads = estimate is analysis.best
    other = analysis.estimates[1] if leads else analysis.best
    if estimate.chance in (0.0, 1.0):
        kind = "always-won" if estimate.chance else "never-won"
    elif _clearly_behind(other if leads else estimate):
        kind = "ahead" if leads else "behind"
    else:
        kind = "close"
    return Reason(kind, _VERDICTS[kind].fill(games=analysis.games, other=other.move.label()))
