"""The route through which the page calls the application."""

import json

import msgspec
from fastapi import APIRouter, Request, Response

from fudaba.app.access import Caller
from fudaba.app.application import App
from fudaba.core.text.problems import InputError
from fudaba.hosts.http.owner import is_owner

router = APIRouter()


@router.post("/_api/call/{name}")
async def call(request: Request, name: str) -> Response:
    app: App = request.app.state.application
    caller = Caller(is_owner(request), request.headers.get("fudaba-link", ""))
    answer = await app.call(name, caller, await request.body())
    return Response(msgspec.json.encode(answer), media_type="application/json")


def as_response(error: InputError, status: int) -> Response:
    """In ASCII, since a problem may quote half a character, as from an undecodable file name."""
    problems = [problem.in_full().to_json() for problem in error.problems]
    return Response(json.dumps({"problems": problems}), status, media_type="application/json")
