"""How a route with a `{token}` in its path gets that link's table."""

import asyncio
import json
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from fudaba.app.errors import NO_SUCH_TABLE, Refused
from fudaba.app.tables import limits, queries
from fudaba.app.tables.registry import DAMAGED, Tables, Unplayable
from fudaba.app.tables.seating import Kind, Role, Seating
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import stored_rows
from fudaba.core.cards.card import Json
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError
from fudaba.formats.saved_games.game_file import dump_events, dump_start, load_game, write_parts
from fudaba.play.record import Record
from fudaba.play.saved import SavedGame, saved_game

_NOT_DEALT = tr("The cards have not been dealt yet")
_NOT_OVER = tr(
    "The file would show hidden cards, so it waits for the end of the game", context="links"
)


@dataclass(frozen=True)
class Link:
    token: str
    role: Role
    table: Table


@dataclass(frozen=True)
class Access:
    """`source` is what was stored, for a game that was played under other rules."""

    role: Role
    seating: Seating
    source: Table | queries.Stored
    tables: Tables

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that this link plays: none for a spectator, and both on one device."""
        return self.seating.seats_of(self.role)

    @property
    def kind(self) -> Kind:
        return self.seating.kind

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seating.seats]

    @property
    def bots(self) -> list[str | None]:
        return [seat.bot for seat in self.seating.seats]

    @property
    def finished(self) -> bool:
        return bool(self.source.finished)

    @property
    def record(self) -> Record | None:
        """None under other rules. It is the live one: read it on the event loop, or use `saved`."""
        return self.source.record if isinstance(self.source, Table) else None

    async def saved(self) -> SavedGame:
        """The game so far, hidden cards included. Raises InputError."""
        if (record := self.record) is None:
            text = await self._text()
            try:
                return await asyncio.to_thread(load_game, text)
            except InputError:
                raise Refused(DAMAGED, 410) from None  # its cause may name a hidden card
        if not self.finished:
            record = await asyncio.to_thread(record.after, len(record.entries))
        return saved_game(record, self.seating.players(), self._note())

    async def file(self) -> str:
        """The saved game's text, once the game is over. Raises InputError."""
        if not self.finished:
            raise Refused(_NOT_OVER)
        return await self._text()

    async def _text(self) -> str:
        if isinstance(source := self.source, Table):
            return await asyncio.to_thread(self._write_live, source)
        read = self.tables.store.read
        try:
            cards = await read(lambda it: queries.read_cards(it, source.card_set))
            events = await read(lambda it: queries.read_events(it, source.id))
            return await asyncio.to_thread(self._write_stored, source, cards, events)
        except Refused:
            raise
        except (ValueError, TypeError):
            raise Refused(DAMAGED, 410) from None

    def _note(self) -> Text | None:
        return self.seating.note.text() if self.seating.note else None

    def _write_live(self, table: Table) -> str:
        assert table.record is not None
        parts = dump_start(table.record), stored_rows(table.kit.cards), table.record.entries
        events, seats = dump_events(table.record.state), self.seating.players()
        return write_parts(*parts, events=events, seats=seats, note=self._note())

    def _write_stored(self, stored: queries.Stored, cards: str, events: list[Json]) -> str:
        parts = json.loads(stored.start or ""), stored_rows(cards), stored.read_entries()
        return write_parts(*parts, events=events, seats=self.seating.players(), note=self._note())


async def find_access(request: Request, token: str) -> Access:
    tables: Tables = request.app.state.tables
    try:
        table, role = await tables.find(token)
    except Unplayable as error:
        roles = {it: role for role, it in error.stored.links.items() if role != "invite"}
        if not error.watchable or token not in roles:
            raise
        tables.for_old_games.spend(limits.HEAVY_COST)
        seating = Seating.model_validate_json(error.stored.seating)
        return Access(roles[token], seating, error.stored, tables)
    if role == "invite":
        raise Refused(NO_SUCH_TABLE, 404)
    table.allowances[role].spend(limits.HEAVY_COST)
    if table.record is None:
        raise Refused(_NOT_DEALT)
    return Access(role, table.seating, table, tables)


AtTable = Annotated[Access, Depends(find_access)]
