"""The lab's routes."""

import contextlib
import re
from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from fudaba.app.lab.jobs import Job, Jobs
from fudaba.app.lab.requests import Ask
from fudaba.app.replays import methods as replays
from fudaba.core.cards.card import Json
from fudaba.core.text.problems import bad_input
from fudaba.hosts.http.owner import require_owner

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


def _job(request: Request, key: str) -> Job:
    return _jobs(request).find(key)


Found = Annotated[Job, Depends(_job)]


@router.post("", dependencies=_OWNER)
def start(request: Request, ask: Ask) -> Json:
    return _jobs(request).start(ask).to_json()


@router.get("", dependencies=_OWNER)
def listed(request: Request) -> list[Json]:
    return _jobs(request).listed()


@router.get("/{key}", dependencies=_OWNER)
def shown(job: Found) -> Json:
    return {**job.to_json(), "report": None if job.is_under_way else job.report()}


@router.delete("/{key}", dependencies=_OWNER, status_code=204)
def delete(request: Request, key: str) -> None:
    _jobs(request).delete(key)


@router.post("/{key}/play-on", dependencies=_OWNER, status_code=204)
def play_on(request: Request, job: Found) -> None:
    _jobs(request).play_on(job)


@router.post("/{key}/cancel", dependencies=_OWNER, status_code=204)
def cancel(request: Request, job: Found) -> None:
    _jobs(request).cancel(job)


@router.get("/{key}/{language}/report.{suffix}", dependencies=_OWNER)
def report(job: Found, language: Language, suffix: Literal["html", "json"]) -> Response:
    if (content := job.files().get(f"{language}/report.{suffix}")) is None:
        raise bad_input("This job has no report yet")
    name = f"fudaba-{job.summary.ask.kind}.{suffix}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, 200, headers, _MEDIA[suffix])


@router.get("/{key}/{language}/{place}.png")
def plot(job: Found, language: Language, place: int) -> Response:
    """An <img> cannot send the token, so the job's unguessable id is the key."""
    if (picture := job.files().get(f"{language}/{place}.png")) is None:
        raise HTTPException(404, "There is no such plot.")
    return Response(picture, media_type="image/png")


@replays.source("lab")
async def _game_of_a_job(request: Request, key: str) -> replays.Opened:
    require_owner(request)
    job, _, typed = key.partition("-")
    jobs, number = _jobs(request), int(typed) if re.fullmatch("[0-9]{1,12}", typed) else 0
    game = await run_in_threadpool(lambda: jobs.replay(jobs.find(job), number))
    return replays.Opened.whole(game)
