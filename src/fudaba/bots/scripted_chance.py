"""Chance that does as it is told, so that a proof can try every outcome.

It is here to be compiled, since plain Python cannot extend a compiled `Chance`.
"""

from typing import TypeVar

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.chance import Chance

T = TypeVar("T")


class ScriptedChance(Chance):
    """It answers from `script`, and then with 0. `limits` says how many answers each call had."""

    def __init__(self, script: list[int]) -> None:
        self.script = script
        self.limits: list[int] = []

    def below(self, limit: i64) -> i64:
        call = len(self.limits)
        self.limits.append(limit)
        return self.script[call] if call < len(self.script) else 0

    def copy(self) -> Chance:
        twin = ScriptedChance(self.script)
        twin.limits = self.limits.copy()
        return twin


class OrderlessChance(ScriptedChance):
    """For a search that settles a deck's order only as its cards are seen.

    A shuffle is only noted, and copies of a card are one outcome.
    """

    def __init__(self, script: list[int]) -> None:
        super().__init__(script)
        self.shuffled = False

    def shuffle(self, items: list[T]) -> None:
        self.shuffled = True

    def take(self, items: list[T]) -> T:
        kinds = list(dict.fromkeys(items))
        return items.pop(place_of(kinds[self.below(len(kinds))], items))
