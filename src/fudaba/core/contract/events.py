"""What happened, as data. Each event gets its audience when it is made."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Card, Json
from fudaba.core.contract.moves import Result

NOBODY: Final = -1  # in place of a seat

# An audience is a set of viewers, one bit each: seats 0 and 1, and these two.
SPECTATOR: Final = 2
HINDSIGHT: Final = 3  # sees both seats' secrets; only for a finished game
EVERYONE: Final = 0b1111


def in_the_know(seat: i64) -> i64:
    return 1 << seat | 1 << HINDSIGHT


@mypyc_attr(serializable=True)
class Event:
    """`kind` says what the other values mean. Words are made from it at the edge.

    `wording` names a more exact line than its kind's, and `details` fill that line. Neither is
    saved, so they can change without making a stored game differ from its replay.
    """

    def __init__(
        self, kind: str, seat: i64, cards: tuple[Card, ...], number: i64, word: str, audience: i64
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.cards = cards
        self.number = number
        self.word = word
        self.audience = audience
        self.wording = ""
        self.details: dict[str, object] | None = None

    def reword(self, wording: str, details: dict[str, object] | None = None) -> None:
        """Only during the move that made it, since copies of a position share their events."""
        self.wording = wording
        self.details = details

    def as_result(self) -> Result:
        """What an "end" event tells."""
        return Result(None if self.seat == NOBODY else self.seat, self.word)

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "seat": None if self.seat == NOBODY else self.seat,
            "cards": [card.reference for card in self.cards],
            "number": self.number,
            "word": self.word,
        }


def seen_by(events: list[Event], viewer: i64) -> list[Event]:
    return [event for event in events if event.audience >> viewer & 1]


@mypyc_attr(serializable=True)
class SeenEvents:
    """Each viewer's part of a log that only grows, kept so that no event is looked at twice."""

    def __init__(self, log: list[Event]) -> None:
        self.log = log
        self._seen: list[list[Event]] = [[] for _ in range(HINDSIGHT + 1)]
        self._read = [0] * (HINDSIGHT + 1)

    def by(self, viewer: i64) -> list[Event]:
        """The same list each time, grown."""
        seen, log = self._seen[viewer], self.log
        for place in range(i64(self._read[viewer]), i64(len(log))):
            event = log[place]
            if event.audience >> viewer & 1:
                seen.append(event)
        self._read[viewer] = len(log)
        return seen
