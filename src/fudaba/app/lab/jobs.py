"""The page's lab jobs. They run one at a time, and are kept until they are deleted."""

import json
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fudaba.app.lab import job_files as store
from fudaba.app.lab.job_files import INPUTS, SHOWN, STAGES, Files, State, Summary
from fudaba.app.lab.requests import Ask
from fudaba.core.cards.card import Json
from fudaba.core.text.messages import same
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.saved_games.game_file import load_game
from fudaba.hosts.http.workers.lab_process import (
    Errand,
    Progress,
    conduct,
    replay,
    stages_in,
    stages_to_bytes,
)
from fudaba.lab.execution.batches import version
from fudaba.lab.execution.runner import Count, Stage, no_such_game
from fudaba.lab.studies import defaults
from fudaba.lab.studies.study import Study
from fudaba.play.saved import SavedGame

MOST_JOBS = 100
_UNDER_WAY = ("waiting", "running", "stopping")
_SETTLING = 3  # seconds, before which the pace says little


class Job:
    """`held` has its files while it is under way, and afterwards only if they were not saved."""

    def __init__(self, path: Path, summary: Summary, held: Files | None = None) -> None:
        self.path = path
        self.summary = summary
        self.held = held
        self.unsaved: list[Problem] = []
        self.errand: Errand | None = None
        self.replayed: tuple[int, SavedGame] | None = None  # the latest: a replay comes in parts
        self._since: tuple[float, Count] | None = None  # from which the pace is measured

    @property
    def is_under_way(self) -> bool:
        return self.summary.state in _UNDER_WAY

    def files(self) -> Files:
        """Raises InputError."""
        return self.held or store.read_job(self.path)[1]

    def report(self) -> Json | None:
        """Raises InputError."""
        shown: Json | None = json.loads(self.files().get(SHOWN, "null"))
        return shown

    def advance(self, count: Count) -> None:
        before, self.summary.count = self.summary.count, count
        if count.screening or count.played < before.played or self.summary.state != "running":
            self._since = None
        elif self._since is None and count.played > before.played:  # the workers have started
            self._since = time.monotonic(), count

    def save(self, state: State | None = None) -> None:
        """A failure is shown with the job, which stays in memory."""
        summary = self.summary.model_copy(update={"state": state or self.summary.state})
        try:
            store.write_job(self.path, summary, self.files())
            self.unsaved = []
        except InputError as error:
            self.unsaved = error.problems
        if state:
            self.summary, self._since = summary, None
            self.held = self.held if self.unsaved or self.is_under_way else None

    def to_json(self) -> Json:
        unsaved = [problem.in_full().to_json() for problem in self.unsaved]
        return {
            "id": self.path.stem,
            **self.summary.model_dump(include={"ask", "decks", "made", "state"}),
            **self.summary.count._asdict(),
            "seconds_left": self._seconds_left(),
            "problems": self.summary.problems + unsaved,
        }

    def _seconds_left(self) -> float | None:
        (began, then), now = self._since or (0, self.summary.count), self.summary.count
        seconds, games = time.monotonic() - began, now.played - then.played
        if not games or seconds < _SETTLING:
            return None
        left = (now.planned - now.played) * seconds / games
        return min(left, max(defaults.SECONDS - seconds, 0)) if self.summary.timed else left


class Jobs:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._jobs: dict[str, Job] = {}
        self._unreadable: dict[str, InputError] = {}
        self._queue = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self._errands: set[Errand] = set()
        self._closing = False

    def start(self, ask: Ask) -> Job:
        """Raises InputError."""
        inputs = ask.inputs(self._data)
        study = ask.study(inputs)
        summary = Summary.model_validate(
            {
                "ask": ask,
                "decks": [deck.name.to_json() for deck in study.decks],
                "made": time.time(),
                "version": version(),
                "size": study.size(),
                "timed": ask.games is None,
            }
        )
        files = {INPUTS: inputs.model_dump_json().encode(), STAGES: stages_to_bytes([])}
        job = Job(store.path_of(secrets.token_hex(16), self._data), summary, files)
        with self._lock:
            if len(store.job_paths(self._data)) >= MOST_JOBS:
                raise bad_input(
                    "The lab keeps at most {most_jobs} jobs, of all games together. Delete one "
                    "that you no longer need",
                    most_jobs=MOST_JOBS,
                )
            store.write_job(job.path, summary, files)
            self._jobs[job.path.stem] = job
        self._queue.submit(self._run, job)
        return job

    def listed(self) -> list[Json]:
        """Newest first, after any that cannot be read."""
        with self._lock:
            self._look()
            unreadable: list[Json] = [
                {
                    "id": key,
                    "state": "unreadable",
                    "problems": [it.in_full().to_json() for it in error.problems],
                }
                for key, error in self._unreadable.items()
            ]
            jobs = sorted(self._jobs.values(), key=lambda it: it.summary.made)
        return [*unreadable, *(job.to_json() for job in reversed(jobs))]

    def find(self, key: str) -> Job:
        """Raises InputError."""
        if key not in self._jobs:
            with self._lock:
                self._look()
        if job := self._jobs.get(key):
            return job
        if error := self._unreadable.get(key):
            raise InputError(error.problems)
        raise bad_input("There is no such job. It may have been deleted")

    def cancel(self, job: Job) -> None:
        """What it has played so far still makes a report."""
        with self._lock:
            if job.errand is not None:
                job.summary.state = "stopping"
                job.errand.stop()
            elif job.summary.state == "waiting":
                job.save("stopped")

    def play_on(self, job: Job) -> None:
        """Finishes a job, or gives a finished one more games. Raises InputError."""
        with self._lock:
            if job.is_under_way or job not in self._jobs.values():
                return
            (study, stages), files = _taken_up(job), job.files()
            if job.summary.state == "done":
                study, job.summary.timed = study.played_on(), True
                stages = study.carried_on(stages)
            changed = {"size": study.size(), "version": version(), "problems": []}
            job.summary = job.summary.model_copy(update=changed)
            job.held = files | {STAGES: stages_to_bytes(stages)}
            job.save("waiting")
        self._queue.submit(self._run, job)

    def delete(self, key: str) -> None:
        """Raises InputError."""
        with self._lock:
            self._look()
            if key in self._jobs and self._jobs[key].is_under_way:
                raise bad_input("Stop this job before deleting it")
            if key in self._jobs or key in self._unreadable:
                store.delete_job(store.path_of(key, self._data))
                self._jobs.pop(key, None)

    def replay(self, job: Job, number: int) -> SavedGame:
        """It blocks. Raises InputError."""
        latest = job.replayed
        if latest is None or latest[0] != number:
            _require_same_version(job.summary)
            files = job.files()
            games = sum(stage.games for stage in stages_in(files))
            if not 1 <= number <= games:
                raise no_such_game(games)
            errand = Errand(replay, job.summary, files, number)
            self._errands.add(errand)
            try:
                [text] = errand.messages()
            finally:
                self._errands.discard(errand)
            latest = job.replayed = number, load_game(text)
        return latest[1]

    def close(self) -> None:
        with self._lock:
            self._closing = True
        for errand in list(self._errands):
            errand.end()
        self._queue.shutdown()

    def _look(self) -> None:
        """Takes in the files that are new to this run, such as one put back from a backup."""
        self._unreadable = {}
        for path in store.job_paths(self._data):
            if path.stem not in self._jobs:
                try:
                    job = self._jobs[path.stem] = Job(path, store.read_job(path)[0])
                except InputError as error:
                    self._unreadable[path.stem] = error
                else:
                    job.summary.state = "interrupted" if job.is_under_way else job.summary.state

    def _run(self, job: Job) -> None:
        state: State = "failed"
        with self._lock:
            if self._closing or job.summary.state != "waiting":
                return
            try:
                errand = job.errand = Errand(conduct, job.summary, job.files())
            except OSError as error:  # no process could be started
                job.summary.problems = [same(str(error)).to_json()]
                job.save(state)
                return
            job.summary.state = "running"
            self._errands.add(errand)
        try:
            for message in errand.messages():
                if isinstance(message, Progress):
                    job.advance(message.games)
                    if message.stages is not None:
                        job.held = job.files() | {STAGES: message.stages}
                        job.save()
                else:
                    job.held = {it: job.files()[it] for it in (INPUTS, STAGES)} | message.files
                    state = "stopped" if message.stopped else "done"
        except InputError as error:
            if self._closing:
                state = "interrupted"
            else:
                job.summary.problems = [it.in_full().to_json() for it in error.problems]
        finally:
            with self._lock:
                self._errands.discard(errand)
                job.errand = None
                job.save(state)


def _taken_up(job: Job) -> tuple[Study, list[Stage]]:
    stages = stages_in(job.files())
    if any(stage.games for stage in stages):
        _require_same_version(job.summary)
    return job.summary.study(job.files()), stages


def _require_same_version(summary: Summary) -> None:
    if summary.version != version():
        raise bad_input(
            "Another version of Fudaba played this job's games, so this one can neither replay "
            "them nor add to them. Start a new job"
        )
