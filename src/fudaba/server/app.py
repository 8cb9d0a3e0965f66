"""The routes."""

import contextlib
import mimetypes
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response, WebSocket
from fastapi import Path as InPath
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from fudaba.core.cards import Json
from fudaba.core.problems import InputError
from fudaba.files.cardsets import built_in, sets_folder
from fudaba.files.pictures import PHOTO, file_within
from fudaba.files.saved import dump_game
from fudaba.games import find_game, game_names
from fudaba.server import decks, imports, phrases, sets
from fudaba.server.catalogue import Order, describe_game, describe_offer, list_deck, prepare
from fudaba.server.guard import Guard
from fudaba.server.hosting import routes as hosting
from fudaba.server.hosting.doors import Doors
from fudaba.server.owner import NotOwner, is_owner, owner_token
from fudaba.server.table import Table, Tables
from fudaba.server.thinker import Thinker
from fudaba.server.visit import NO_SUCH_TABLE, Visit

PAGE = Path(__file__).parent / "page"
# Python takes these from the Windows registry, where other programs often leave wrong ones.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}

api = APIRouter(prefix="/_api")


@api.get("/games")
def games() -> list[Json]:
    return [describe_game(name) for name in game_names()]


def _own_data(request: Request) -> Path | None:
    return Path(request.app.state.data) if is_owner(request) else None


@api.get("/owner")
def owner(request: Request) -> bool:
    return is_owner(request)


@api.get("/games/{game}/offer")
def offer(request: Request, game: str, card_set: str = "") -> Json:
    return describe_offer(game, card_set, _own_data(request))


@api.get("/games/{game}/photos/{name}")
def photo(request: Request, game: str, name: str) -> Response:
    """An <img> cannot send the token, so a photo's unguessable name is its key."""
    folder, cell = sets_folder(find_game(game), request.app.state.data), f"photos/{name}"
    path = file_within(folder, cell) if PHOTO.fullmatch(cell) else None
    if path is None:
        raise HTTPException(404, "There is no such photo.")
    return FileResponse(path, media_type="image/jpeg")


@api.post("/deck/{seat}")
def deck(request: Request, order: Order, seat: Annotated[int, InPath(ge=0, le=1)]) -> list[Json]:
    return list_deck(order, seat, _own_data(request))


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


def create_app(data: Path, doors: Doors) -> FastAPI:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.data = data
    app.state.doors = doors
    app.state.token = owner_token(data)
    app.add_middleware(Guard, doors=doors, token=app.state.token)

    @app.exception_handler(InputError)
    def list_problems(request: Request, error: InputError) -> Response:
        problems = [problem.in_full().to_json() for problem in error.problems]
        return JSONResponse({"problems": problems}, 401 if isinstance(error, NotOwner) else 400)

    @app.get("/healthz")
    async def healthz() -> Json:
        return {"ready": True}

    for router in (api, sets.router, imports.router, decks.router, phrases.router, hosting.router):
        app.include_router(router)
    for name in game_names():
        app.mount(
            f"/_api/games/{name}/art", StaticFiles(directory=built_in(find_game(name)) / "art")
        )
    app.mount("/", StaticFiles(directory=PAGE, html=True))
    return app
