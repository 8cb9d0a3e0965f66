"""The application's methods over HTTP."""

import json

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from fudaba.app.access import Caller
from fudaba.app.application import App
from fudaba.app.errors import Refused, TooLarge
from fudaba.app.messages import encode
from fudaba.core.text.problems import InputError
from fudaba.hosts.http.owner import holds_token

_JSON = "application/json"


async def call(request: Request) -> Response:
    app: App = request.app.state.application
    name, headers = request.path_params["name"], request.headers
    caller = Caller(holds_token(headers, request.app.state.token), headers.get("fudaba-link", ""))
    most = app.largest_request(name, caller)
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most:
        raise TooLarge(most)
    try:
        body = await request.body()
    except ClientDisconnect:
        return Response(status_code=400)
    return Response(encode(await app.call(name, caller, body)), media_type=_JSON)


async def photo(request: Request) -> Response:
    """An <img> needs an address, and cannot send the owner's token."""
    app: App = request.app.state.application
    asked = {"game": request.path_params["game"], "image": f"photos/{request.path_params['name']}"}
    picture = await app.call("photos.picture", Caller(), json.dumps(asked).encode())
    return Response(picture, media_type="image/jpeg")


async def list_problems(_: Request, error: Exception) -> Response:
    assert isinstance(error, InputError)
    problems = [problem.in_full().to_json() for problem in error.problems]
    status = error.status if isinstance(error, Refused) else 400
    return Response(encode({"problems": problems}), status, media_type=_JSON)
