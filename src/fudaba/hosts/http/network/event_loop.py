"""The server's event loop, which on Windows must outlast a page that resets its connection."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]

_PAUSE = 0.01  # seconds, so that a lasting fault does not take a whole core


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # its other loop, on select(), holds only 512 sockets
        proactor = asyncio.IocpProactor()
        proactor.accept = _until_accepted(proactor.accept)  # type: ignore[assignment, method-assign]
        loop = asyncio.ProactorEventLoop(proactor)
    else:
        loop = asyncio.new_event_loop()
    loop.set_exception_handler(_report_unless_hung_up)
    return loop


def _until_accepted(
    accept: Callable[[socket.socket], Awaitable[Accepted]],
) -> Callable[[socket.socket], asyncio.Future[Accepted]]:
    """asyncio closes the listener at any OSError, even the connection's own (CPython 93821)."""

    async def keep_trying(listener: socket.socket) -> Accepted:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_PAUSE)

    return lambda listener: asyncio.create_task(keep_trying(listener))


def _report_unless_hung_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio prints a traceback when it accepts or closes a reset connection."""
    error = context.get("exception")
    accepting = "accept_coro" in repr(context.get("future")) and isinstance(error, OSError)
    closing = "_call_connection_lost" in context["message"] and isinstance(error, ConnectionError)
    if not (accepting or closing):
        loop.default_exception_handler(context)
