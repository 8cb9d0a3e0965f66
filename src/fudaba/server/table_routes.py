"""The routes of tables."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.concurrency import run_in_threadpool

from fudaba.core.cards import Json
from fudaba.files.saved import dump_game
from fudaba.server.catalogue import Order, prepare
from fudaba.server.owner import is_owner
from fudaba.server.table import Table, Tables
from fudaba.server.thinker import Thinker
from fudaba.server.visit import NO_SUCH_TABLE, Visit

api = APIRouter(prefix="/_api")


def _own_data(request: Request) -> Path | None:
    return Path(request.app.state.data) if is_owner(request) else None


@api.post("/tables")
async def open_table(request: Request, order: Order) -> Json:
    shared = request.app.state
    record, seating = await run_in_threadpool(prepare, order, _own_data(request))
    asked = order.model_dump() | {"game": record.setup.game.name}
    return {"token": shared.tables.add(Table(record, seating, asked, shared.thinker))}


@api.websocket("/tables/{token}")
async def sit_down(socket: WebSocket, token: str) -> None:
    await socket.accept()
    table = socket.app.state.tables.visit(token)
    if table is None:
        await socket.close(NO_SUCH_TABLE)
    else:
        await Visit(socket, table).run()


@api.get("/tables/{token}/saved")
async def saved_game(request: Request, token: str) -> Response:
    table = request.app.state.tables.visit(token)
    if table is None:
        raise HTTPException(404, "There is no such table.")
    if table.record.state.result is None:
        raise HTTPException(409, "The file would show hidden cards, so it waits for the end.")
    name = f"fudaba-{table.record.setup.game.name}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(dump_game(table.record), media_type="application/json", headers=headers)


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with contextlib.closing(Thinker()) as thinker, contextlib.closing(Tables()) as tables:
        app.state.thinker, app.state.tables = thinker, tables
        yield


def install(app: FastAPI, bots: Sequence[str]) -> None:
    """Add the tables. `bots` are the user's own that may sit at one. Raises InputError."""
    app.state.bots = list(bots)
    app.include_router(APIRouter(lifespan=_lifespan))
    app.include_router(api)
