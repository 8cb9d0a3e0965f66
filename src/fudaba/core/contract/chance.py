"""Chance that comes from a seed alone, the same on every Python and in both builds."""

import hashlib
import operator
import secrets
from typing import Final, SupportsIndex, TypeVar, final

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")
Seed = int | str | bytes
GivenSeed = SupportsIndex | str | bytes | None  # from a script, which may pass NumPy's integers

_SECRET_BYTES: Final = 16
_BLOCK_BYTES: Final = 408  # three SHAKE-256 blocks: enough to shuffle two usual decks
_WORD: Final = 1 << 32
_LOW_WORD: Final = _WORD - 1
# Multiply-with-carry. Below 2**31, so nothing wraps in 64 bits; the period is about 2**62.
_MULTIPLIER: Final = 1967773755


def seed_bytes(seed: Seed) -> bytes:
    return seed if isinstance(seed, bytes) else str(seed).encode()


def seed_or_secret(seed: GivenSeed) -> bytes:
    """Raises TypeError for what is no seed, such as a float."""
    if seed is None:
        return secrets.token_bytes(_SECRET_BYTES)
    if isinstance(seed, bytes):
        return seed
    return str(seed if isinstance(seed, (int, str)) else operator.index(seed)).encode()


def derive(seed: Seed, purpose: str) -> bytes:
    """An unrelated seed for one purpose, such as one game of a match or one bot."""
    return hashlib.shake_256(seed_bytes(seed) + b"/" + purpose.encode()).digest(16)


def swap(items: list[T], one: i64, other: i64) -> None:
    items[one], items[other] = items[other], items[one]


@mypyc_attr(serializable=True)
class Chance:
    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1."""
        raise NotImplementedError

    def copy(self) -> "Chance":
        raise NotImplementedError

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            swap(items, last, self.below(last + 1))
            last -= 1

    def take(self, items: list[T]) -> T:
        """Remove and return one of the items."""
        return items.pop(self.below(len(items)))


@final
class TableChance(Chance):
    """SHAKE-256 of the seed and a counter, so that cards seen say nothing of cards to come."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed
        self._counter: i64 = 0
        self._block = b""
        self._used: i64 = _BLOCK_BYTES

    def below(self, limit: i64) -> i64:
        while True:
            word = self._word()
            # The top few words would favour small results. The first test only saves a division.
            if word < _WORD - limit or word < _WORD - _WORD % limit:
                return word % limit

    def _word(self) -> i64:
        at = self._used
        if not 0 <= at < _BLOCK_BYTES:  # testing both ends spares C a test for each byte
            self._next_block()
            at = 0
        block = self._block
        self._used = at + 4
        return (
            i64(block[at]) << 24
            | i64(block[at + 1]) << 16
            | i64(block[at + 2]) << 8
            | i64(block[at + 3])
        )

    def _next_block(self) -> None:
        counter = int(self._counter).to_bytes(8, "big")
        self._block = hashlib.shake_256(self._seed + counter).digest(_BLOCK_BYTES)
        self._counter += 1

    def copy(self) -> Chance:
        twin = TableChance(self._seed)
        twin._counter = self._counter
        twin._block = self._block
        twin._used = self._used
        return twin


@final
class QuickChance(Chance):
    """A fast, predictable generator for bots. It never deals at a table."""

    def __init__(self, state: i64) -> None:
        self._state = state

    def below(self, limit: i64) -> i64:
        state = self._state
        self._state = state = _MULTIPLIER * (state & _LOW_WORD) + (state >> 32)
        return ((state & _LOW_WORD) * limit) >> 32

    def copy(self) -> Chance:
        return QuickChance(self._state)


def quick_chance(seed: Seed) -> QuickChance:
    # A state of 0 would stay 0.
    return QuickChance(int.from_bytes(derive(seed, "quick")[:7], "big") + 1)
