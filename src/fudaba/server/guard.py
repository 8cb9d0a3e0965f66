"""Keeps other websites away from the server, and foreign code out of the page."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from fudaba.core.text import Text
from fudaba.files.disk import MEGABYTE
from fudaba.server.owner import holds_token

LARGEST_MESSAGE = 16_384  # bytes, of a visitor's request or a WebSocket message
LARGEST_UPLOAD = 20 * MEGABYTE  # of the owner's request

_TOO_LARGE = Text(
    "A request holds at most {most:,} bytes", "一度に送れるのは{most:,}バイトまでです"
)

_HEADERS = {
    # Safari before 15.4 does not count a WebSocket to the page's own host as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws: wss:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Guard:
    """`hosts` are the names that the server may be asked for, or None for any."""

    def __init__(self, app: ASGIApp, hosts: set[str] | None, token: str) -> None:
        self._app = app
        self._hosts = hosts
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
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            known = self._hosts is None or urlsplit(f"//{host}").hostname in self._hosts
            own = origin is None or urlsplit(origin).netloc == host
        except ValueError:
            known = own = False
        if not known or not own:
            return PlainTextResponse("This request did not come from Fudaba's own page.", 403)
        most = LARGEST_UPLOAD if holds_token(headers, self._token) else LARGEST_MESSAGE
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most:
            return JSONResponse({"problems": [_TOO_LARGE.fill(most=most).to_json()]}, 413)
        return None
