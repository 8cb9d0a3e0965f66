"""The options of one decision after another, without a new list for each."""

from typing import final

from mypy_extensions import i64

from fudaba.core.contract.moves import Move


@final
class Offers:
    """Its moves are the first `count` of a list that only grows."""

    def __init__(self) -> None:
        self._moves: list[Move] = []
        self._bits: i64 = 0  # of the moves that `offer` has added
        self.count: i64 = 0

    def clear(self) -> None:
        self._bits = 0
        self.count = 0

    def add(self, move: Move) -> None:
        if self.count < len(self._moves):
            self._moves[self.count] = move
        else:
            self._moves.append(move)
        self.count += 1

    def add_all(self, moves: list[Move]) -> None:
        for move in moves:
            self.add(move)

    def offer(self, move: Move) -> None:
        """Copies of a card make one option."""
        if not (self._bits & move.bit and self.has(move)):
            self._bits |= move.bit
            self.add(move)

    def has(self, move: object) -> bool:
        """This very object, and not only an equal move."""
        place: i64 = 0
        while place < self.count and self._moves[place] is not move:
            place += 1
        return place < self.count

    def at(self, place: i64) -> Move:
        return self._moves[place]

    def listed(self) -> list[Move]:
        return self._moves[: self.count]
