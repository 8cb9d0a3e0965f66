"""Starting and stopping the server."""

import asyncio
import contextlib
import socket
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import uvicorn
from starlette.applications import Starlette

from fudaba.app.access import LARGEST_MESSAGE
from fudaba.core.text.problems import InputError, bad_input
from fudaba.hosts.http.network.addresses import listen, read_public_url
from fudaba.hosts.http.network.openings import Closer, Openings
from fudaba.hosts.http.routes import create_site
from fudaba.storage.games.database import announce

USUAL_PORT = 8620
MOST_CONNECTIONS = 3000  # of every kind; the tables allow fewer, which leaves room for pages


@dataclass(frozen=True)
class Serving:
    """What `fudaba serve` was asked for."""

    host: str
    port: int | None
    data: Path
    lan: bool = False
    public_url: str | None = None
    bots: tuple[str, ...] = ()  # the user's own, as module:Class


Ready = Callable[[str, Openings], None]


def _config(app: Starlette, lifespan: Literal["on", "off"]) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan=lifespan,
        loop="fudaba.hosts.http.network.event_loop:new_event_loop",
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # it would hold about 300 KB for each socket
        access_log=False,  # tokens are in paths
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=2,
    )


class _SecondServer(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is the main server's


class _Server(uvicorn.Server):
    def __init__(self, asked: Serving, listener: socket.socket, ready: Ready) -> None:
        public = None if asked.public_url is None else read_public_url(asked.public_url)
        self._openings = Openings(asked.host, listener, public, self._serve_also)
        self._app = create_site(asked.data, self._openings, asked.bots)
        self._data, self._lan = asked.data, asked.lan
        self._ready = ready
        self.problem: InputError | None = None
        super().__init__(_config(self._app, "on"))

    def _serve_also(self, listeners: list[socket.socket]) -> Closer:
        side = _SecondServer(_config(self._app, "off"))
        serving = asyncio.create_task(side.serve(listeners))

        async def close() -> None:
            side.should_exit = True
            await serving

        return close

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        try:
            if self._lan:
                self._openings.open_network()
        except InputError as error:
            self.problem, self.should_exit = error, True
        else:
            announce(self._data, self._openings.local)
            # Browsers send no fragment, so no log holds the token.
            self._ready(f"{self._openings.local}#owner={self._app.state.token}", self._openings)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(self._openings.close_tunnel(), self._openings.close_network())
        await super().shutdown(sockets)


def run_server(asked: Serving, ready: Ready) -> None:
    """Serve until Ctrl-C, calling `ready` with the owner's address. Raises InputError."""
    with _listen(asked.host, asked.port) as listener:
        server = _Server(asked, listener, ready)
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])
    if server.problem:
        raise server.problem


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        with contextlib.suppress(OSError, TypeError):
            return listen(host, USUAL_PORT)
    try:
        return listen(host, port or 0)
    except (OSError, TypeError) as error:
        raise bad_input(
            "Cannot listen on {host}: {error}. Try another --port or --host", host=host, error=error
        ) from None
