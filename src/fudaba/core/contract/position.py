"""The part of a game's state that is the same in every game."""

from collections.abc import Sequence
from typing import final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Card, Json
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import EVERYONE, NOBODY, Event, SeenEvents, in_the_know
from fudaba.core.contract.moves import Result
from fudaba.core.contract.pickling import with_every_attribute


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """Plain mutable data, hidden cards included. It always rests at a decision or at the end.

    `events` is None in a search, where nobody reads them.
    """

    def __init__(self, chance: Chance, events: list[Event] | None) -> None:
        self.chance = chance
        self.events = events
        self._seen: SeenEvents | None = None
        self.to_move: i64 = 0
        self.result: Result | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return with_every_attribute(self)

    def copy(self) -> "Position":
        raise NotImplementedError

    @final
    def copy_events_from(self, other: "Position") -> None:
        self.events = None if other.events is None else other.events.copy()

    @final
    def events_seen_by(self, viewer: i64) -> list[Event]:
        """The list may grow later, and must not be changed."""
        if self.events is None:
            return []
        if self._seen is None or self._seen.log is not self.events:
            self._seen = SeenEvents(self.events)
        return self._seen.by(viewer)

    @final
    def tell(self, kind: str, seat: i64, number: i64 = 0, word: str = "") -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, (), number, word, EVERYONE))

    @final
    def tell_card(self, kind: str, seat: i64, card: Card, number: i64 = 0, word: str = "") -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, card.alone, number, word, EVERYONE))

    @final
    def tell_cards(
        self, kind: str, seat: i64, cards: Sequence[Card], number: i64, word: str = ""
    ) -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, tuple(cards), number, word, EVERYONE))

    @final
    def tell_secret(self, kind: str, seat: i64, cards: Sequence[Card]) -> None:
        """The seat learns the cards, and the others learn how many."""
        if self.events is not None and cards:
            knowing, count = in_the_know(seat), len(cards)
            self.events.append(Event(kind, seat, tuple(cards), count, "", knowing))
            self.events.append(Event(kind + "-unseen", seat, (), count, "", EVERYONE - knowing))

    @final
    def reword(self, wording: str, details: dict[str, object] | None = None) -> None:
        """Give the event just told a more exact line. In a hot path, ask first if events are on."""
        if self.events is not None:
            self.events[-1].reword(wording, details)

    def question(self) -> Json | None:
        """What a card's effect is asking the seat to move, if that is the decision."""
        return None

    def end(self, winner: i64, reason: str) -> None:
        self.result = Result(None if winner == NOBODY else winner, reason)
        self.to_move = NOBODY
        self.tell("end", winner, 0, reason)
