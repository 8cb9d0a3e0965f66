"""Views as fixed rows of numbers, and moves as numbers, for learning programs.

A game writes the same parts in the same order for every view, so the code that fills the row
also defines it.
"""

import struct
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import C, Card, Json
from fudaba.core.contract.moves import Move

SIDES: Final = ["own", "other"]
_USUAL: Final = 5  # for a board's numbers, when the game gives no scale

# Compiled code is quick to write a byte, and slow to write a float. So the commonest floats are
# copied from a table, and of 0.5, which is the commonest of all, only one byte is not 0.
_MOST_USUAL: Final = 20
_VALUES: Final = 64
_SHARES: Final = b"".join(
    [
        struct.pack("f", value / (value + usual))
        for usual in range(1, _MOST_USUAL + 1)
        for value in range(_VALUES)
    ]
)
_HALF_BYTE: Final = 0x3F
_HALF_AT: Final[i64] = struct.pack("f", 0.5).index(_HALF_BYTE)
_FULL_BYTE: Final = 255
_MOST_PLACES: Final = 1 << 40


@final
class Features:
    """Fills `floats`, the bytes of `room` 32-bit floats. `places` has each card number's place.

    A value x is written as x / (|x| + usual), which stays within ±1 whatever the cards. For flags
    and counts `usual` is 1. `layout`, if given, gets the places of each part, and room is made
    for each as it comes.
    """

    def __init__(
        self, places: dict[str, int], room: int, layout: dict[str, slice] | None = None
    ) -> None:
        self.side = ""  # goes before the names that follow
        self.size: i64 = 0  # so far
        self.floats = floats = bytearray(4 * room)
        self._by_float: Any = memoryview(floats).cast("f")
        self._counts = bytearray(room)
        self._large_counts: dict[int, int] = {}
        self._places = places
        self._kinds: i64 = len(places)
        self._layout = layout

    def begin(self, start: i64) -> None:
        """Go on to another row."""
        self.side = ""
        self.size = start

    def number(self, name: str, value: i64, usual: i64 = 1) -> None:
        place = self.reserve(name, 1)
        if value:
            self._write(place, value, usual)

    def flag(self, name: str, value: bool) -> None:
        self.choice(name, 0 if value else -1, 1)

    def choice(self, name: str, chosen: i64, size: i64) -> None:
        """One of `size` things, or none if `chosen` is negative."""
        start = self.reserve(name, size)
        if chosen >= 0:
            self._write_half(start + chosen)

    def tally(self, name: str, kinds: list[int], size: i64) -> None:
        """How many there are of each of `size` kinds."""
        start = self.reserve(name, size)
        for kind in kinds:
            self.count(start + kind)

    def card(self, name: str, card: Card | None) -> None:
        self.choice(name, i64(-1) if card is None else card.place, self._kinds)

    def cards(self, name: str, cards: list[C]) -> None:
        start = self.reserve(name, self._kinds)
        for card in cards:
            self.count(start + card.place)

    def board(self, board: Json, seat: int) -> None:
        """A board's numbers, flags and lists of cards. Each must keep its type all game."""
        for name, value in board.items():
            if name == "players" and isinstance(value, list):
                for side, player in zip(SIDES, [value[seat], value[1 - seat]], strict=True):
                    self.side = side
                    self.board(player, seat)
                self.side = ""
            elif isinstance(value, bool):
                self.flag(name, value)
            elif isinstance(value, int):
                self.number(name, value, _USUAL)
            elif isinstance(value, list):
                self.tally(name, [self._places[it.split("@")[0]] for it in value], self._kinds)
            else:
                raise TypeError(f"the board's {name} needs an encode() of the game's own")

    def reserve(self, name: str, size: i64) -> i64:
        """Begin a part, and give its first place."""
        start = self.size
        self.size = start + size
        if self._layout is not None:
            self._lay_out(self._layout, name, start)
        return start

    def count(self, place: i64) -> None:
        """One more of the kind that has this place."""
        place, counts = _checked(place), self._counts
        before = i64(counts[place]) & _FULL_BYTE
        if before == 0:
            counts[place] = 1
            self._write_half(place)
        elif before < _FULL_BYTE:
            counts[place] = before + 1
            self._write(place, before + 1, 1)
        else:
            self._write(place, self._count_large(place), 1)

    def _count_large(self, place: int) -> int:
        count = self._large_counts[place] = self._large_counts.get(place, _FULL_BYTE) + 1
        return count

    def _write(self, place: i64, value: i64, usual: i64) -> None:
        if value == usual:
            self._write_half(place)
        elif 0 < value < _VALUES and 0 < usual <= _MOST_USUAL:
            floats, at = self.floats, 4 * _checked(place)
            share = 4 * ((usual - 1) * _VALUES + value)
            floats[at] = _SHARES[share]
            floats[at + 1] = _SHARES[share + 1]
            floats[at + 2] = _SHARES[share + 2]
            floats[at + 3] = _SHARES[share + 3]
        else:
            self._write_rare(place, value, usual)

    def _write_half(self, place: i64) -> None:
        self.floats[_checked(4 * place + _HALF_AT)] = _HALF_BYTE

    def _write_rare(self, place: i64, value: i64, usual: i64) -> None:
        self._by_float[place] = float(value) / float((value if value > 0 else -value) + usual)

    def _lay_out(self, layout: dict[str, slice], name: str, start: i64) -> None:
        layout[f"{self.side}.{name}" if self.side else name] = slice(start, self.size)
        self.floats = self.floats.ljust(4 * self.size, b"\0")
        self._by_float = memoryview(self.floats).cast("f")
        self._counts = self._counts.ljust(self.size, b"\0")


def _checked(place: i64) -> i64:
    """Once C knows that a place is small, it drops the code for integers of any size."""
    if not 0 <= place < _MOST_PLACES:
        raise IndexError
    return place


@mypyc_attr(serializable=True)
class Actions:
    """Moves by number. `texts` has every move that could ever be legal."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts
        self._numbers = {text: number for number, text in enumerate(texts)}

    def numbers(self, options: list[Move]) -> list[int]:
        return [self._numbers[move.text] for move in options]

    def mask(self, options: list[Move]) -> bytearray:
        mask = bytearray(len(self._texts))
        self.mark(options, mask, 0)
        return mask

    def mark(self, options: list[Move], masks: bytearray, start: i64) -> None:
        for move in options:
            masks[start + self._numbers[move.text]] = 1

    def check(self, number: int) -> None:
        """Raises ValueError for what is no action at all."""
        if not 0 <= number < len(self._texts):
            raise ValueError(f"an action is from 0 to {len(self._texts) - 1}, not {number}")

    def find(self, options: list[Move], number: int) -> Move | None:
        """None if the move is not legal now. Raises ValueError for what is no action at all."""
        self.check(number)
        text = self._texts[number]
        for move in options:
            if move.text == text:
                return move
        return None
