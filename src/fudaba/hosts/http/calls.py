"""The route through which the page calls the application."""

import msgspec
from fastapi import APIRouter, Request, Response

from fudaba.app.access import Caller
from fudaba.app.application import App
from fudaba.hosts.http.owner import is_owner

router = APIRouter()


@router.post("/_api/call/{name}")
async def call(request: Request, name: str) -> Response:
    app: App = request.app.state.application
    caller = Caller(is_owner(request), request.headers.get("fudaba-link", ""))
    answer = await app.call(name, caller, await request.body())
    return Response(msgspec.json.encode(answer), media_type="application/json")
