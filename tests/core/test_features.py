"""However a value is written, it is the 32-bit float nearest to x / (|x| + usual)."""

from array import array
from itertools import product

from fudaba.core.ai.features import Features


def test_a_number_is_its_share():
    cases = list(product([-70, -2, 0, 1, 2, 5, 20, 21, 63, 64, 2000], [1, 2, 5, 20, 21, 2000]))
    out = Features({}, len(cases))
    for value, usual in cases:
        out.number("", value, usual)
    assert out.floats == array("f", [x / (abs(x) + usual) for x, usual in cases]).tobytes()


def test_any_number_of_copies_is_counted_in_each_row():
    counts = [0, 1, 2, 3, 63, 64, 255, 256, 300]
    out = Features({}, 2 * len(counts))
    for row in range(2):
        out.begin(row * len(counts))
        out.tally("", [kind for kind, it in enumerate(counts) for _ in range(it)], len(counts))
    assert out.floats == array("f", [it / (it + 1) for it in counts] * 2).tobytes()
