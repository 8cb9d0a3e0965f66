"""Means with intervals that stay honest at few games and at lopsided scores."""

import functools
import math
from statistics import NormalDist
from typing import NamedTuple

from fudaba.core.cards.card import Json

Moments = tuple[int, int, int]

WIN = 2  # points, so that a draw is a whole one
SWEEP = 2 * WIN  # both games of a pair
_RISK = 0.05
_NEARLY_NORMAL = 1000  # degrees of freedom


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def side_of(self, value: float) -> int:
        """1 or -1 when the whole interval is above or below the value, and otherwise 0."""
        return (self.low > value) - (self.high < value)

    def mirrored(self) -> "Estimate":
        """A score, as the opponent sees it."""
        return Estimate(1 - self.mean, 1 - self.high, 1 - self.low)

    def to_json(self, name: str) -> Json:
        return {name: self.mean, "interval": [self.low, self.high]}


def _tail(comparisons: int) -> float:
    """The risk on each side, so that so many intervals all hold 95% of the time (Bonferroni)."""
    return _RISK / 2 / max(comparisons, 1)


def share(moments: Moments, most: int = SWEEP, comparisons: int = 1) -> Estimate:
    """From observations of 0 to `most`, a mean from 0 to 1."""
    return _bounded(moments, 0, most, comparisons)


def change(moments: Moments, most: int = SWEEP, comparisons: int = 1) -> Estimate:
    """From differences of two such observations on one deal, a mean from -1 to 1."""
    return _bounded(moments, -1, most, comparisons)


def _bounded(moments: Moments, floor: int, most: int, comparisons: int) -> Estimate:
    """Agresti and Coull's interval, for observations that may also lie between the two ends.

    z²/2 made-up observations go at each end, so a sample with no spread still shows its doubt.
    """
    count, total, squares = moments
    if not count:
        return Estimate((floor + 1) / 2, floor, 1)
    z = NormalDist().inv_cdf(1 - _tail(comparisons))
    extra, weight = z * z / 2, count + z * z
    centre = (total / most + extra * (floor + 1)) / weight
    spread = (squares / most**2 + extra * (floor**2 + 1)) / weight - centre**2
    gap, mean = z * math.sqrt(spread / weight), total / most / count
    # A handful of deals can miss even a common outcome altogether.
    missed = 1 - _tail(comparisons) ** (1 / count)
    low = min(centre - gap, mean - missed * (mean - floor))
    high = max(centre + gap, mean + missed * (1 - mean))
    return Estimate(mean, max(float(floor), low), min(1.0, high))


def average(moments: Moments, per: int = 1, comparisons: int = 1) -> Estimate | None:
    """Student's interval, for what has no bounds. None from fewer than two observations."""
    count, total, squares = moments
    if count < 2:
        return None
    error = math.sqrt((squares * count - total**2) / (count - 1)) / count / per
    gap = error * student_quantile(count - 1, _tail(comparisons))
    mean = total / count / per
    return Estimate(mean, mean - gap, mean + gap)


@functools.lru_cache(256)
def student_quantile(freedom: int, tail: float) -> float:
    """The t that is exceeded with this chance (Abramowitz and Stegun, 26.7.3 to 26.7.5)."""
    if freedom > _NEARLY_NORMAL:
        z = NormalDist().inv_cdf(1 - tail)
        terms = [
            z,
            (z**3 + z) / 4,
            (5 * z**5 + 16 * z**3 + 3 * z) / 96,
            (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        ]
        return math.fsum(term / freedom**power for power, term in enumerate(terms))
    low, high = 0.0, math.pi / 2
    while low < (angle := (low + high) / 2) < high:
        low, high = (angle, high) if _within(freedom, angle) < 1 - 2 * tail else (low, angle)
    return math.sqrt(freedom) * math.tan(angle)


def _within(freedom: int, angle: float) -> float:
    """The chance that |t| is under √freedom × tan(angle)."""
    odd, cosine = freedom % 2, math.cos(angle)
    total, term = 0.0, math.sin(angle) * cosine**odd
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    return (angle + total) * 2 / math.pi if odd else total
