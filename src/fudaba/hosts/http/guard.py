"""Keeps other websites away from the server, and foreign code out of the page."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from fudaba.core.text.messages import tr
from fudaba.formats.disk import MEGABYTE
from fudaba.hosts.http.network.openings import Doors
from fudaba.hosts.http.owner import holds_token

LARGEST_MESSAGE = 16_384  # bytes, of a visitor's request or a WebSocket message
LARGEST_UPLOAD = 28 * MEGABYTE  # of the owner's request

_FOREIGN = tr(
    "This request did not come from Fudaba's own page. "
    "Behind a tunnel or proxy, start Fudaba with --public-url."
)
_TOO_LARGE = tr("A request holds at most {most:,} bytes")

_HEADERS = {
    # Safari before 15.4 does not count a WebSocket to the page's own host as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws: wss:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, doors: Doors, token: str) -> None:
        self._app = app
        self._doors = doors
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (refusal := self._refusal(Headers(scope=scope))):
            app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> Response | None:
        try:
            own = self._doors.admits(headers.get("host", ""), headers.get("origin"))
        except ValueError:
            own = False
        if not own:
            return PlainTextResponse(f"{_FOREIGN.en}\n{_FOREIGN.ja}", 403)
        most = LARGEST_UPLOAD if holds_token(headers, self._token) else LARGEST_MESSAGE
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most:
            return JSONResponse({"problems": [_TOO_LARGE.fill(most=most).to_json()]}, 413)
        return None
