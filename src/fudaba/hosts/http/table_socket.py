"""A table's connection over a WebSocket."""

import asyncio
import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from fudaba.app.access import Caller
from fudaba.app.application import App
from fudaba.app.tables.playing.connection import CloseReason, Connection

# The first two are RFC 6455's. web/src/transport/socket.ts reads them back.
CLOSE_CODES: dict[CloseReason, int] = {
    "unread": 1008,
    "try-again": 1011,
    "for-good": 4404,
    "over-limit": 4429,
}


async def table_socket(socket: WebSocket) -> None:
    app: App = socket.app.state.application
    await socket.accept()
    async with app.connect(Caller(link=socket.path_params["token"])) as connection:
        sender = asyncio.create_task(_send_all(connection, socket))
        try:
            # Until the socket has closed, even one that is being sent away: it still counts.
            while (received := await socket.receive())["type"] == "websocket.receive":
                await connection.receive(received.get("text") or "")
        finally:
            sender.cancel()


async def _send_all(connection: Connection, socket: WebSocket) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the second, once it has closed
        while not isinstance(message := await connection.next_message(), str):
            await socket.send_text(message.decode())
        await socket.close(CLOSE_CODES[message])
