"""The routes."""

import mimetypes
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi import Path as InPath
from fastapi.exceptions import RequestValidationError
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic_core import from_json

from fudaba.app.coach import methods as coach
from fudaba.app.decks import methods as decks
from fudaba.app.errors import Refused
from fudaba.app.games import effect_menus
from fudaba.app.games.offers import Order, describe_game, describe_offer, list_deck
from fudaba.app.lab import methods as lab
from fudaba.app.replays import methods as replays
from fudaba.app.sets import imports, photos
from fudaba.app.sets import methods as sets
from fudaba.app.tables import limits
from fudaba.core.cards.card import Json
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.game_data.built_in import built_in
from fudaba.games import find_game, game_names
from fudaba.hosts.http import calls, lifespan, table_socket
from fudaba.hosts.http.dependencies import Data
from fudaba.hosts.http.guard import Guard
from fudaba.hosts.http.network import methods as hosting
from fudaba.hosts.http.network.openings import Doors
from fudaba.hosts.http.owner import is_owner, owner_token, require_owner

PAGE = Path(__file__).parent / "page"
# Python takes these from the Windows registry, where other programs often leave wrong ones.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}

_MALFORMED = tr("Fudaba cannot use “{field}” in this request: {why}")

api = APIRouter(prefix="/_api")


@api.get("/games")
def games() -> list[Json]:
    return [describe_game(name) for name in game_names()]


@api.get("/owner")
def owner(request: Request) -> bool:
    return is_owner(request)


@api.get("/games/{game}/offer", dependencies=[Depends(require_owner)])
def offer(data: Data, game: str, card_set: str = "") -> Json:
    return describe_offer(game, card_set, data)


@api.post("/deck/{seat}", dependencies=[Depends(require_owner)])
def deck(data: Data, order: Order, seat: Annotated[int, InPath(ge=0, le=1)]) -> list[Json]:
    return list_deck(order, seat, data)


async def _require_whole_text(request: HTTPConnection) -> None:
    """Half of an emoji is legal in JSON, but could be neither stored nor sent back."""
    if isinstance(request, Request) and "json" in request.headers.get("content-type", "").lower():
        try:
            from_json(await request.body() or b"null")
        except ValueError:
            raise bad_input("The text holds a broken character. Type or paste it again") from None


async def _ration(request: Request) -> None:
    """For work that needs no link. All who are not the owner share one allowance."""
    if not is_owner(request):
        request.app.state.for_anyone.spend(2)


def create_app(data: Path, doors: Doors, bots: Sequence[str] = ()) -> FastAPI:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(
        openapi_url=None,
        lifespan=lifespan.prepare(data, bots),
        dependencies=[Depends(_require_whole_text)],
    )
    app.state.data = data
    app.state.doors = doors
    app.state.token = owner_token(data)
    app.state.for_anyone = limits.Allowance()
    app.state.unsaved_photos = deque(maxlen=photos.MOST_UNSAVED)
    app.add_middleware(Guard, doors=doors, token=app.state.token)

    @app.exception_handler(InputError)
    async def list_problems(request: Request, error: InputError) -> Response:
        if isinstance(error, Refused):
            return calls.as_response(error, error.status)
        return calls.as_response(error, 400)

    @app.exception_handler(RequestValidationError)
    def name_the_field(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = excerpt(ascii(first["loc"][-1]).strip("'"))
        problem = _MALFORMED.fill(field=field, why=ascii(first["msg"])[1:-1])
        return JSONResponse({"problems": [problem.to_json()]}, 422)

    @app.get("/healthz")
    async def healthz() -> Json:
        return {"ready": True}

    app.include_router(table_socket.router)
    app.include_router(api)
    app.include_router(calls.router)
    for part in (sets, photos, imports, decks, effect_menus, replays, coach, lab):
        app.include_router(part.router)
    app.include_router(hosting.router, dependencies=[Depends(_ration)])
    for name in game_names():
        if (art := built_in(find_game(name)) / "art").is_dir():
            app.mount(f"/_api/games/{name}/art", StaticFiles(directory=art))
    app.mount("/", StaticFiles(directory=PAGE, html=True))
    return app
