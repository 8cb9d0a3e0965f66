"""Plays a study's schedules on any workers, and can be stopped and taken up again."""

import asyncio
import math
import pickle
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fudaba.core.text.problems import InputError, bad_input
from fudaba.lab.execution.batches import (
    Batch,
    PackedSchedule,
    Schedule,
    pack_setup,
    save_game,
    version,
)
from fudaba.lab.execution.sums import Sums
from fudaba.lab.execution.workers import Workers
from fudaba.play.record import Setup

KEEP_EVERY = 10  # seconds between copies of the stages on disk, in case the machine goes down
_BATCH_SECONDS = 0.3  # long enough to hide the cost of sending one, short enough to lose little
_LOOK_EVERY = 0.1  # seconds

Span = tuple[int, int]


@dataclass
class Stage:
    """How far one schedule has come: the spans of units that are done, and what they add up to."""

    done: list[Span] = field(default_factory=list)
    games: int = 0
    sums: Sums = field(default_factory=Sums)

    def add(self, span: Span, batch: Batch) -> None:
        joined: list[Span] = []
        for start, stop in sorted([*self.done, span]):
            joined.append((joined.pop()[0] if joined and joined[-1][1] == start else start, stop))
        self.done = joined
        self.games += batch.games
        self.sums.add(batch.sums)

    def missing(self, units: int) -> list[Span]:
        edges = [0, *(edge for span in self.done for edge in span), units]
        return [span for span in zip(edges[::2], edges[1::2], strict=True) if span[0] < span[1]]

    def to_json(self) -> dict[str, Any]:
        sums = {"counts": dict(self.sums.counts), "firsts": dict(self.sums.firsts)}
        return {"done": self.done, "games": self.games, **sums}

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Stage":
        sums = Sums(Counter(stored["counts"]), dict(stored["firsts"]))
        return Stage([(start, stop) for start, stop in stored["done"]], stored["games"], sums)


class GameCount(NamedTuple):
    """Games of one phase, since those that screen candidates are far quicker than the rest."""

    played: int
    planned: int
    screening: bool = False


class Runner:
    """A study asks for the same schedules whenever it gets the same sums.

    So a run is taken up again by starting it afresh with the `stages` that it had reached.
    `watch` is called often, and may `stop` the run. It also stops after `seconds`, though only
    once it has got further, so that taking it up again always helps.
    """

    def __init__(
        self,
        setup: Setup,
        workers: Workers,
        stages: list[Stage] | None = None,
        watch: Callable[["Runner"], None] = lambda _: None,
        seconds: float = math.inf,
    ) -> None:
        self.stages = stages or []
        self.schedules: list[PackedSchedule] = []
        self.planned = 0  # games; a study that can tell sooner than its schedules do may raise it
        self.stopped = False
        self.out_of_time = False
        self._screened = 0
        self._screening = 0  # games that are planned for it, while it lasts
        self._deadline = time.monotonic() + seconds
        self._asked = 0
        self._setup = pack_setup(setup)
        self._workers = workers
        self._watch = watch
        self._pace: float | None = None  # seconds a game
        self._stop_asked = False

    @property
    def played(self) -> int:
        return sum(stage.games for stage in self.stages)

    @property
    def screened(self) -> int:
        """Games that only chose candidates. They come before all others."""
        return self.played if self._screening else self._screened

    def count(self) -> GameCount:
        if self._screening:
            return GameCount(self.played, self._screening, screening=True)
        return GameCount(self.played - self.screened, self.planned - self.screened)

    def begin_screening(self, games: int) -> None:
        self._screening = games

    def end_screening(self) -> None:
        """Unless it was cut short."""
        if self._screening and not self.stopped:
            self._screened, self._screening = self._asked, 0

    def stop(self) -> None:
        """Safe in a signal handler. `stopped` turns true once a schedule is cut short."""
        self._stop_asked = True

    async def play(self, schedule: Schedule) -> Sums:
        """The sums of all its games, or of those finished if it stops. Raises InputError."""
        packed, self._pace = self._pack(schedule), None  # other bots may play this one
        if len(self.stages) < len(self.schedules):
            self.stages.append(Stage())
        stage = self.stages[len(self.schedules) - 1]
        while stage.missing(schedule.units) and not self._stop_asked:
            try:
                await self._work(packed, schedule, stage)
            except Exception as error:  # noqa: BLE001 - raised again unless the workers can go on
                self._workers.recover(error)
        self.stopped = self.stopped or bool(stage.missing(schedule.units))
        return stage.sums

    def _pack(self, schedule: Schedule) -> PackedSchedule:
        self.schedules.append(
            PackedSchedule(version(), self._setup, pickle.dumps(schedule), self._asked)
        )
        self._asked += schedule.games
        self.planned = max(self.planned, self._asked)
        return self.schedules[-1]

    async def _work(self, packed: PackedSchedule, schedule: Schedule, stage: Stage) -> None:
        waiting = stage.missing(schedule.units)
        under_way: dict[asyncio.Task[Batch], Span] = {}
        try:
            while (waiting or under_way) and not self._stop_asked:
                slots = self._workers.slots()
                while waiting and len(under_way) < slots:
                    span = self._cut(waiting, schedule.games_per_unit, slots)
                    under_way[asyncio.create_task(self._workers.play(packed, *span))] = span
                finished, _ = await asyncio.wait(
                    under_way, timeout=_LOOK_EVERY, return_when=asyncio.FIRST_COMPLETED
                )
                for task in sorted(finished, key=under_way.__getitem__):
                    batch = task.result()
                    stage.add(under_way.pop(task), batch)
                    self._pace = batch.seconds / batch.games
                if self._pace is not None and time.monotonic() > self._deadline:
                    self.out_of_time, self._stop_asked = not self._stop_asked, True
                self._watch(self)
        finally:
            for task in under_way:
                task.cancel()
            await asyncio.gather(*under_way, return_exceptions=True)

    def _cut(self, waiting: list[Span], games_per_unit: int, slots: int) -> Span:
        """Batches shrink towards the end of a schedule, so that the workers finish together."""
        start, stop = waiting.pop(0)
        timely = int(_BATCH_SECONDS / self._pace / games_per_unit) if self._pace else 1
        size = max(1, min(timely, max((stop - start) // slots, timely // 16), stop - start))
        if start + size < stop:
            waiting.insert(0, (start + size, stop))
        return start, start + size


class GameLocator(Runner):
    """Plays only as much of a run as it takes to learn what one of its games is."""

    wanted = 0

    async def play(self, schedule: Schedule) -> Sums:
        if self.wanted <= self._asked + schedule.games:
            self.stop()
        return await super().play(schedule)


def saved_game(schedules: list[PackedSchedule], number: int) -> str:
    """One game of a run, counted from 1, as a saved game. Raises InputError."""
    games = schedules[-1].before + pickle.loads(schedules[-1].schedule).games if schedules else 0
    if not 1 <= number <= games:
        raise no_such_game(games)
    return save_game([packed for packed in schedules if packed.before < number][-1], number)


def no_such_game(games: int) -> InputError:
    return bad_input("This run has only games 1 to {games}", games=games)
