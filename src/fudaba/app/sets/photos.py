"""Cards' photos: keeping them, and showing them to whoever knows one's unguessable name."""

import contextlib
import functools
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from fudaba.app.access import FREE, LIGHT, UPLOAD, allow
from fudaba.app.errors import Refused
from fudaba.app.ports import Pictures
from fudaba.app.sets.waiting_photos import PhotoStep, step_at, waiting_in, with_waiting
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError
from fudaba.formats.disk import read_bytes
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import open_kept_set, open_set, sets_folder
from fudaba.storage.sets.changes import change_set
from fudaba.storage.sets.edits import cards_for_photo
from fudaba.storage.sets.pictures import MOST_MEGABYTES, PHOTO, file_within, keep_photo

_NO_SUCH_PHOTO = tr("There is no such photo")


class Photos:
    def __init__(self, data: Path, pictures: Pictures, unsaved: deque[str]) -> None:
        self._data, self._pictures, self._unsaved = data, pictures, unsaved

    @allow("owner", limits=UPLOAD, writes=True)
    def add(self, game: str, picture: bytes) -> str:
        """Gives the `image` cell that names it."""
        return keep_photo(sets_folder(find_game(game), self._data), self._pictures.photo(picture))

    @allow("owner", limits=UPLOAD, writes=True)
    def add_by_name(self, game: str, card_set: str, file_name: str, picture: bytes) -> None:
        """To the cards that its file is named after."""
        before = open_kept_set(find_game(game), card_set, self._data)
        matching, image = cards_for_photo(before, file_name), self.add(game, picture)
        pictured = {it: before.cards[it] | {"image": image} for it in matching}
        change_set(before, replace(before, cards=before.cards | pictured), self._data)

    @allow("owner", limits=UPLOAD, writes=True)
    def add_drafts(
        self, game: str, card_set: str, pictures: Annotated[list[bytes], Meta(max_length=64)]
    ) -> None:
        """Each waits in the set for its card. One that the set has already is left out."""
        before = open_kept_set(find_game(game), card_set, self._data)
        images = [self.add(game, picture) for picture in pictures]
        change_set(before, with_waiting(before, images), self._data)

    @allow("owner", limits=LIGHT)
    def count_waiting(self, game: str, card_set: str) -> int:
        return len(waiting_in(open_set(find_game(game), card_set, self._data)))

    @allow("owner", limits=LIGHT)
    def step(self, game: str, card_set: str, photo: str = "", card: str | None = None) -> PhotoStep:
        return step_at(open_kept_set(find_game(game), card_set, self._data), photo, card)

    @allow("anyone", limits=FREE)
    def picture(self, game: str, image: str) -> bytes:
        """The JPEG that an `image` cell names, while a set or the editor uses it."""
        title, data = find_game(game), self._data
        path = file_within(sets_folder(title, data), image) if PHOTO.fullmatch(image) else None
        if path and (image in self._unsaved or _is_in_use(title, data, image)):
            with contextlib.suppress(InputError):  # which would tell a guest the file's path
                return read_bytes(path, MOST_MEGABYTES)
        raise Refused(_NO_SUCH_PHOTO, 404)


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
