import math
import statistics
from itertools import product

import pytest

from fudaba.lab.studies.estimates import average, change, share, student_quantile


def moments(values):
    return len(values), sum(values), sum(value * value for value in values)


def coverage(estimate, chances, deals):
    """Exactly, over every way for so many deals to fall."""
    truth = sum(value * chance for value, chance in chances.items()) / 4
    inside = 0
    for some in product(range(deals + 1), repeat=len(chances) - 1):
        if sum(some) <= deals:
            counts = [*some, deals - sum(some)]
            ways = math.factorial(deals) // math.prod(map(math.factorial, counts))
            likely = ways * math.prod(map(pow, chances.values(), counts))
            values = [it for it, count in zip(chances, counts, strict=True) for _ in range(count)]
            inside += likely * (estimate(moments(values)).side_of(truth) == 0)
    return inside


@pytest.mark.parametrize("deals", [1, 3, 10, 40])
@pytest.mark.parametrize(
    "chances",
    [
        {0: 0.25, 2: 0.5, 4: 0.25},  # the two games of a deal are independent
        {0: 0.5, 4: 0.5},  # the deal decides both
        {0: 0.02, 2: 0.9, 4: 0.08},  # the seat decides nearly all
        {0: 0.01, 2: 0.1, 4: 0.89},
        {0: 0.07, 4: 0.93},
        {0: 0.005, 4: 0.995},
    ],
    ids=str,
)
def test_a_score_is_covered_at_few_games_and_lopsided_odds(chances, deals):
    assert coverage(share, chances, deals) > 0.93


@pytest.mark.parametrize("deals", [2, 10, 40])
@pytest.mark.parametrize(
    "chances", [{-2: 0.2, 0: 0.6, 2: 0.2}, {-4: 0.06, 0: 0.93, 2: 0.01}], ids=str
)
def test_a_change_is_covered_even_when_few_deals_differ(chances, deals):
    assert coverage(change, chances, deals) > 0.93


def test_wins_and_losses_alone_give_agresti_and_coulls_interval():
    z = 1.959964
    centre = (15 + z * z / 2) / (148 + z * z)
    gap = z * math.sqrt(centre * (1 - centre) / (148 + z * z))
    expected = (15 / 148, centre - gap, centre + gap)
    assert share(moments([4] * 15 + [0] * 133)) == pytest.approx(expected)


def test_pairs_that_split_narrow_the_interval():
    split, swept = share(moments([2] * 400 + [0, 4] * 50)), share(moments([0, 4] * 250))
    assert split.high - split.low < (swept.high - swept.low) / 2


def test_an_average_has_students_interval_and_many_comparisons_widen_it():
    values = [3, -1, 4, 1, -5, 9, 2]
    for comparisons, t in [(1, 2.446912), (10, 4.316827)]:
        mean, gap = statistics.mean(values), t * statistics.stdev(values) / math.sqrt(7)
        assert average(moments(values), 1, comparisons) == pytest.approx(
            (mean, mean - gap, mean + gap), abs=1e-5
        )
    assert average(moments([3])) is None


@pytest.mark.parametrize(
    ("freedom", "tail", "known"),
    [
        (1, 0.025, 12.706205),
        (2, 0.025, 4.302653),
        (3, 0.005, 5.840909),
        (10, 0.025, 2.228139),
        (29, 0.0005, 3.659405),
        (120, 0.025, 1.979930),
        (1000, 0.0001, 3.732852),
        (1001, 0.0001, 3.732838),
        (1000000, 0.025, 1.959966),
    ],
)
def test_students_quantile_has_its_known_values(freedom, tail, known):
    assert student_quantile(freedom, tail) == pytest.approx(known, abs=1e-6)
