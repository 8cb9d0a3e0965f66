"""Finding a game to replay or review: by a table's link, or for the owner by a handle.

A handle is `table-TOKEN`, `file-KEY` or `lab-JOB-NUMBER`.
"""

import re
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from fudaba.app.access import HEAVY
from fudaba.app.ports import Work
from fudaba.app.tables.links import Link
from fudaba.app.tables.registry import Tables
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import bad_input
from fudaba.formats.decoding import decode
from fudaba.formats.saved_games.game_file import load_game
from fudaba.play.replay import names_in
from fudaba.play.saved import SavedGame

MOST_FILES = 8


@dataclass(frozen=True)
class FoundGame:
    """`seats` are the caller's own. With `everything`, no card nor the seed is kept from them."""

    saved: SavedGame
    seats: tuple[int, ...] = ()
    everything: bool = True

    @property
    def own_seat(self) -> int | None:
        return self.seats[0] if len(self.seats) == 1 else None

    @property
    def names(self) -> list[Text]:
        return names_in(self.saved, self.own_seat)

    def may_see(self, seat: int) -> bool:
        return self.everything or seat in self.seats


class GameFinder:
    def __init__(
        self, work: Work, registry: Tables, lab_game: Callable[[str, int], Awaitable[SavedGame]]
    ) -> None:
        self._work, self._registry, self._lab_game = work, registry, lab_game
        self._files: dict[str, SavedGame] = {}  # the latest last

    async def open_file(self, content: bytes) -> str:
        """Its handle. Raises InputError."""
        key = secrets.token_hex(8)
        self._files[key] = await self._work.blocking(lambda: load_game(decode(content)))
        if len(self._files) > MOST_FILES:
            del self._files[next(iter(self._files))]
        return f"file-{key}"

    async def find(self, handle: str, link: Link | None = None) -> FoundGame:
        """With no link, the caller must be the owner. Raises InputError."""
        kind, _, key = handle.partition("-")
        if link is None and kind == "table":
            link = await self._registry.link(key, HEAVY.cost)
        if link is not None:
            over = link.finished  # asked first: the game may end while it is being copied
            return FoundGame(await link.saved(), link.seats, everything=over)
        if kind == "lab":
            job, _, typed = key.partition("-")
            number = int(typed) if re.fullmatch("[0-9]{1,12}", typed) else 0
            return FoundGame(await self._lab_game(job, number))
        if kind != "file":
            raise bad_input("There is no such game to replay")
        if key not in self._files:
            raise bad_input("That file is no longer open. Open it again")
        return FoundGame(self._files[key])
