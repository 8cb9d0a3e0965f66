"""A game step by step, and its file. A caller with a table's link needs no handle."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from fudaba.app.access import HEAVY, UPLOAD, allow
from fudaba.app.file_names import game_file
from fudaba.app.messages import File
from fudaba.app.ports import Work
from fudaba.app.replays.finder import FoundGame, GameFinder
from fudaba.app.tables.links import Link
from fudaba.app.tables.playing.updates import names_for
from fudaba.app.tables.shown import own_faces
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import rules_of
from fudaba.core.contract.events import HINDSIGHT, SPECTATOR, seen_by
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import bad_input
from fudaba.formats.saved_games.game_file import dump_game
from fudaba.play.messages import Face, GameEvent
from fudaba.play.present import faces_in, present_events
from fudaba.play.replay import ReplayFrame, frames
from fudaba.play.saved import Player, SavedGame

FRAMES_AT_ONCE = 32  # so that no request is a heavy job, however long the game

Viewer = Literal["0", "1", "public", "all"]
_AUDIENCES: dict[Viewer, int] = {"0": 0, "1": 1, "public": SPECTATOR, "all": HINDSIGHT}


class ReplayPart(TypedDict):
    """A stretch of a game, as one viewer may see it. `note` says why an unfinished one stopped.

    If the rules have changed since, `stored` takes the place of `frames`, and a step is an event.
    """

    game: str
    rules: dict[str, str]
    viewer: Viewer
    viewers: list[Viewer]
    near: Literal[0, 1]
    names: tuple[Translated, Translated]
    bots: list[str]
    decks: list[Translated | None]
    finished: bool
    note: Translated | None
    last: int
    frames: list[ReplayFrame]
    stored: list[GameEvent] | None
    faces: dict[str, Face]


class Replays:
    def __init__(self, work: Work, finder: GameFinder) -> None:
        self._work, self._finder = work, finder

    @allow("owner", limits=UPLOAD)
    async def open_file(self, content: bytes) -> str:
        """Its handle."""
        return await self._finder.open_file(content)

    @allow("owner", "host", "friend", "watch", limits=HEAVY)
    async def part(
        self,
        link: Link | None,
        handle: str = "",
        viewer: Viewer | None = None,
        start: Annotated[int, Meta(ge=0)] = 0,
    ) -> ReplayPart:
        if link and link.shown:
            return _shown_part(link.table, start)
        found = await self._finder.find(handle, link)
        return await self._work.blocking(_part, found, viewer, start)

    @allow("owner", "host", "friend", "watch", limits=HEAVY)
    async def download(self, link: Link | None, handle: str = "") -> File:
        found = await self._finder.find(handle, link)
        if not found.everything:
            raise bad_input("The file would show hidden cards, so it waits for the end of the game")
        return await self._work.blocking(_file, found.saved)


def _part(found: FoundGame, viewer: Viewer | None, start: int) -> ReplayPart:
    saved, record, names = found.saved, found.saved.record, found.names
    viewers = [name for name, it in _AUDIENCES.items() if it == SPECTATOR or found.may_see(it)]
    if viewer is None:
        viewer = "all" if found.everything else "public" if found.own_seat is None else viewers[0]
    if viewer not in viewers:
        raise bad_input("Those cards stay hidden until the game is over")
    shown, stored, last = list[ReplayFrame](), None, len(saved.entries)
    if record is None:
        stored = present_events(saved.setup.game, seen_by(saved.events, _AUDIENCES[viewer]), names)
        last = max(len(stored) - 1, 0)
    else:
        start = min(start, last)
        steps = range(start, start + FRAMES_AT_ONCE)
        shown = frames(saved, record, _AUDIENCES[viewer], names, steps)
    return {
        "game": saved.setup.game.name,
        "rules": rules_of(saved.setup),
        "viewer": viewer,
        "viewers": viewers,
        "near": 1 if found.own_seat else 0,
        "names": (names[0].to_json(), names[1].to_json()),
        "bots": [player.bot for player in saved.seats or [Player(), Player()]],
        "decks": [
            deck.name.to_json() if found.may_see(seat) else None
            for seat, deck in enumerate(record.decks if record else [])
        ],
        "finished": saved.result is not None,
        "note": saved.note.to_json() if saved.note and found.everything else None,
        "last": last,
        "frames": shown,
        "stored": stored,
        "faces": faces_in(saved.setup, stored or shown, set()),
    }


def _shown_part(table: Table, start: int) -> ReplayPart:
    """On a guest's device, which has only its own seat's views."""
    update, every = table.shown.all[-1].update, list(table.shown.frames())
    start = min(start, len(every) - 1)
    shown, names = every[start : start + FRAMES_AT_ONCE], names_for(table.seating, 1)
    return {
        "game": update.game,
        "rules": table.cards.rules,
        "viewer": "1",
        "viewers": ["1"],
        "near": 1,
        "names": (names[0].to_json(), names[1].to_json()),
        "bots": ["", ""],
        "decks": update.lineup["decks"],
        "finished": table.finished,
        "note": None,
        "last": len(every) - 1,
        "frames": shown,
        "stored": None,
        "faces": own_faces(table.cards.setup, shown, set()),
    }


def _file(saved: SavedGame) -> File:
    text = dump_game(saved.record, saved.seats, saved.note) if saved.record else saved.text
    return game_file(saved.setup.game.name, saved.seats, text)
