"""Replays. A handle, KIND-KEY, names a game wherever it is kept, and says who may see what."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from fudaba.app.tables.links import find_access
from fudaba.core.cards.card import Json
from fudaba.core.contract.events import HINDSIGHT, SPECTATOR, seen_by
from fudaba.core.contract.options import setting_text
from fudaba.core.text.problems import bad_input
from fudaba.formats.decoding import decode
from fudaba.formats.saved_games.game_file import dump_game, load_game
from fudaba.hosts.http.dependencies import Upload
from fudaba.hosts.http.owner import require_owner
from fudaba.play.present import faces_in
from fudaba.play.replay import frames, names_in, told
from fudaba.play.saved import Player, SavedGame

FRAMES_AT_ONCE = 32  # so that no request is a heavy job, however long the game
MOST_FILES = 8

Viewer = Literal["0", "1", "public", "all"]
_AUDIENCES: dict[Viewer, int] = {"0": 0, "1": 1, "public": SPECTATOR, "all": HINDSIGHT}

router = APIRouter(prefix="/_api/replays")


@dataclass(frozen=True)
class Opened:
    """`seats` are the visitor's own. With `everything`, no card nor the seed is kept from them."""

    saved: SavedGame
    seats: tuple[int, ...]
    everything: bool

    @classmethod
    def whole(cls, saved: SavedGame) -> "Opened":
        return cls(saved, (), everything=True)

    def viewers(self) -> list[Viewer]:
        allowed = (*self.seats, SPECTATOR)
        return [viewer for viewer, it in _AUDIENCES.items() if self.everything or it in allowed]


Source = Callable[[Request, str], Awaitable[Opened]]
_sources: dict[str, Source] = {}


def source(kind: str) -> Callable[[Source], Source]:
    """Registers the finder of one kind of handle. It must check who is asking."""
    return lambda finder: _sources.setdefault(kind, finder)


async def find_replay(request: Request, handle: str) -> Opened:
    """Raises InputError."""
    kind, _, key = handle.partition("-")
    if kind not in _sources:
        raise bad_input("There is no such game to replay")
    return await _sources[kind](request, key)


Found = Annotated[Opened, Depends(find_replay)]


def _files(request: Request) -> dict[str, SavedGame]:
    """Those opened in the page, the latest last."""
    if not hasattr(request.app.state, "opened_files"):
        request.app.state.opened_files = {}
    files: dict[str, SavedGame] = request.app.state.opened_files
    return files


@router.post("", dependencies=[Depends(require_owner)])
async def open_file(request: Request, upload: Upload) -> Json:
    saved = await run_in_threadpool(lambda: load_game(decode(upload)))
    files, key = _files(request), secrets.token_hex(8)
    files[key] = saved
    if len(files) > MOST_FILES:
        del files[next(iter(files))]
    return {"handle": f"file-{key}"}


@source("file")
async def _opened_file(request: Request, key: str) -> Opened:
    require_owner(request)
    if key not in _files(request):
        raise bad_input("That file is no longer open. Open it again")
    return Opened.whole(_files(request)[key])


@source("table")
async def _table(request: Request, token: str) -> Opened:
    table = await find_access(request, token)
    over = table.finished  # asked first: the game may end while it is being copied
    return Opened(await table.saved(), table.seats, everything=over)


@router.get("/{handle}")
def replay(
    opened: Found, viewer: Viewer | None = None, start: Annotated[int, Query(ge=0)] = 0
) -> Json:
    saved, viewers = opened.saved, opened.viewers()
    you = opened.seats[0] if len(opened.seats) == 1 else None
    if viewer is None:
        viewer = "all" if opened.everything else "public" if you is None else viewers[0]
    if viewer not in viewers:
        raise bad_input("Those cards stay hidden until the game is over")
    audience, names, record = _AUDIENCES[viewer], names_in(saved, you), saved.record
    shown: Json
    if record is None:
        events = told(saved, seen_by(saved.events, audience), names)
        shown = {"last": max(len(events) - 1, 0), "frames": [], "stored": events}
    else:
        start = min(start, len(saved.entries))
        made = frames(saved, record, audience, names, range(start, start + FRAMES_AT_ONCE))
        shown = {"last": len(saved.entries), "frames": made, "stored": None}
    return {
        **shown,
        "faces": faces_in(saved.setup, shown, set()),
        "game": saved.setup.game.name,
        "rules": {name: setting_text(it) for name, it in saved.setup.referee.settings.items()},
        "viewer": viewer,
        "viewers": viewers,
        "near": you or 0,
        "names": [name.to_json() for name in names],
        "bots": [player.bot for player in saved.seats or [Player(), Player()]],
        "decks": [
            deck.name.to_json() if opened.everything or seat in opened.seats else None
            for seat, deck in enumerate(record.decks if record else [])
        ],
        "finished": saved.result is not None,
        "note": saved.note.to_json() if saved.note and opened.everything else None,
    }


@router.get("/{handle}/file")
def as_file(opened: Found) -> Response:
    saved = opened.saved
    if not opened.everything:
        raise bad_input("The file would show hidden cards, so it waits for the end of the game")
    text = dump_game(saved.record, saved.seats, saved.note) if saved.record else saved.text
    return Response(text.encode(errors="backslashreplace"), media_type="application/json")
