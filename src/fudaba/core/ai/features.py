"""Views as fixed rows of numbers, and moves as numbers, for learning programs.

A game writes the same parts in the same order for every view, so the code that fills the row
also defines it.
"""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import C, Card, Json
from fudaba.core.contract.moves import Move

SIDES: Final = ["own", "other"]
_USUAL: Final = 5  # for a board's numbers, when the game gives no scale
_HALF: Final[object] = 0.5  # the commonest value, boxed once
_BOXED_PLACES: Final = 4096
_PLACES: Final[list[object]] = list(range(_BOXED_PLACES))  # so that a write allocates nothing


class Features:
    """Fills `row`, which starts as zeros. `places` gives each card number's place in the set.

    A value x is written as x / (|x| + usual), which stays within ±1 whatever the cards. For flags
    and counts `usual` is 1. `layout`, if given, gets the places of each part.
    """

    def __init__(
        self, row: Any, places: dict[str, int], layout: dict[str, slice] | None = None
    ) -> None:
        self.side = ""  # goes before the names that follow
        self.size: i64 = 0  # so far
        self._row = row
        self._places = places
        self._layout = layout
        self._counts: list[int] = []  # all 0 between tallies: the row is too slow to count in

    def begin(self, row: Any) -> None:
        """Go on to another row of zeros."""
        self.side = ""
        self.size = 0
        self._row = row

    def number(self, name: str, value: i64, usual: i64 = 1) -> None:
        place = self._reserve(name, 1)
        if value:
            self._write(place, value, usual)

    def flag(self, name: str, value: bool) -> None:
        self.choice(name, 0 if value else -1, 1)

    def choice(self, name: str, chosen: i64, size: i64) -> None:
        """One of `size` things, or none if `chosen` is negative."""
        start = self._reserve(name, size)
        if chosen >= 0:
            self._write(start + chosen, 1, 1)

    def tally(self, name: str, kinds: list[int], size: i64) -> None:
        """How many there are of each of `size` kinds."""
        self._count(self._reserve(name, size), kinds, size)

    def card(self, name: str, card: Card | None) -> None:
        self.choice(name, -1 if card is None else card.place, len(self._places))

    def cards(self, name: str, cards: list[C]) -> None:
        start = self._reserve(name, len(self._places))
        if cards:
            self._count(start, [card.place for card in cards], len(self._places))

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
                self.tally(
                    name, [self._places[it.split("@")[0]] for it in value], len(self._places)
                )
            else:
                raise TypeError(f"the board's {name} needs an encode() of the game's own")

    def _count(self, start: i64, kinds: list[int], size: i64) -> None:
        if len(self._counts) < size:
            self._counts = [0] * size
        counts = self._counts
        for kind in kinds:
            count: i64 = counts[kind]
            counts[kind] = count + 1
        for kind in kinds:
            count = counts[kind]
            if count:
                self._write(start + kind, count, 1)
                counts[kind] = 0

    def _write(self, place: i64, value: i64, usual: i64) -> None:
        at: object = _PLACES[place] if place < _BOXED_PLACES else place
        if value == usual:
            self._row[at] = _HALF
        else:
            share: float = float(value) / float((value if value > 0 else -value) + usual)
            self._row[at] = share

    def _reserve(self, name: str, size: i64) -> i64:
        start = self.size
        self.size = start + size
        if self._layout is not None:
            self._layout[f"{self.side}.{name}" if self.side else name] = slice(start, self.size)
        return start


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
