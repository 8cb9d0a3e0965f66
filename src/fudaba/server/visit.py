"""One page's WebSocket to a table.

The page sends `{"type": "move", "step", "move"}` and `{"type": "shown", "step"}`. It gets an
`update` whenever the table changes, with only the events and card faces that are new to it.
"""

import asyncio
import contextlib
from typing import Literal, cast

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError

from fudaba.core.cards import Json
from fudaba.core.moves import IllegalMove
from fudaba.play.present import faces_in, present
from fudaba.server.table import Table

BAD_MESSAGE = 1008  # RFC 6455: policy violation
NO_SUCH_TABLE = 4404


class Message(BaseModel):
    type: Literal["move", "shown"]
    step: int = Field(strict=True)
    move: str = Field("", max_length=100)


class Visit:
    def __init__(self, socket: WebSocket, table: Table) -> None:
        self._socket = socket
        self._table = table
        self._events_sent = 0
        self._faces_sent: set[str] = set()

    async def run(self) -> None:
        changed = asyncio.Event()
        changed.set()
        self._table.listeners.add(changed)
        self._table.wake_computer()
        sender = asyncio.create_task(self._send_updates(changed))
        try:
            with contextlib.suppress(WebSocketDisconnect):
                await self._receive()
        finally:
            self._table.listeners.discard(changed)
            sender.cancel()

    async def _send_updates(self, changed: asyncio.Event) -> None:
        # Each page has its own sender, so a slow one holds up nobody: it just skips ahead.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while await changed.wait():
                changed.clear()
                await self._socket.send_json(self._update())

    def _update(self) -> Json:
        table, seat = self._table, self._table.seating.person
        setup, state = table.record.setup, table.record.state
        view = present(setup, state, seat, self._events_sent)
        faces = faces_in(setup, view, self._faces_sent)
        self._events_sent += len(cast("list[Json]", view["events"]))
        self._faces_sent.update(faces)
        return {
            "type": "update",
            "step": table.step,
            "order": table.order,
            "lineup": table.lineup,
            "stuck": table.stuck,
            "view": view,
            "faces": faces,
        }

    async def _receive(self) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            try:
                message = Message.model_validate_json(received.get("text") or "")
                if message.type == "move":
                    self._table.play(message.step, message.move)
                else:
                    self._table.shown(message.step)
            except IllegalMove as error:
                await self._socket.send_json({"type": "refused", **error.refusal.to_json()})
            except ValidationError:
                await self._socket.close(BAD_MESSAGE, "not a move")
                return
