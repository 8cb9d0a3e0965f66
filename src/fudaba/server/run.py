"""Starting and stopping the server."""

import contextlib
import ipaddress
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from fudaba.core.problems import bad_input
from fudaba.server.app import create_app
from fudaba.server.guard import LARGEST_MESSAGE

USUAL_PORT = 8620
_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()


def run_server(host: str, port: int | None, data: Path, ready: Callable[[str], None]) -> None:
    """Serve until Ctrl-C, calling `ready` with the owner's address. Raises InputError."""
    with _listen(host, port) as listener:
        # Connections inherit this. asyncio sets it only on sockets that it made itself.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        # On loopback, any other name is a website that points its own name at this machine.
        hosts = {*_LOOPBACK_NAMES, host.lower(), bound} if address.is_loopback else None
        shown = f"[{bound}]" if address.version == 6 else bound
        app = create_app(data, hosts)
        config = uvicorn.Config(
            app,
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            timeout_graceful_shutdown=2,
        )
        server = _Server(config)
        server.on_ready = lambda: ready(
            f"http://{'localhost' if address.is_unspecified else shown}:{port}/"
            f"#owner={app.state.token}"  # browsers send no fragment, so no log holds it
        )
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        with contextlib.suppress(OSError, TypeError):
            return socket.create_server((host, USUAL_PORT), family=family)
    try:
        return socket.create_server((host, port or 0), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        raise bad_input(
            f"Cannot listen on {host}: {error}. Try another --port or --host",
            f"{host} で待ち受けできません: {error}。--port か --host を変えてください",
        ) from None
