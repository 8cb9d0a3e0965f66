"""What the words so far have settled, and the choices between readings."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar, cast

from fudaba.core.effects.parts import Amount, Cards, Condition, Who
from fudaba.core.effects.steps import Lasts
from fudaba.core.language.printed.clauses import Clause
from fudaba.core.language.printed.scopes import Scopes
from fudaba.core.language.printed.words import Atom, Misfit, Words, require
from fudaba.core.language.understanding import Place

T = TypeVar("T")

MOST_WORDS = 25_000  # read in all the tries at one text; an ordinary one takes a few hundred


class TooManyTries(Exception):  # noqa: N818 - it says what happened
    """The text is too intricate to read in every way."""


class Occasion(NamedTuple):
    """With no `moment`, it is simply when this card is played."""

    moment: Any
    who: Who = "you"
    cards: Cards | None = None
    condition: Condition | None = None


class Context:
    """One try at a text. Wherever the words allow a choice, `either` takes a new way each time."""

    def __init__(self, place: Place, path: list[int], spent: int) -> None:
        self.place = place
        self.card_type = place.card_type
        self.in_battles = place.grammar.has_battles
        self.scopes = Scopes()
        self.spent = spent
        self._path = path
        self.choices: list[tuple[int, int]] = []  # each way taken, and how many there were

        # What later words can point back at, and in which scope it was given.
        self.it: Cards | None = None
        self.shown: Cards | None = None  # cards that were just looked at
        self.noted = False  # cards have been moved, so "that many" has a meaning
        self.cards_depth = self.coin_depth = 0
        self.coins: Amount | None = 1  # how many were flipped
        self.flipper: Who = "you"
        self.compared: tuple[Amount, Amount] | None = None
        self.found: Cards | None = None  # what an "if" of this sentence found
        self.fails = False  # the text says when its own technique fails
        self.steps_added = 0  # by the last clause

        # What waits for a later clause.
        self.chosen: Clause | None = None  # …を選び, until it is known what becomes of them
        self.afterwards: Cards | None = None  # …は捨て山に行かず
        self.pending = Words()
        self.conditions: list[Condition] = []
        self.occasions: list[Occasion] = []
        self.joints: set[str] = set()

        # What holds for the rest of the sentence.
        self.is_new = True
        self.actions_in_sentence = 0
        self.omits_subjects = False  # Japanese does, where an English order is always for you
        self.actor: Who = "you"
        self.case_actor: Who | None = None  # the actor as the last "if" or "when" began
        self.theirs = Words()  # what the last clauses named of the opponent's
        self.for_each = self.in_all = False  # ずつ, 合計で
        self.per: list[Atom] = []
        self.awaits_verb = False  # the conditions so far had none, as in 4以上か
        self.topic: list[list[Atom]] = []
        self.span = ""
        self.needs = ""  # "needs" or "cost", if it is about playing the card
        self.round_up = False
        self.counts_others = False

    @property
    def moment(self) -> str:
        return self.scopes.moment

    def spend(self, words: int) -> None:
        self.spent += words
        if self.spent > MOST_WORDS:
            raise TooManyTries

    def either(self, *ways: T) -> T:
        require(ways)
        place = len(self.choices)
        taken = self._path[place] if place < len(self._path) else 0
        self.choices.append((taken, len(ways)))
        return ways[taken]

    def who(self, said: str | None, usual: str = "you") -> Who:
        who = said or usual
        if who == "self":
            require(self.actor != "both")
            who = "you" if self.actor == "you" else self.either("you", self.actor)
        if who == "they":
            who = "both" if self.actor == "both" else "opponent"
        require(who in ("you", "opponent", "both"))
        return cast("Who", who)

    def lasts(self, *, usual_is_said: bool = False, once: bool = False) -> Lasts:
        """The duration for a lasting step. "This round" goes without saying, on most.

        What is for the next time waits until that comes, and an ability while it is in play.
        """
        span = self.span
        if once and not span and (self.card_type != "character" or self.moment):
            return "game"
        if span == "next-turn":
            span = self.either("their-turn", "your-turn")
        require(span != "last")
        return cast("Lasts", "" if span == "round" and not usual_is_said else span)


def every_reading(place: Place, read: Callable[[Context], T]) -> Iterator[T]:
    """Run `read` once for each combination of the choices that it meets."""
    path: list[int] = []
    spent = 0
    while True:
        context = Context(place, path, spent)
        with contextlib.suppress(Misfit):
            yield read(context)
        choices, spent = context.choices, context.spent
        while choices and choices[-1][0] + 1 == choices[-1][1]:
            choices.pop()
        if not choices:
            return
        path = [*(taken for taken, _ in choices[:-1]), choices[-1][0] + 1]
