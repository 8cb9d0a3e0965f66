"""Why a move is good or bad, and the preview of it that a game's reasons rest on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from fudaba.core.cards.card import Json
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.events import Event
from fudaba.core.contract.moves import Move
from fudaba.core.contract.referee import Referee
from fudaba.core.contract.view import View
from fudaba.core.effects import clauses
from fudaba.core.effects.position import EffectPosition
from fudaba.core.text.messages import Text

P = TypeVar("P", bound=EffectPosition)

IMAGINED = 100  # positions behind a count

_BY_CHANCE = {"draw", "discard", "recover", "damage"}  # events that may move unknown cards
_ASKS_WHICH_CARDS = {clauses.IN_HAND, clauses.IN_TRASH}


@dataclass(frozen=True)
class Reason:
    """A true sentence about a move. `kind` is a short fixed word, and `rule` the rule behind it.

    One that counts imagined positions has in `good_in` those that went the seat's way.
    """

    kind: str
    text: Text
    rule: str = ""
    good_in: int | None = None

    def to_json(self) -> Json:
        return {"kind": self.kind, "text": self.text.to_json(), "rule": self.rule}


def reason_from(
    templates: dict[str, tuple[str, Text]],
    kind: str,
    good_in: int | None = None,
    **values: object,
) -> Reason:
    """`templates` has each kind's rule, and its words."""
    rule, template = templates[kind]
    words = template.fill(good_in=good_in, imagined=IMAGINED, **values)
    return Reason(kind, words, rule, good_in)


class MovePreview(Generic[P]):
    """A move, played by the engine in a position imagined from the view.

    Its hidden cards are a guess. Read only what is public or the seat's own, and read `after`
    only if it is `settled`: the move is complete, and no guessed card had a say in its numbers.
    """

    def __init__(self, referee: Referee[Any, P, Any], view: View, move: Move) -> None:
        self.move = move
        self.referee = referee
        self._sampler = referee.sampler(view)
        self.before = cast("P", self._sampler.deal(quick_chance(0)))
        self.seat: int = self.before.to_move
        self.after = cast("P", self.before.copy())
        self.after.events = []
        referee.apply(self.after, move)
        self.events: list[Event] = self.after.events
        self.by_chance = any(event.kind in _BY_CHANCE for event in self.events)
        self.settled = not self.after.todo and not (self.by_chance and self._asks_which_cards())
        if self.after.general:
            self.by_chance |= any(
                event.kind.startswith(("moved-", "find")) for event in self.events
            )
            self.settled &= self.after.ongoing.surprises == self.before.ongoing.surprises

    def told(self, kind: str, seat: int) -> list[Event]:
        return [event for event in self.events if event.kind == kind and event.seat == seat]

    def how_often(self, holds: Callable[[P], bool]) -> int:
        """In how many of IMAGINED positions after the move it holds. It may play on in them."""
        dealing, count = quick_chance(1), 0
        for luck in range(IMAGINED):
            position = cast("P", self._sampler.deal(dealing))
            position.chance = quick_chance(luck)  # so that every move meets the same deals
            self.referee.apply(position, self.move)
            count += holds(position)
        return count

    def _asks_which_cards(self) -> bool:
        source = self.after.source
        # A card's own conditions were settled before it was played.
        own = [it for it in source.clauses() if it.kind not in _ASKS_WHICH_CARDS] if source else []
        parts = clauses.every_clause(own)
        return any(part.kind in _ASKS_WHICH_CARDS for part in parts)
