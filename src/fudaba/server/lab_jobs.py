"""The page's lab jobs. They run one at a time, and are kept until the server stops."""

import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fudaba.core.cards import Json
from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text, same
from fudaba.files.saved import load_game
from fudaba.lab.study import Study
from fudaba.play.saved import SavedGame
from fudaba.server.lab_asks import Ask
from fudaba.server.lab_errands import Errand, Finished, Progress, conduct, replay

MOST_JOBS = 20


class Job:
    def __init__(self, ask: Ask, study: Study) -> None:
        self.id = secrets.token_hex(16)
        self.ask = ask
        self.decks: list[Text] = [deck.name for deck in study.decks]
        self.progress = Progress(0, 0)
        self.cancelled = False
        self.started = False
        self.began: float | None = None  # at the first game, which leaves out the workers' start
        self.errand: Errand | None = None
        self.finished: Finished | None = None
        self.problems: list[Problem] = []
        self.replayed: tuple[int, SavedGame] | None = None  # the latest: a replay comes in parts

    @property
    def state(self) -> str:
        if self.problems:
            return "failed"
        if self.finished is not None:
            return "stopped" if self.finished.stopped else "done"
        if not self.started:
            return "stopped" if self.cancelled else "waiting"
        return "stopping" if self.cancelled else "running"

    @property
    def is_over(self) -> bool:
        return self.state in ("done", "stopped", "failed")

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "ask": self.ask.model_dump(),
            "decks": [name.to_json() for name in self.decks],
            "state": self.state,
            **self.progress._asdict(),
            "seconds": time.monotonic() - self.began if self.began else 0,
            "problems": [problem.in_full().to_json() for problem in self.problems],
        }


class Jobs:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._jobs: dict[str, Job] = {}
        self._queue = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self._errands: set[Errand] = set()

    def start(self, ask: Ask) -> Job:
        """The oldest report makes room. Raises InputError."""
        job = Job(ask, ask.study(self._data))
        with self._lock:
            if len(self._jobs) >= MOST_JOBS:
                oldest = next((it for it in self._jobs.values() if it.is_over), None)
                if oldest is None:
                    raise bad_input(
                        f"{MOST_JOBS} jobs are already waiting. Cancel one, or try again later",
                        f"すでに{MOST_JOBS}件の実験が待っています。中止するか、あとでお試しください",
                    )
                del self._jobs[oldest.id]
            self._jobs[job.id] = job
        self._queue.submit(self._run, job)
        return job

    def newest_first(self) -> list[Job]:
        return list(self._jobs.values())[::-1]

    def find(self, key: str) -> Job:
        """Raises InputError."""
        if (job := self._jobs.get(key)) is None:
            raise bad_input(
                f"That job is gone. Fudaba keeps the last {MOST_JOBS}, until it is closed",
                f"その結果はもうありません。残るのは Fudaba を閉じるまでの{MOST_JOBS}件です",
            )
        return job

    def cancel(self, job: Job) -> None:
        """What it has played so far still makes a report."""
        with self._lock:
            job.cancelled = True
            if job.errand is not None:
                job.errand.stop()

    def replay(self, job: Job, number: int) -> SavedGame:
        """It blocks. Raises InputError."""
        latest = job.replayed
        if latest is None or latest[0] != number:
            errand = Errand(replay, finished(job).orders, number)
            self._errands.add(errand)
            try:
                [text] = errand.messages()
            finally:
                self._errands.discard(errand)
            latest = job.replayed = number, load_game(text)
        return latest[1]

    def close(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.cancelled = True
        for errand in list(self._errands):
            errand.end()
        self._queue.shutdown()

    def _run(self, job: Job) -> None:
        try:
            with self._lock:
                if job.cancelled:
                    return
                errand = job.errand = Errand(conduct, job.ask, self._data)
                job.started = True
                self._errands.add(errand)
            for message in errand.messages():
                if isinstance(message, Progress):
                    job.progress = message
                    job.began = job.began or (time.monotonic() if message.played else None)
                else:
                    job.finished = message
        except InputError as error:
            job.problems = error.problems
        except OSError as error:  # no process could be started
            job.problems = [Problem(same(str(error)))]
        finally:
            self._errands -= {job.errand}
            job.errand = None


def finished(job: Job) -> Finished:
    """Raises InputError."""
    if job.finished is None:
        raise bad_input("This job has no report yet", "この実験の結果はまだありません")
    return job.finished
