"""A position in which an effect may be half done."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.cards.card import Json
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import Event
from fudaba.core.contract.moves import Move
from fudaba.core.contract.position import Position
from fudaba.core.effects.clauses import Clause, EffectCard
from fudaba.core.effects.general.ongoing import UNUSED, Ongoing
from fudaba.core.effects.piles import Piles

NOT_BEGUN: Final = -1
GAVE_UP: Final = -2


class EffectPosition(Position):
    """`source` is the card whose effects ran last, for `actor`.

    While `todo` is not empty, its last clause is asking the seat to move a question.
    """

    def __init__(self, chance: Chance, events: list[Event] | None) -> None:
        super().__init__(chance, events)
        self.todo: list[Clause] = []
        self.actor: i64 = 0
        self.source: EffectCard | None = None
        self.picks: i64 = NOT_BEGUN  # cards still to pick for that clause
        self.general = False  # some card of the set has a general effect
        self.restricted = False  # a ban or a privilege is in force
        self.ongoing = UNUSED

    def use_general_effects(self) -> None:
        self.general, self.ongoing = True, Ongoing()

    def piles(self, seat: i64) -> Piles:
        raise NotImplementedError

    def copy_decision_from(self, other: "EffectPosition") -> None:
        """Who is to move or how the game ended, and any effect that is half done."""
        self.to_move = other.to_move
        self.result = other.result
        if other.todo:
            self.todo.extend(other.todo)
        self.actor = other.actor
        self.source = other.source
        self.picks = other.picks
        if other.general:
            self.general, self.restricted = True, other.restricted
            self.ongoing = other.ongoing.copy()

    def accept(self, clause: Clause, move: Move) -> None:
        """Go on with the branch that a "yes" or an option has chosen."""
        self.tell("option" if move.number else "accept", self.actor, move.number)
        if self.events is not None and move.number:
            self.reword("chose", {"effect": clause.answers[move.number - 1].label()})
        push(self, clause.branches[max(move.number - 1, i64(0))])

    def question(self) -> Json | None:
        if not self.todo or self.source is None:
            return None
        text = self.todo[-1].question
        return {
            "card": self.source.reference,
            "text": None if text is None else text.to_json(),
            "picks": max(self.picks, i64(0)),
        }


def push(position: EffectPosition, effects: list[Clause], first: i64 = 0) -> None:
    place: i64 = len(effects)
    while place > first:
        place -= 1
        position.todo.append(effects[place])
