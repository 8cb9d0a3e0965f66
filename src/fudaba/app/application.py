"""The one door to all features, which checks each call against what its method declares."""

import asyncio
import contextlib
import functools
import inspect
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Self

import msgspec

from fudaba.app.access import LARGEST_MESSAGE, Access, Caller, access_of
from fudaba.app.backups.methods import Backups
from fudaba.app.coach.methods import Coach
from fudaba.app.decks.methods import Decks
from fudaba.app.decks.owned import OwnedCards
from fudaba.app.decks.printing import Printing
from fudaba.app.errors import NO_SUCH_TABLE, NotOwner, Refused, TooLarge
from fudaba.app.friends.connection import open_connection
from fudaba.app.friends.methods import Friends
from fudaba.app.games.effect_menus import EffectMenus
from fudaba.app.games.lessons import Lessons
from fudaba.app.games.offers import Games
from fudaba.app.lab.jobs import Jobs
from fudaba.app.lab.methods import Lab
from fudaba.app.ladder.methods import Ladder
from fudaba.app.methods import Method, methods_of
from fudaba.app.ports import Ports
from fudaba.app.progress.methods import Progress
from fudaba.app.puzzles.methods import Puzzles
from fudaba.app.puzzles.practice import Practice
from fudaba.app.replays.finder import GameFinder
from fudaba.app.replays.methods import Replays
from fudaba.app.sets.cards import Cards
from fudaba.app.sets.imports import Imports
from fudaba.app.sets.methods import Sets
from fudaba.app.sets.photos import Photos
from fudaba.app.sets.readings import Readings
from fudaba.app.sets.set_files import SetFiles
from fudaba.app.sets.trials import Trials
from fudaba.app.tables.inviting.methods import Invites
from fudaba.app.tables.limits import Allowance
from fudaba.app.tables.links import Link
from fudaba.app.tables.methods import TableMethods
from fudaba.app.tables.playing.connection import Connection, OpenConnection, turned_away
from fudaba.app.tables.registry import Tables
from fudaba.app.transfers import Transfers
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import bad_input


class App:
    """Use it within `async with`, which also enters each feature that is a context manager.

    `own_bots` were named on the command line. `more` are a host's own features.
    """

    # The features. A call's name is one of these, a dot, and one of its public methods.
    backups: Backups
    cards: Cards
    coach: Coach
    decks: Decks
    effects: EffectMenus
    friends: Friends
    games: Games
    imports: Imports
    invites: Invites
    lab: Lab
    ladder: Ladder
    lessons: Lessons
    owned: OwnedCards
    photos: Photos
    practice: Practice
    printing: Printing
    progress: Progress
    puzzles: Puzzles
    readings: Readings
    replays: Replays
    set_files: SetFiles
    sets: Sets
    tables: TableMethods
    transfers: Transfers
    trials: Trials

    def __init__(self, ports: Ports, own_bots: Sequence[str], more: Mapping[str, object]) -> None:
        data, work, pictures = ports.storage.folder, ports.work, ports.pictures
        self.registry = Tables(ports, own_bots)
        self.lab_jobs = Jobs(ports)
        self.lab = Lab(self.lab_jobs)
        finder = GameFinder(work, self.registry, self.lab_jobs.replay)
        self.sets = Sets(data)
        self.cards = Cards(data, self.sets.unsaved_photos)
        self.photos = Photos(data, pictures, self.sets.unsaved_photos)
        self.imports = Imports(data)
        self.readings = Readings(data)
        self.decks = Decks(data)
        self.owned = OwnedCards(data)
        self.printing = Printing(data, pictures)
        self.games = Games(data)
        self.effects = EffectMenus()
        self.lessons = Lessons()
        self.tables = TableMethods(ports, self.registry)
        self.progress = Progress(ports)
        self.ladder = Ladder(ports, self.registry)
        self.trials = Trials(ports, self.registry)
        self.invites = Invites(ports, self.registry)
        self.friends = Friends(ports, self.registry)
        self.replays = Replays(work, finder)
        self.coach = Coach(ports, finder, self.registry)
        self.puzzles = Puzzles(ports)
        self.practice = Practice(ports)
        self.transfers = Transfers(work)
        self.backups = Backups(ports, self.registry, self.transfers.files)
        self.set_files = SetFiles(data, work, self.transfers.files)
        self._features = {name: getattr(self, name) for name in FEATURES} | dict(more)
        self.methods = methods_of(self._features)
        self.ports = ports
        self._for_anyone = Allowance()
        self._writing = asyncio.Lock()
        self._entered = contextlib.AsyncExitStack()

    async def __aenter__(self) -> Self:
        for part in (self.registry, *self._features.values()):
            if isinstance(part, contextlib.AbstractAsyncContextManager):
                await self._entered.enter_async_context(part)
            elif isinstance(part, contextlib.AbstractContextManager):
                self._entered.enter_context(part)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._entered.aclose()

    def largest_request(self, name: str, caller: Caller) -> int:
        """In bytes, so that a host can refuse a larger one before reading it."""
        known = caller.is_owner and name in self.methods
        return self.methods[name].access.limits.owner_bytes if known else LARGEST_MESSAGE

    async def call(self, name: str, caller: Caller, request: bytes) -> object:
        """`request` is JSON. Raises InputError."""
        if (method := self.methods.get(name)) is None:
            raise Refused(tr("Fudaba has no method “{name}”", name=excerpt(ascii(name))), 404)
        if len(request) > (most := self.largest_request(name, caller)):
            raise TooLarge(most)
        link = await self._admit(method.access, caller)
        known = {key: it for key, it in (("caller", caller), ("link", link)) if method.takes(key)}
        run = functools.partial(method.function, **_read_request(method, request), **known)
        async with self._writing if method.access.writes else contextlib.nullcontext():
            if inspect.iscoroutinefunction(method.function):
                return await run()
            if link and method.access.limits.builds:
                return await link.build(run)
            return await self.ports.work.blocking(run)

    @contextlib.asynccontextmanager
    async def connect(self, caller: Caller) -> AsyncIterator[Connection]:
        """A page's connection to its link's table. One that is refused says why, and ends."""
        with contextlib.ExitStack() as opened:
            connection: Connection
            try:
                link = await self._admit(access_of(OpenConnection), caller)
                assert link is not None
                connection = opened.enter_context(open_connection(self.registry, link))
            except Refused as error:
                connection = turned_away(error)
            yield connection

    async def _admit(self, access: Access, caller: Caller) -> Link | None:
        who, cost = access.who, access.limits.cost
        if caller.link and who - {"owner", "anyone"}:
            link = await self.registry.link(caller.link, cost)
            if link.role not in who:
                raise Refused(NO_SUCH_TABLE, 404)
            return link
        if caller.is_owner and who & {"owner", "anyone"}:
            return None
        if "anyone" not in who:
            raise NotOwner if "owner" in who else Refused(NO_SUCH_TABLE, 404)
        self._for_anyone.spend(cost)
        return None


FEATURES: dict[str, type] = inspect.get_annotations(App)


def _read_request(method: Method, request: bytes) -> dict[str, object]:
    try:
        return msgspec.structs.asdict(msgspec.json.decode(request, type=method.request))
    except (msgspec.ValidationError, RecursionError) as error:
        why = excerpt(ascii(str(error))[1:-1], 200)
        raise Refused(tr("Fudaba cannot use this request: {why}", why=why), 422) from None
    except (msgspec.DecodeError, UnicodeError):  # such as half of an emoji
        raise bad_input("The text holds a broken character. Type or paste it again") from None
