"""One table: its seats, its game once dealt, and the pages that look at it."""

import asyncio
import collections
import contextlib
import itertools
import time
from collections.abc import AsyncIterator
from typing import Protocol

from fudaba.app.errors import NO_SUCH_TABLE, Refused
from fudaba.app.ports import Ports
from fudaba.app.progress import counting
from fudaba.app.tables.limits import Allowance
from fudaba.app.tables.mailbox import Mailbox
from fudaba.app.tables.seating import Request, Seating
from fudaba.app.tables.shown import ShownGame
from fudaba.app.tables.table_cards import TableCards
from fudaba.core.contract.narrate import shows_a_card
from fudaba.core.contract.state import State
from fudaba.core.text.messages import Text
from fudaba.formats.saved_games.game_file import dump_events
from fudaba.play.entries import MOVE, Entry
from fudaba.play.record import Record, events_of
from fudaba.storage.games import mailboxes, queries
from fudaba.storage.games.queries import DatabaseWrite, Links, Role
from fudaba.storage.progress.facts import AidKind


class Page(Protocol):
    role: Role

    def refresh(self) -> None: ...
    def dismiss(self, why: Text) -> None: ...


class Table:
    """Every change is made within `changing()`, and is on the disk before it is made here.

    So whatever anyone reads from a table, at any moment, survives a crash.
    """

    def __init__(
        self,
        ports: Ports,
        number: int,
        cards: TableCards,
        seating: Seating,
        links: Links,
        record: Record | None,
    ) -> None:
        self.id = number
        self.cards = cards
        self.seating = seating
        self.links = links
        self.record = record  # None in the lobby
        self.mailbox: Mailbox | None = None
        self.shown = ShownGame()
        self.changed = asyncio.Event()  # whoever waits for it clears it first
        self.pages: set[Page] = set()
        self.allowances: dict[Role, Allowance] = collections.defaultdict(Allowance)
        self.used = time.monotonic()
        self.stuck: Text | None = None  # why the computer could not move
        self.cut_short = False
        self.closed = False
        self.ports = ports
        self._lock = asyncio.Lock()
        self._showed: dict[int, bool] = {}  # by seat, since its last decision, where known

    @property
    def step(self) -> int:
        """Counts entries. A move names the step that it answers."""
        return len(self.record.entries) if self.record else 0

    @property
    def finished(self) -> bool:
        return self.record.state.result is not None if self.record else bool(self.seating.check)

    @property
    def decks_fixed(self) -> bool:
        """Between two devices, the shuffle begins before the deal."""
        if self.seating.relayed == "guest":
            return bool(self.mailbox and self.mailbox.commitment)
        return self.record is not None or all(seat.ready for seat in self.seating.seats)

    @property
    def request(self) -> Request | None:
        request = self.seating.request
        return request if request and request.step == self.step else None

    @property
    def busy(self) -> bool:
        return bool(self.pages) or self._lock.locked()

    def pages_of(self, role: Role) -> list[Page]:
        return [page for page in self.pages if page.role == role]

    def refresh(self) -> None:
        self.changed.set()
        for page in self.pages:
            page.refresh()

    def entry_by(self, seat: int, step: int) -> Entry:
        """The entry that answered the step, or {} unless this seat made it: it may be a secret."""
        record = self.record
        made = record is not None and 0 <= step < self.step and record.deciders[step] == seat
        return record.entries[step] if record and made else {}

    def take_back_shows(self, seat: int) -> bool | None:
        """Whether the seat's take-back would undo the showing of a card, or None if it has none."""
        if self.record is None or not self.record.can_take_back(seat):
            return None
        if seat not in self._showed:
            self._showed[seat] = self.record.undo_for(seat).showed
        return self._showed[seat]

    @contextlib.asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """One at a time, so that two tabs or two racing guests are judged one after the other."""
        async with self._lock:
            if self.closed:
                raise Refused(NO_SUCH_TABLE, 404)
            yield

    async def reseat(
        self,
        seating: Seating,
        *more: DatabaseWrite,
        links: Links | None = None,
        mailbox: Mailbox | None = None,
    ) -> None:
        """`more` is stored with it, or nothing is. Raises InputError."""
        own_seat = seating.seats[1] != self.seating.seats[1]
        if seating.relayed == "host" or (seating.relayed and own_seat):
            seating = seating.but(revision=self.seating.revision + 1)
        if seating.relayed == "host" and self.mailbox and self.mailbox.settled:
            mailbox = (mailbox or self.mailbox).but(settled=False)
        changes = [queries.set_seating(self.id, seating.to_text()), *more]
        changes += [queries.set_links(self.id, links)] if links else []
        await (self.keep(mailbox, *changes) if mailbox else self.ports.storage.write(*changes))
        self.seating, self.links = seating, links or self.links
        self.refresh()

    async def keep(self, mailbox: Mailbox, *more: DatabaseWrite) -> None:
        """Like `reseat`, but no page is told."""
        mailbox = mailbox.but(revision=(self.mailbox or mailbox).revision + 1)
        await self.ports.storage.write(mailboxes.set_mailbox(self.id, mailbox.to_text()), *more)
        self.mailbox = mailbox
        self.changed.set()

    async def deal(self, seating: Seating, record: Record) -> None:
        await self.reseat(seating, *queries.add_deal(self.id, record))
        self.record = record

    async def enter(self, entry: Entry, seating: Seating | None = None) -> None:
        """Raises IllegalMove or InputError, and then nothing has changed.

        It is tried on a copy first: an entry that trips the engine must never be stored.
        """
        record, step = self.record, self.step
        assert record is not None
        entry = record.check(entry)
        if MOVE in entry and seating is None:
            after = record.state.copy()
            after.play(entry[MOVE])
            if after.result is None:
                told = len(events_of(record.state))
                await self.ports.storage.write(
                    queries.add_entry(self.id, step + 1, entry, after, told)
                )
                self._note_shown(record, after)
                record.apply(entry)
                self.refresh()
                return
        twin, changes = await self.ports.work.blocking(self._with, record, entry)
        await self.reseat(seating or self.seating, *changes)
        self.record, self._showed = twin, {}

    async def is_rated(self) -> bool:
        game, counted = self.cards.setup.game.name, self.seating.counted
        if counted is None or counted.unmeasured:
            return False
        return await self.ports.storage.read(lambda it: counting.is_rated(it, game, counted))

    async def note_aid(self, aid: AidKind) -> None:
        """Before the player gains by it, so that no reload can hide it. Raises InputError."""
        async with self.changing():
            if changes := counting.add_aid(self.cards.setup.game.name, self.seating, aid):
                await self.ports.storage.write(*changes)

    def close(self) -> None:
        self.closed = True
        self.changed.set()
        for page in self.pages:
            page.dismiss(NO_SUCH_TABLE)

    def _with(self, record: Record, entry: Entry) -> tuple[Record, list[DatabaseWrite]]:
        twin = record.after(len(record.entries))
        twin.apply(entry)
        pairs = zip(dump_events(record.state), dump_events(twin.state), strict=False)
        kept = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
        stored = queries.add_entry(self.id, len(twin.entries), entry, twin.state, kept)
        counted = counting.add_entry(self.seating, entry, twin)
        return twin, [stored, *queries.add_ending(self.id, twin), *counted]

    def _note_shown(self, record: Record, after: State) -> None:
        """Keeping count spares every update a replay."""
        new = events_of(after)[len(events_of(record.state)) :]
        shown = any(shows_a_card(record.setup.game, event) for event in new)
        self._showed = {seat: before or shown for seat, before in self._showed.items()}
        self._showed[record.state.to_move or 0] = shown
