"""The lab's routes."""

import contextlib
import re
from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from fudaba.core.cards import Json
from fudaba.server import replays
from fudaba.server.lab_asks import Ask
from fudaba.server.lab_jobs import Job, Jobs, finished
from fudaba.server.owner import require_owner

Language = Literal["en", "ja"]
_MEDIA = {"html": "text/html", "json": "application/json"}
_OWNER = [Depends(require_owner)]


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with contextlib.closing(Jobs(app.state.data)) as app.state.lab:
        yield


router = APIRouter(prefix="/_api/lab", lifespan=_lifespan)


def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.lab
    return jobs


async def _job(request: Request, key: str) -> Job:
    return _jobs(request).find(key)


Found = Annotated[Job, Depends(_job)]


@router.post("", dependencies=_OWNER)
def start(request: Request, ask: Ask) -> Json:
    return _jobs(request).start(ask).to_json()


@router.get("", dependencies=_OWNER)
async def listed(request: Request) -> list[Json]:
    return [job.to_json() for job in _jobs(request).newest_first()]


@router.get("/{key}", dependencies=_OWNER)
async def shown(job: Found) -> Json:
    return {**job.to_json(), "report": job.finished.shown if job.finished else None}


@router.post("/{key}/cancel", dependencies=_OWNER, status_code=204)
def cancel(request: Request, job: Found) -> None:
    _jobs(request).cancel(job)


@router.get("/{key}/{language}/report.{suffix}", dependencies=_OWNER)
async def report(job: Found, language: Language, suffix: Literal["html", "json"]) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="fudaba-{job.ask.kind}.{suffix}"'}
    return Response(finished(job).files[language][suffix], 200, headers, _MEDIA[suffix])


@router.get("/{key}/{language}/{place}.png")
async def plot(job: Found, language: Language, place: int) -> Response:
    """An <img> cannot send the token, so the job's unguessable id is the key."""
    pictures = finished(job).pictures[language]
    if not 0 <= place < len(pictures):
        raise HTTPException(404, "There is no such plot.")
    return Response(pictures[place], media_type="image/png")


@replays.source("lab")
async def _game_of_a_job(request: Request, key: str) -> replays.Opened:
    require_owner(request)
    job, _, typed = key.partition("-")
    jobs, number = _jobs(request), int(typed) if re.fullmatch("[0-9]{1,12}", typed) else 0
    return replays.Opened.whole(await run_in_threadpool(jobs.replay, jobs.find(job), number))
