"""What general effects keep in a position. All of it is public, so a view may hold it.

Its lists of cards and rules are replaced, never changed in place, so copies share them.
"""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.effects.clauses import Clause, EffectCard

NO_INDEX: Final = -1
_KINDS_OF_TALLY: Final = 6
_NONE: Final[list[Any]] = []


@final
@mypyc_attr(serializable=True)
class Spot:
    """A card where it lies. `index` is its place in a deck or a chain, or its battle area.

    A spot in a deck has no `card`, since it may be secret.
    """

    def __init__(self, seat: i64, zone: str, index: i64, card: EffectCard | None) -> None:
        self.seat = seat
        self.zone = zone
        self.index = index
        self.card = card

    def is_like(self, other: "Spot") -> bool:
        same_place = self.seat == other.seat and self.index == other.index
        return same_place and self.card is other.card and self.zone == other.zone


@final
@mypyc_attr(serializable=True)
class Origin:
    """The card whose text is meant, as it was played in the turn `turn`."""

    def __init__(self, card: EffectCard, seat: i64, zone: str, index: i64, turn: i64) -> None:
        self.card = card
        self.spot = Spot(seat, zone, index, card)
        self.turn = turn


@final
@mypyc_attr(serializable=True)
class Notes:
    """What the steps of one effect leave for those after them."""

    def __init__(self) -> None:
        self.it: list[Spot] = _NONE
        self.rest: list[Spot] = _NONE
        self.cards: i64 = 0
        self.damage: i64 = 0
        self.coins: i64 = 0
        self.heads: i64 = 0
        self.die: i64 = 0
        self.done = True  # the last step happened in full
        self.limited: Rule | None = None  # a "once a turn" that is used up if anything happens

        # While cards are being picked or sent.
        self.picked: list[Spot] = _NONE
        self.alike: list[Spot] = _NONE  # copies in different zones, of which one is to be picked
        self.shuffles: i64 = 0  # a bit for each seat

    def copy(self) -> "Notes":
        twin = Notes()
        twin.it, twin.rest, twin.picked, twin.alike = self.it, self.rest, self.picked, self.alike
        twin.cards, twin.damage, twin.die = self.cards, self.damage, self.die
        twin.coins, twin.heads, twin.shuffles = self.coins, self.heads, self.shuffles
        twin.done, twin.limited = self.done, self.limited
        return twin


NO_NOTES: Final = Notes()


@final
@mypyc_attr(serializable=True)
class Rule:
    """A lasting step in force, with `you` as its "you". It never changes once it is in a list."""

    def __init__(self, clause: Clause, origin: Origin, you: i64, lasts: str) -> None:
        self.clause = clause
        self.step = clause.part
        self.origin = origin
        self.you = you
        self.lasts = lasts
        self.notes = NO_NOTES
        self.amount: i64 = 0
        self.word = ""
        self.only: list[Spot] | None = None  # the very cards that it is for, as of `turn`
        self.turn = origin.turn
        self.waits = False  # for the next card that it fits, or to be used once

    def lasting(self, lasts: str) -> "Rule":
        twin = Rule(self.clause, self.origin, self.you, lasts)
        twin.notes, twin.amount, twin.word = self.notes, self.amount, self.word
        twin.only, twin.turn, twin.waits = self.only, self.turn, self.waits
        return twin

    def is_like(self, other: "Rule") -> bool:
        """The same words of the same player's card, or of a copy."""
        return self.clause is other.clause and self.you == other.you


@final
@mypyc_attr(serializable=True)
class Ongoing:
    def __init__(self) -> None:
        self.rules: list[Rule] = _NONE  # oldest first
        self.active: list[Rule] = (
            _NONE  # what holds now, with abilities and each `While` worked out
        )
        self.spent: list[Rule] = _NONE  # limited effects that have been used

        self.origin: Origin | None = None  # of the effect that is running
        self.notes = NO_NOTES
        self.waiting: list[Rule] = _NONE  # set off by a moment, each with its notes
        self.set_off: list[Rule] = _NONE  # those that have run since none was waiting

        self.stage: i64 = 0  # what the game's rules do once no effect is left to run
        self.decider: i64 = 0  # who is to move after that
        self.plays: list[Origin] = _NONE  # this turn's
        self.tallies = [0] * (2 * _KINDS_OF_TALLY)  # the game's own, for each seat

        # Counters by which the computer and the coach tell that something has happened.
        self.cards_moved: i64 = 0
        self.surprises: i64 = 0  # steps that rested on chance or on hidden cards

    def copy(self) -> "Ongoing":
        twin = Ongoing()
        twin.rules, twin.active, twin.spent = self.rules, self.active, self.spent
        twin.origin, twin.waiting, twin.set_off = self.origin, self.waiting, self.set_off
        twin.notes = self.notes.copy()
        twin.stage, twin.decider = self.stage, self.decider
        twin.plays, twin.tallies = self.plays, self.tallies.copy()
        twin.cards_moved, twin.surprises = self.cards_moved, self.surprises
        return twin

    def tally(self, kind: i64, seat: i64) -> i64:
        return self.tallies[2 * kind + seat]

    def set_tally(self, kind: i64, seat: i64, value: i64) -> None:
        self.tallies[2 * kind + seat] = value

    def clear_tallies(self) -> None:
        self.tallies = [0] * len(self.tallies)

    def is_idle(self) -> bool:
        """Nothing is in force or waiting, so the rules can take every short cut."""
        return not (self.rules or self.active or self.waiting or self.set_off)


UNUSED: Final = Ongoing()  # shared by all positions whose cards have no general effect
