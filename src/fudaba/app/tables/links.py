"""What the holder of a table's link can reach."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from fudaba.app.decks.pool import CardPool
from fudaba.app.errors import NO_SUCH_TABLE, Refused
from fudaba.app.ports import Ports
from fudaba.app.tables.inviting import lobby
from fudaba.app.tables.seating import Kind, Seating
from fudaba.app.tables.shown import ShownGame
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import stored_rows
from fudaba.core.cards.card import Json
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError
from fudaba.formats.saved_games.game_file import dump_events, dump_start, load_game, write_parts
from fudaba.play.record import Record
from fudaba.play.saved import SavedGame, saved_game
from fudaba.storage.games import queries

T = TypeVar("T")

_COST_OF_A_SECOND = 100  # so one link's builder takes at most a fifth of a core
_busy_time = getattr(time, "thread_time", time.monotonic)  # a browser has no threads

DAMAGED = tr("This game's record is damaged, so it cannot be opened. Other games are not affected")
OTHER_RULES = tr("This game was played under another version of the rules, and cannot go on")
_NOT_DEALT = tr("The cards have not been dealt yet")
_ELSEWHERE = tr(
    "This is a copy from a backup. A game with a friend goes on only in the browser where it began"
)
_NO_RECORD = tr(
    "This device has no sound record of the whole game, so it can only replay what it was shown"
)
_NOT_OVER = tr(
    "The file would show hidden cards, so it waits for the end of the game", context="links"
)


class Unplayable(Refused):
    """A table that is stored but cannot be sat at. One dealt under other rules is watchable."""

    def __init__(self, text: Text, stored: queries.StoredTable) -> None:
        super().__init__(text, 410)
        self.stored = stored
        self.watchable = text is OTHER_RULES


class Elsewhere(Refused):
    """A game through relays that a backup has brought here."""

    def __init__(self, table: Table) -> None:
        super().__init__(_ELSEWHERE, 410)
        self.watchable = bool(table.record or table.shown.latest)


@dataclass(frozen=True)
class Link:
    """`source` is only what was stored, for a game that was played under other rules."""

    token: str
    role: queries.Role
    source: Table | queries.StoredTable
    _ports: Ports
    _building: asyncio.Lock

    @property
    def table(self) -> Table:
        """Raises Unplayable."""
        if not isinstance(self.source, Table):
            raise Unplayable(OTHER_RULES, self.source)
        return self.source

    @property
    def invited_table(self) -> Table:
        """Raises Refused, unless it is a table for a friend."""
        if not self.table.seating.by_invite:
            raise Refused(NO_SUCH_TABLE, 404)
        return self.table

    @property
    def game(self) -> str:
        source = self.source
        return source.cards.setup.game.name if isinstance(source, Table) else source.game

    @property
    def seating(self) -> Seating:
        source = self.source
        return source.seating if isinstance(source, Table) else Seating.from_text(source.seating)

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that this link plays: none for a spectator, and both on one device."""
        return self.seating.seats_of(self.role)

    @property
    def kind(self) -> Kind:
        return self.seating.kind

    @property
    def finished(self) -> bool:
        return bool(self.source.finished)

    @property
    def record(self) -> Record | None:
        """None before the deal and under other rules. It is live: read it on the event loop."""
        return self.source.record if isinstance(self.source, Table) else None

    @property
    def shown(self) -> ShownGame | None:
        """On a guest's device, all that there is of the game until it has the host's record."""
        table = self.source
        follows = isinstance(table, Table) and not table.record and table.shown.latest
        return self.table.shown if follows else None

    @property
    def builder(self) -> CardPool:
        """For the table's cards and rule options. It is slow the first time: see `build`."""
        return self.table.cards.builder

    @property
    def too_late(self) -> bool:
        return self.role == "invite" and not lobby.open_invite(self.table)

    async def build(self, work: Callable[[], T]) -> T:
        """One job at a time among all links, each charged for its time. Raises InputError."""
        allowance = self.invited_table.allowances[self.role]
        if self.too_late:
            raise Refused(lobby.TAKEN)

        def timed() -> T:
            began = _busy_time()
            try:
                return work()
            finally:
                allowance.charge((_busy_time() - began) * _COST_OF_A_SECOND)

        async with self._building:
            allowance.spend(0)  # those before it in the queue may have left a debt
            return await self._ports.work.blocking(timed)

    async def saved(self) -> SavedGame:
        """The game so far, hidden cards included. Raises InputError."""
        if self.role == "invite":
            raise Refused(NO_SUCH_TABLE, 404)
        if (record := self.record) is None:
            text = await self._text()
            try:
                return await self._ports.work.blocking(load_game, text)
            except InputError:
                raise Refused(DAMAGED, 410) from None  # its cause may name a hidden card
        if not self.finished:
            record = await self._ports.work.blocking(record.after, len(record.entries))
        return saved_game(record, self.seating.players(), self._note())

    async def file(self) -> str:
        """The saved game's text, once the game is over. Raises InputError."""
        if not self.finished and (self.record or not isinstance(self.source, Table)):
            raise Refused(_NOT_OVER)
        return await self._text()

    async def _text(self) -> str:
        if isinstance(source := self.source, Table):
            if source.record is None:
                raise Refused(_NO_RECORD if source.shown.latest else _NOT_DEALT)
            return await self._ports.work.blocking(self._write_live, source)
        read = self._ports.storage.read
        try:
            cards = await read(lambda it: queries.read_cards(it, source.card_set))
            events = await read(lambda it: queries.read_events(it, source.id))
            return await self._ports.work.blocking(self._write_stored, source, cards, events)
        except Refused:
            raise
        except (ValueError, TypeError):
            raise Refused(DAMAGED, 410) from None

    def _note(self) -> Text | None:
        return self.seating.note.text() if self.seating.note else None

    def _write_live(self, table: Table) -> str:
        assert table.record is not None
        parts = dump_start(table.record), stored_rows(table.cards.stored), table.record.entries
        events, seats = dump_events(table.record.state), self.seating.players()
        return write_parts(*parts, events=events, seats=seats, note=self._note())

    def _write_stored(self, stored: queries.StoredTable, cards: str, events: list[Json]) -> str:
        parts = json.loads(stored.start or ""), stored_rows(cards), stored.read_entries()
        return write_parts(*parts, events=events, seats=self.seating.players(), note=self._note())
