"""One of the lab's jobs: how far it has come, and its file."""

import time
from pathlib import Path

from msgspec.structs import replace

from fudaba.app.lab.background import Progress
from fudaba.app.lab.messages import LabJob
from fudaba.app.ports import Work
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import InputError
from fudaba.lab.studies import defaults
from fudaba.play.saved import SavedGame
from fudaba.storage.lab_jobs import STAGES, Files, JobState, JobSummary, read_job, write_job

_UNDER_WAY = ("waiting", "running", "stopping")
_SETTLING = 3  # seconds, before which the pace says little


def lines_of(error: InputError) -> list[Translated]:
    return [problem.in_full().to_json() for problem in error.problems]


class Job:
    """`held` has its files while it is under way, and afterwards only if they were not saved."""

    def __init__(self, work: Work, path: Path, summary: JobSummary, held: Files) -> None:
        self.path = path
        self.summary = summary
        self.held = held
        self.replayed: tuple[int, SavedGame] | None = None  # the latest: a replay comes in parts
        self._work = work
        self._unsaved: list[Translated] = []
        self._since: tuple[float, int] | None = None  # the time and games, to measure the pace

    @property
    def is_under_way(self) -> bool:
        return self.summary.state in _UNDER_WAY

    async def files(self) -> Files:
        """Raises InputError."""
        return self.held or (await self._work.blocking(read_job, self.path))[1]

    def advance(self, progress: Progress) -> bool:
        """Gives whether the run should stop."""
        before, count = self.summary.count[0], progress.games
        self.summary.count, self.held = count, self.held | {STAGES: progress.stages}
        if count.screening or count.played < before or self.summary.state != "running":
            self._since = None
        elif self._since is None and count.played > before:  # the workers have started
            self._since = time.monotonic(), count.played
        return self.summary.state == "stopping"

    async def save(self, state: JobState | None = None) -> None:
        """A failure is shown with the job, which stays in memory."""
        summary = replace(self.summary, state=state or self.summary.state)
        try:
            await self._work.blocking(write_job, self.path, summary, self.held)
            self._unsaved = []
        except InputError as error:
            self._unsaved = lines_of(error)
        if state:
            self.summary, self._since = summary, None
            self.held = self.held if self._unsaved or self.is_under_way else {}

    def shown(self) -> LabJob:
        played, planned, screening = self.summary.count
        return {
            "id": self.path.stem,
            "question": self.summary.question,
            "decks": self.summary.decks,
            "made": self.summary.made,
            "state": self.summary.state,
            "played": played,
            "planned": planned,
            "screening": screening,
            "seconds_left": self._seconds_left(),
            "problems": self.summary.problems + self._unsaved,
        }

    def _seconds_left(self) -> float | None:
        played, planned, _ = self.summary.count
        began, then = self._since or (0, played)
        seconds, games = time.monotonic() - began, played - then
        if not games or seconds < _SETTLING:
            return None
        left = (planned - played) * seconds / games
        return min(left, max(defaults.SECONDS - seconds, 0)) if self.summary.timed else left
