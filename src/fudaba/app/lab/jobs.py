"""The page's lab jobs. They run one at a time, and are kept until they are deleted."""

import asyncio
import secrets
import time
from pathlib import Path
from typing import Any

import msgspec

from fudaba.app.lab.background import replay_game, run_job, stages_in, stages_to_bytes
from fudaba.app.lab.inputs import gather_inputs, new_study, study_of
from fudaba.app.lab.job import Job, lines_of
from fudaba.app.lab.messages import LabListing
from fudaba.app.ports import Ports
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.saved_games.game_file import load_game
from fudaba.lab.execution.batches import version
from fudaba.lab.execution.runner import KEEP_EVERY, no_such_game
from fudaba.play.saved import SavedGame
from fudaba.storage import lab_jobs as store
from fudaba.storage.lab_jobs import INPUTS, STAGES, Files, JobState, JobSummary, LabQuestion

MOST_JOBS = 100


class Jobs:
    def __init__(self, ports: Ports) -> None:
        self._data, self._work = ports.storage.folder, ports.work
        self._jobs: dict[str, Job] = {}
        self._unreadable: dict[str, InputError] = {}
        self._changing = asyncio.Lock()  # which jobs there are, their states and their files
        self._turn = asyncio.Lock()
        self._queued: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

    async def start(self, question: LabQuestion) -> Job:
        """Raises InputError."""
        summary, files = await self._work.blocking(_new_job, question, self._data)
        job = Job(self._work, store.path_of(secrets.token_hex(16), self._data), summary, files)
        async with self._changing:
            if len(await self._work.blocking(store.job_paths, self._data)) >= MOST_JOBS:
                raise bad_input(
                    "The lab keeps at most {most_jobs} jobs, of all games together. Delete one "
                    "that you no longer need",
                    most_jobs=MOST_JOBS,
                )
            await self._work.blocking(store.write_job, job.path, summary, files)
            self._jobs[job.path.stem] = job
            self._enqueue(job)
        return job

    async def listing(self) -> LabListing:
        async with self._changing:
            await self._read_new_files()
        jobs = sorted(self._jobs.values(), key=lambda it: it.summary.made)
        unreadable = self._unreadable.items()
        return {
            "jobs": [job.shown() for job in reversed(jobs)],
            "unreadable": [{"id": key, "problems": lines_of(error)} for key, error in unreadable],
        }

    async def find(self, key: str) -> Job:
        """Raises InputError."""
        if key not in self._jobs:
            async with self._changing:
                await self._read_new_files()
        if job := self._jobs.get(key):
            return job
        if error := self._unreadable.get(key):
            raise InputError(error.problems)
        raise bad_input("There is no such job. It may have been deleted")

    async def stop(self, job: Job) -> None:
        async with self._changing:
            if job.summary.state == "running":
                job.summary.state = "stopping"
            elif job.summary.state == "waiting":
                await job.save("stopped")

    async def play_on(self, job: Job) -> None:
        """Raises InputError."""
        async with self._changing:
            if not job.is_under_way and job in self._jobs.values():
                files = await job.files()
                job.summary, job.held = await self._work.blocking(_taken_up, job.summary, files)
                await job.save("waiting")
                self._enqueue(job)

    async def delete(self, key: str) -> None:
        """Raises InputError."""
        async with self._changing:
            await self._read_new_files()
            if key in self._jobs and self._jobs[key].is_under_way:
                raise bad_input("Stop this job before deleting it")
            if key in self._jobs or key in self._unreadable:
                await self._work.blocking(store.delete_job, store.path_of(key, self._data))
                self._jobs.pop(key, None)

    async def replay(self, key: str, number: int) -> SavedGame:
        """One of a job's games, counted from 1. Raises InputError."""
        job = await self.find(key)
        latest = job.replayed
        if latest is None or latest[0] != number:
            await self._work.blocking(_require_same_version, job.summary)
            files = await job.files()
            games = sum(stage.games for stage in stages_in(files))
            if not 1 <= number <= games:
                raise no_such_game(games)
            arguments = job.summary, files, number
            text = await self._work.background(replay_game, lambda _: False, *arguments)
            latest = job.replayed = number, await self._work.blocking(load_game, text)
        return latest[1]

    async def close(self) -> None:
        """The running job keeps the games that it has finished."""
        self._closing.set()
        await asyncio.gather(*self._queued)

    async def _read_new_files(self) -> None:
        """Those that are new to this run, such as one put back from a backup."""
        unreadable = {}
        for path in await self._work.blocking(store.job_paths, self._data):
            if path.stem not in self._jobs:
                try:
                    summary, _ = await self._work.blocking(store.read_job, path)
                except InputError as error:
                    unreadable[path.stem] = error
                else:
                    job = self._jobs[path.stem] = Job(self._work, path, summary, {})
                    summary.state = "interrupted" if job.is_under_way else summary.state
        self._unreadable = unreadable

    def _enqueue(self, job: Job) -> None:
        self._queued.add(task := asyncio.create_task(self._run_in_turn(job)))
        task.add_done_callback(self._queued.discard)

    async def _run_in_turn(self, job: Job) -> None:
        async with self._turn:
            async with self._changing:
                if self._closing.is_set() or job.summary.state != "waiting":
                    return
                job.summary.state = "running"
            state: JobState = "failed"
            try:
                state = await self._run(job)
            except InputError as error:
                job.summary.problems = lines_of(error)
            finally:
                async with self._changing:
                    await job.save(state)

    async def _run(self, job: Job) -> JobState:
        """Raises InputError."""
        work = self._work.background(run_job, job.advance, job.summary, job.held)
        running, closing = asyncio.create_task(work), asyncio.create_task(self._closing.wait())
        both: list[asyncio.Task[Any]] = [running, closing]
        first = asyncio.FIRST_COMPLETED
        try:
            while not (await asyncio.wait(both, timeout=KEEP_EVERY, return_when=first))[0]:
                await job.save()
        finally:
            for task in both:
                task.cancel()
            await asyncio.wait(both)
        if running.cancelled():
            return "interrupted"
        finished = running.result()
        job.held = {name: job.held[name] for name in (INPUTS, STAGES)} | finished.files
        return "stopped" if finished.stopped else "done"


def _new_job(question: LabQuestion, data: Path) -> tuple[JobSummary, Files]:
    inputs = gather_inputs(question, data)
    size: Any = new_study(question, inputs).size()
    names = [name for name, _ in inputs.decks]
    summary = JobSummary(question, names, time.time(), version(), size, question.games is None)
    return summary, {INPUTS: msgspec.json.encode(inputs), STAGES: stages_to_bytes([])}


def _taken_up(summary: JobSummary, files: Files) -> tuple[JobSummary, Files]:
    """To be finished, or, if it is done, with more games."""
    stages, done = stages_in(files), summary.state == "done"
    if any(stage.games for stage in stages):
        _require_same_version(summary)
    study = study_of(summary, files)
    if done:
        study = study.played_on()
        stages = study.carried_on(stages)
    changed = {"size": study.size(), "version": version(), "timed": summary.timed or done}
    summary = msgspec.structs.replace(summary, problems=[], **changed)
    return summary, files | {STAGES: stages_to_bytes(stages)}


def _require_same_version(summary: JobSummary) -> None:
    if summary.version != version():
        raise bad_input(
            "Another version of Fudaba played this job's games, so this one can neither replay "
            "them nor add to them. Start a new job"
        )
