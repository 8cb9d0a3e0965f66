"""Cards' photos. An <img> cannot send the token, so a photo's unguessable name is its key."""

import contextlib
import functools
from collections import deque
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import FileResponse

from fudaba.core.contract.game import Game
from fudaba.core.text.problems import InputError
from fudaba.hosts.http.dependencies import Data, Title
from fudaba.storage.sets.cardsets import open_set, sets_folder
from fudaba.storage.sets.pictures import PHOTO, file_within

MOST_UNSAVED = 50

router = APIRouter(prefix="/_api/games/{game}/photos")


def _unsaved(request: Request) -> deque[str]:
    unsaved: deque[str] = request.app.state.unsaved_photos
    return unsaved


# The photos of cards that are open in the owner's editor, which no set names yet.
Unsaved = Annotated[deque[str], Depends(_unsaved)]


@router.get("/{name}")
def photo(title: Title, data: Data, unsaved: Unsaved, name: str) -> Response:
    cell = f"photos/{name}"
    path = file_within(sets_folder(title, data), cell) if PHOTO.fullmatch(cell) else None
    if path is None or not (cell in unsaved or _is_in_use(title, data, cell)):
        raise HTTPException(404, "There is no such photo.")
    return FileResponse(path, media_type="image/jpeg")


def _is_in_use(game: Game, data: Path, cell: str) -> bool:
    for path in sets_folder(game, data).glob("*.json"):
        with contextlib.suppress(OSError, InputError):
            about = path.stat()
            state = (about.st_ino, about.st_mtime_ns, about.st_size)
            if cell in _photos_of(game, data, path.stem, state):
                return True
    return False


@functools.lru_cache(1024)  # a page of cards asks for sixty photos at once
def _photos_of(game: Game, data: Path, set_id: str, _state: tuple[int, ...]) -> set[str]:
    card_set = open_set(game, set_id, data)
    return set() if card_set.deleted else card_set.photos()
