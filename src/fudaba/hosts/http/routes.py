"""Every address that the server answers."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from fudaba.core.text.problems import InputError
from fudaba.formats.game_data.built_in import built_in
from fudaba.games import find_game, game_names
from fudaba.hosts.http import calls, lifespan
from fudaba.hosts.http.guard import Guard
from fudaba.hosts.http.network.methods import Hosting
from fudaba.hosts.http.network.openings import Openings
from fudaba.hosts.http.owner import owner_token
from fudaba.hosts.http.table_socket import table_socket

PAGE = Path(__file__).parent / "page"
# Python takes these from the Windows registry, where other programs often leave wrong ones.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}


def create_site(data: Path, openings: Openings, bots: Sequence[str] = ()) -> Starlette:
    """Raises InputError."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    drawings = [
        Mount(f"/_api/games/{name}/art", StaticFiles(directory=art))
        for name in game_names()
        if (art := built_in(find_game(name)) / "art").is_dir()
    ]
    site = Starlette(
        routes=[
            WebSocketRoute("/_api/tables/{token}", table_socket),
            Route("/_api/call/{name}", calls.call, methods=["POST"]),
            Route("/_api/games/{game}/photos/{name}", calls.photo),
            *drawings,
            Route("/healthz", _health),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ],
        middleware=[Middleware(Guard, openings)],
        exception_handlers={InputError: calls.list_problems},
        lifespan=lifespan.prepare(data, bots, {"hosting": Hosting(openings)}),
    )
    site.state.token = owner_token(data)
    return site


async def _health(_: object) -> JSONResponse:
    return JSONResponse({"ready": True})
