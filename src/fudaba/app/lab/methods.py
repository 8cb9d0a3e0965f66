"""What the owner can ask of the lab. `job` is a job's id."""

import time
from typing import Literal, Self

import msgspec

from fudaba.app.access import FREE, allow
from fudaba.app.file_names import file_name
from fudaba.app.lab.jobs import Jobs
from fudaba.app.lab.messages import LabJob, LabListing, LabReport, OpenedLabJob
from fudaba.app.messages import File, Language
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import bad_input
from fudaba.storage.lab_jobs import REPORT, LabQuestion


class Lab:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._jobs.close()

    @allow("owner", limits=FREE)
    async def start(self, question: LabQuestion) -> LabJob:
        return (await self._jobs.start(question)).shown()

    @allow("owner", limits=FREE)
    async def listing(self) -> LabListing:
        return await self._jobs.listing()

    @allow("owner", limits=FREE)
    async def open(self, job: str) -> OpenedLabJob:
        found = await self._jobs.find(job)
        shown, files = found.shown(), {} if found.is_under_way else await found.files()
        report = msgspec.json.decode(files[REPORT], type=LabReport) if REPORT in files else None
        drawings: list[Translated] = []
        while f"en/{len(drawings)}.svg" in files:
            en, ja = (files[f"{it}/{len(drawings)}.svg"].decode() for it in ("en", "ja"))
            drawings.append({"en": en, "ja": ja})
        return {"job": shown, "report": report, "drawings": drawings}

    @allow("owner", limits=FREE)
    async def stop(self, job: str) -> None:
        """What it has played so far still makes a report."""
        await self._jobs.stop(await self._jobs.find(job))

    @allow("owner", limits=FREE)
    async def play_on(self, job: str) -> None:
        """Finishes a job, or gives a finished one more games."""
        await self._jobs.play_on(await self._jobs.find(job))

    @allow("owner", limits=FREE)
    async def delete(self, job: str) -> None:
        await self._jobs.delete(job)

    @allow("owner", limits=FREE)
    async def download(self, job: str, language: Language, form: Literal["html", "json"]) -> File:
        found = await self._jobs.find(job)
        if (content := (await found.files()).get(f"{language}/report.{form}")) is None:
            raise bad_input("This job has no report yet")
        summary = found.summary
        decks = [deck[language] for deck in summary.decks[:2]]
        made = time.strftime("%Y%m%d-%H%M%S", time.localtime(summary.made))
        parts = [summary.question.game, summary.question.kind, *decks, made, language]
        return {"name": file_name(parts, form), "content": content}
