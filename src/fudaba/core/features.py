"""A view as a fixed row of numbers, for learning programs.

A game writes the same parts in the same order for every view, so the code that fills the row
also defines it.
"""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from fudaba.core.cards import Card, Json

SIDES: Final = ["own", "other"]
_USUAL: Final = 5  # for a board's numbers, when the game gives no scale


class Part:
    """`start` counts among the numbers, or else among the counts. `usual` is a typical value."""

    def __init__(self, name: str, *, counted: bool, start: int, size: int, usual: int) -> None:
        self.name = name
        self.counted = counted
        self.start = start
        self.size = size
        self.usual = usual


class Features:
    """`places` gives each card number's place in the set. `parts`, if given, gets the layout.

    Most counts are 0, so they are kept as `marks`: one place for each thing counted.
    """

    def __init__(self, places: dict[str, int], parts: list[Part] | None = None) -> None:
        self.numbers: list[int] = []
        self.marks: list[int] = []
        self.counts: i64 = 0  # places so far
        self.side = ""  # goes before the names that follow
        self._places = places
        self._parts = parts

    def number(self, name: str, value: int, usual: int = 1) -> None:
        if self._parts is not None:
            self._note(name, False, len(self.numbers), 1, usual)
        self.numbers.append(value)

    def flag(self, name: str, value: bool) -> None:
        self.number(name, 1 if value else 0)

    def choice(self, name: str, chosen: i64, size: i64) -> None:
        """One of `size` things, or none if `chosen` is negative."""
        start = self._reserve(name, size)
        if chosen >= 0:
            self.marks.append(start + chosen)

    def tally(self, name: str, kinds: list[int], size: i64) -> None:
        """How many there are of each of `size` kinds."""
        start = self._reserve(name, size)
        for kind in kinds:
            self.marks.append(start + kind)

    def card(self, name: str, card: Card | None) -> None:
        self.choice(name, -1 if card is None else self._places[card.number], len(self._places))

    def cards(self, name: str, cards: Sequence[Card]) -> None:
        self.tally(name, [self._places[card.number] for card in cards], len(self._places))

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

    def _reserve(self, name: str, size: i64) -> i64:
        start = self.counts
        if self._parts is not None:
            self._note(name, True, start, size, 1)
        self.counts = start + size
        return start

    def _note(self, name: str, counted: bool, start: int, size: int, usual: int) -> None:
        name = f"{self.side}.{name}" if self.side else name
        if self._parts is not None:
            self._parts.append(Part(name, counted=counted, start=start, size=size, usual=usual))
