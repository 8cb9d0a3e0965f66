"""A game as a guest's device knows it: all that the host has shown it, in order."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from fudaba.app.tables.playing.to_page import Update
from fudaba.app.tables.seating import Stored
from fudaba.core.text.problems import InputError
from fudaba.play.messages import Face, GameEvent, SeatView
from fudaba.play.present import faces_in
from fudaba.play.record import Setup
from fudaba.play.replay import ReplayFrame


class Shown(Stored, frozen=True):
    """`version` is that of the Fudaba which sent it."""

    version: str
    update: Update
    menu: bytes  # of adjustments, packed


class ShownGame:
    """It is empty until the deal, and on every other kind of table."""

    def __init__(self, stored: Iterable[str] = ()) -> None:
        self.all: list[Shown] = []
        self.log: list[GameEvent] = []
        self.size = 0  # as stored, in characters
        for text in stored:
            self.add(Shown.from_text(text), len(text))

    @property
    def latest(self) -> Shown | None:
        return self.all[-1] if self.all else None

    def add(self, shown: Shown, size: int) -> None:
        self.all.append(shown)
        self.log = log_after(self.log, shown.update.view)
        self.size += size

    def frames(self) -> Iterator[ReplayFrame]:
        """One for each step that was shown. A device that slept may have skipped some."""
        before: list[GameEvent] = []
        by_step = itertools.groupby(self.all, lambda it: it.update.step)
        for place, (_, same_step) in enumerate(by_step):
            log = before
            for view in (views := [it.update.view for it in same_step]):
                log = log_after(log, view)
            whole: SeatView = {**views[-1], "first_event": 0, "events": log}
            fresh = min(len(log), max(len(log) - len(before), 1))
            yield {"step": place, "view": whole, "fresh": fresh, "hidden": None}
            before = log


def log_after(log: list[GameEvent], view: SeatView) -> list[GameEvent]:
    return [*log[: view["first_event"]], *view["events"]]


def values_in(part: Any, key: str = "") -> Iterator[tuple[str, object]]:
    """Each string, number and the like in JSON's nest, with the nearest key above it."""
    waiting = [(key, part)]
    while waiting:
        key, part = waiting.pop()
        if isinstance(part, dict):
            waiting += part.items()
        elif isinstance(part, list | tuple):
            waiting += [(key, it) for it in part]
        else:
            yield key, part


def own_faces(setup: Setup, presented: object, known: set[str]) -> dict[str, Face]:
    """From this device's copy of the cards, which has not yet met the other player's stickers."""
    for key, value in values_in(presented):
        if isinstance(value, str) and "@" in value and key not in ("en", "ja", "move"):
            with contextlib.suppress(InputError):
                setup.referee.card(value)
    return faces_in(setup, presented, known)
