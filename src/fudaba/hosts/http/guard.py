"""Keeps other websites away from the server, and foreign code out of the page."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from fudaba.core.text.messages import tr
from fudaba.hosts.http.network.openings import Openings

_FOREIGN = tr(
    "This request did not come from Fudaba's own page. "
    "Behind a tunnel or proxy, start Fudaba with --public-url."
)

_HEADERS = {
    # Safari before 15.4 does not count a WebSocket to the page's own host as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws: wss:; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, openings: Openings) -> None:
        self._app = app
        self._openings = openings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and not self._is_own(Headers(scope=scope)):
            refusal = PlainTextResponse(f"{_FOREIGN.en}\n{_FOREIGN.ja}", 403)
            app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _is_own(self, headers: Headers) -> bool:
        try:
            return self._openings.admits(headers.get("host", ""), headers.get("origin"))
        except ValueError:
            return False
