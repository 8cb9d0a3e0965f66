"""The routes of tables, and starting and stopping all that they need."""

import asyncio
import contextlib
import gc
from collections.abc import AsyncIterator, Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response, WebSocket
from pydantic import ValidationError

from fudaba.app.application import App
from fudaba.app.games.offers import Order, prepare
from fudaba.app.ports import Ports
from fudaba.app.tables import queries
from fudaba.app.tables.computer import Computers
from fudaba.app.tables.inviting import methods as invite_routes
from fudaba.app.tables.limits import allow_enough_files
from fudaba.app.tables.links import AtTable
from fudaba.app.tables.playing.connection import visit
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import Seat, Seating
from fudaba.app.tables.table import Table
from fudaba.core.cards.card import Json
from fudaba.hosts.http.owner import require_owner
from fudaba.hosts.http.ports import PillowPictures, ThreadsAndProcesses
from fudaba.hosts.http.threaded_store import Store
from fudaba.hosts.http.workers.searches import Thinker
from fudaba.library.own_bots import check_bot_name

GAMES_A_PAGE = 30
_OBJECTS_BETWEEN_COLLECTIONS = 10_000

_linked = APIRouter(prefix="/_api")
_owners = APIRouter(prefix="/_api", dependencies=[Depends(require_owner)])


def install(app: FastAPI, bots: Sequence[str]) -> None:
    """Add the tables. `bots` are the user's own that may sit at one. Raises InputError."""
    for bot in bots:
        check_bot_name(bot)
    store = Store(app.state.data)
    allow_enough_files()

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with (
            contextlib.closing(store),
            contextlib.closing(Thinker()) as thinker,
            contextlib.closing(Tables(store, Computers(thinker, bots))) as tables,
        ):
            app.state.thinker, app.state.tables = thinker, tables
            ports = Ports(store, ThreadsAndProcesses(thinker), PillowPictures())
            app.state.application = App(ports, tables, {})
            tidying = asyncio.create_task(tables.keep_tidy())
            _shorten_pauses()
            yield
            tidying.cancel()

    for router in (APIRouter(lifespan=lifespan), _linked, _owners, invite_routes.router):
        app.include_router(router)


def _shorten_pauses() -> None:
    """Every table waits while Python looks through all its objects for garbage."""
    gc.freeze()  # the libraries, which stay
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@_linked.websocket("/tables/{token}")
async def sit_down(socket: WebSocket, token: str) -> None:
    await visit(socket, token)


@_linked.get("/tables/{token}/saved")
async def saved_game(at: AtTable) -> Response:
    source = at.source
    game = source.kit.setup.game.name if isinstance(source, Table) else source.game
    headers = {"Content-Disposition": f'attachment; filename="fudaba-{game}.json"'}
    return Response(await at.file(), media_type="application/json", headers=headers)


@_owners.get("/bots")
async def own_bots(request: Request) -> list[str]:
    return list(request.app.state.tables.computers.own_bots)


@_owners.post("/tables")
async def open_table(request: Request, order: Order) -> Json:
    tables: Tables = request.app.state.tables
    bots = tables.computers.own_bots
    record = await asyncio.to_thread(prepare, order, request.app.state.data, bots)
    return {"token": await tables.open(record, order.bots, order.names)}


@_owners.delete("/tables/{token}", status_code=204)
async def delete_table(request: Request, token: str) -> None:
    await request.app.state.tables.delete(token)


@_owners.get("/tables")
async def list_tables(
    request: Request, finished: bool | None = None, page: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Json:
    store: Store = request.app.state.tables.store
    total, rows = await store.read(
        lambda it: queries.list_tables(it, finished, page * GAMES_A_PAGE, GAMES_A_PAGE)
    )
    pages = max(1, -(-total // GAMES_A_PAGE))
    return {"games": [_describe(row) for row in rows], "total": total, "pages": pages}


def _describe(row: queries.Listed) -> Json:
    try:
        seating = Seating.model_validate_json(row.seating)
    except ValidationError:  # it is listed all the same, so that it can be deleted
        seating = Seating(rules={}, seats=(Seat(), Seat()))
    seats = seating.seats_of("host")
    decks = seating.known_decks("host", finished=row.finished, dealt=row.dealt)
    request = seating.request
    return {
        "token": row.token,
        "game": row.game,
        "kind": seating.kind,
        "status": "finished" if row.finished else "playing" if row.dealt else "lobby",
        "players": [{"name": seat.name, "bot": seat.bot} for seat in seating.seats],
        "seat": seats[0] if len(seats) == 1 else None,
        "decks": [deck.name.model_dump() if deck else None for deck in decks],
        "step": row.step,
        "to_move": None if row.finished else row.to_move,
        "winner": row.winner,
        "asked": bool(request and request.step == row.step and request.seat not in seats),
        "started": row.opened,
        "changed": row.changed,
    }
