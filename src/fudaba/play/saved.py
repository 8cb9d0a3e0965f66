"""A game that can be replayed, wherever it was kept."""

from collections.abc import Sequence
from dataclasses import dataclass

from fudaba.core.cards.card import Json
from fudaba.core.contract.events import Event
from fudaba.core.contract.moves import Result
from fudaba.core.text.messages import Text
from fudaba.play.entries import MOVE, Entry
from fudaba.play.record import Record, Setup, events_of


@dataclass(frozen=True)
class Player:
    """Who had a seat: a person, who may have given a name, or a bot such as "hard"."""

    name: str = ""
    bot: str = ""

    def to_json(self) -> Json:
        return {key: it for key, it in (("name", self.name), ("bot", self.bot)) if it}


@dataclass(frozen=True)
class SavedGame:
    """`record` is None when the rules have changed since, and only the events can be shown.

    `seats` is empty or has both players. `note` says why an unfinished game stopped.
    """

    setup: Setup
    entries: list[Entry]
    events: list[Event]
    record: Record | None
    seats: list[Player]
    note: Text | None
    text: str = ""  # of the file, kept when there is no record to write it from

    @property
    def result(self) -> Result | None:
        over = self.events and self.events[-1].kind == "end"
        return self.events[-1].as_result() if over else None

    @property
    def moves(self) -> list[str]:
        if self.record is not None:
            return self.record.moves
        return [str(entry[MOVE]) for entry in self.entries if MOVE in entry]


def saved_game(record: Record, seats: Sequence[Player] = (), note: Text | None = None) -> SavedGame:
    """The record must not go on after this: of a game in progress, hand over `after(n)`."""
    events = events_of(record.state)
    return SavedGame(record.setup, record.entries, events, record, list(seats), note)
