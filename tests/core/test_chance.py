"""Chance is fair, and comes from the seed alone."""

import hashlib
import itertools
import pickle
import struct
from collections import Counter

import pytest

from fudaba.core.contract.chance import TableChance, derive, quick_chance, seed_bytes

each_kind = pytest.mark.parametrize("make", [TableChance, quick_chance])
WORD = 1 << 32


def numbers(chance, count=250, limit=1000):
    return [chance.below(limit) for _ in range(count)]


def shake_words(seed):
    """Saved games rest on this stream, so it is worked out here a second time."""
    for counter in itertools.count():
        block = hashlib.shake_256(seed + counter.to_bytes(8, "big")).digest(408)
        yield from struct.unpack(">102I", block)


def test_a_table_draws_from_shake_256_of_seed_and_counter():
    assert numbers(TableChance(b"seed"), 250, WORD) == list(
        itertools.islice(shake_words(b"seed"), 250)
    )


def test_a_table_skips_the_words_that_would_favour_small_numbers():
    limit = 3 << 30
    fair = (word for word in shake_words(b"seed") if word < limit)
    assert numbers(TableChance(b"seed"), 250, limit) == list(itertools.islice(fair, 250))


def test_the_quick_generator_never_wraps_in_64_bits():
    """Python's own integers are the reference for the compiled build's."""
    state, expected = int.from_bytes(derive("seed", "quick")[:7], "big") + 1, []
    for _ in range(5000):
        state = 1967773755 * (state % WORD) + state // WORD
        assert state < 1 << 63
        expected.append(state % WORD * 1000 // WORD)
    assert numbers(quick_chance("seed"), 5000) == expected


@each_kind
def test_the_seed_decides(make):
    assert numbers(make(b"a")) == numbers(make(b"a")) != numbers(make(b"b"))


@each_kind
@pytest.mark.parametrize("used", [0, 1, 101, 102, 103])  # a table's block holds 102 words
def test_a_copy_goes_on_alike_and_apart(make, used):
    chance = make(b"seed")
    numbers(chance, used)
    twins = [chance.copy(), pickle.loads(pickle.dumps(chance))]
    assert [numbers(twin) for twin in twins] == [numbers(chance)] * 2


@each_kind
@pytest.mark.parametrize("limit", [1, 2, 7])
def test_every_number_below_the_limit_is_as_likely(make, limit):
    counts = Counter(numbers(make(b"seed"), 1000 * limit, limit))
    assert set(counts) == set(range(limit))
    assert all(880 < count < 1120 for count in counts.values())  # four standard deviations


@each_kind
def test_every_order_of_a_shuffle_is_as_likely(make):
    chance, counts = make(b"seed"), Counter()
    for _ in range(9600):
        items = [0, 1, 2, 3]
        chance.shuffle(items)
        counts[tuple(items)] += 1
    assert set(counts) == set(itertools.permutations(range(4)))
    # The 99.9th percentile of chi-squared with 23 degrees of freedom.
    assert sum((count - 400) ** 2 / 400 for count in counts.values()) < 49.7


@each_kind
@pytest.mark.parametrize("items", [[], ["only"]])
def test_a_list_too_short_to_shuffle_uses_no_chance(make, items):
    chance, shuffled = make(b"seed"), items.copy()
    chance.shuffle(shuffled)
    assert (shuffled, numbers(chance)) == (items, numbers(make(b"seed")))


@each_kind
def test_take_removes_any_one_item(make):
    chance, taken = make(b"seed"), set()
    for _ in range(50):
        items = ["a", "b", "c"]
        item = chance.take(items)
        assert sorted([*items, item]) == ["a", "b", "c"]
        taken.add(item)
    assert taken == {"a", "b", "c"}


def test_seeds_of_any_size_and_sign_stay_apart():
    seeds = [0, 1, -1, 1 << 64, (1 << 64) + 1, 1 << 200, "札場"]
    assert len({tuple(numbers(TableChance(seed_bytes(seed)), 8)) for seed in seeds}) == len(seeds)
    assert seed_bytes(7) == seed_bytes("7") == seed_bytes(b"7")


def test_derived_seeds_differ_by_seed_and_by_purpose():
    derived = {derive(seed, purpose) for seed in (1, 2) for purpose in ("game 1", "game 2")}
    assert len(derived) == 4
    assert all(len(seed) == 16 for seed in derived)
