"""All the tables: opening one, finding it by a link, and keeping only busy ones in memory."""

import asyncio
import json
import secrets
import time
from collections.abc import Sequence

from fudaba.app.errors import NO_SUCH_TABLE, REPLACED, Refused, log_fault
from fudaba.app.tables import queries
from fudaba.app.tables.computer import Computers
from fudaba.app.tables.limits import Allowance
from fudaba.app.tables.seating import ChosenDeck, Links, Role, Seat, Seating, new_token, read_name
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import Kit, Kits
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError
from fudaba.formats.saved_games.game_file import dump_start, load_record
from fudaba.games import find_game
from fudaba.hosts.http.threaded_store import Change, Store
from fudaba.play.record import Record

IDLE = 60.0  # seconds with no page, after which a table is only on the disk

DAMAGED = tr("This game's record is damaged, so it cannot be opened. Other games are not affected")
_OTHER_RULES = tr("This game was played under another version of the rules, and cannot go on")


class Unplayable(Refused):
    """A table that is stored but cannot be sat at. One dealt under other rules is watchable."""

    def __init__(self, text: Text, stored: queries.Stored) -> None:
        super().__init__(text, 410)
        self.stored = stored
        self.watchable = text is _OTHER_RULES


class Tables:
    def __init__(self, store: Store, computers: Computers) -> None:
        self.store = store
        self.computers = computers
        self.kits = Kits(store)
        self.connections = 0
        self.building = asyncio.Lock()  # held by a guest's deck builder
        self.for_old_games = Allowance()  # which have no table to keep one
        self.in_memory: dict[int, Table] = {}
        self._loading: dict[int, asyncio.Task[Table]] = {}

    async def open(
        self, record: Record, bots: Sequence[str | None], names: Sequence[str] = ("", "")
    ) -> str:
        """A table that goes on from the record. Returns the host's token. Raises InputError."""
        kit = await self.kits.like(record.setup)
        copy = await asyncio.to_thread(load_record, kit.setup, dump_start(record), record.entries)
        decks = [ChosenDeck.of(record.decks[n]) if record.decks else None for n in (0, 1)]
        first, second = (Seat(name=read_name(names[n]), bot=bots[n], deck=decks[n]) for n in (0, 1))
        return await self.add(kit, Seating(rules=kit.rules, seats=(first, second)), copy)

    async def add(self, kit: Kit, seating: Seating, record: Record | None) -> str:
        table, changes = self.draft(kit, seating, record)
        await self.store.write(*changes)
        self.in_memory[table.id] = table
        return table.links["host"]

    def draft(
        self, kit: Kit, seating: Seating, record: Record | None
    ) -> tuple[Table, list[Change]]:
        """A new table, and the changes that store it."""
        links: Links = {"host": new_token(), "watch": new_token()}
        if seating.by_invite:
            links["friend" if seating.claim else "invite"] = new_token()
        number = secrets.randbits(63)
        return Table(self.store, number, kit, seating, links, record), [
            queries.add_card_set(kit.card_set, kit.cards),
            queries.add_table(number, kit.setup.game.name, kit.card_set, seating),
            queries.set_links(number, links),
            *(queries.add_deal(number, record) if record else []),
        ]

    async def find(self, token: str) -> tuple[Table, Role]:
        """Raises Refused, which may be Unplayable."""
        number, role = await self._link(token)
        if (table := self.in_memory.get(number)) is None:
            if number not in self._loading:
                self._loading[number] = asyncio.create_task(self._load(number))
            table = await asyncio.shield(self._loading[number])
        if table.closed or table.links.get(role) != token:
            raise Refused(NO_SUCH_TABLE if table.closed else REPLACED, 404)
        table.used = time.monotonic()
        return table, role

    async def delete(self, token: str) -> None:
        """Even one that is damaged. Raises InputError."""
        try:
            table, _ = await self.find(token)
        except Unplayable:
            await self.store.write(*queries.delete_table((await self._link(token))[0]))
            return
        async with table.changing():
            await self.store.write(*queries.delete_table(table.id))
            self._drop(table)

    def drop_idle(self, now: float) -> None:
        for table in list(self.in_memory.values()):
            if not table.busy and now - table.used > IDLE:
                self._drop(table)

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE / 4)
            self.drop_idle(time.monotonic())

    def close(self) -> None:
        for table in list(self.in_memory.values()):
            self._drop(table)

    def _drop(self, table: Table) -> None:
        table.close()
        self.computers.leave(table)
        del self.in_memory[table.id]

    async def _link(self, token: str) -> tuple[int, Role]:
        found = await self.store.read(lambda it: queries.find_link(it, token))
        if not found:
            replaced = await self.store.read(lambda it: queries.was_replaced(it, token))
            raise Refused(REPLACED if replaced else NO_SUCH_TABLE, 404)
        return found

    async def _load(self, number: int) -> Table:
        try:
            stored = await self.store.read(lambda it: queries.read_table(it, number))
            if stored is None:
                raise Refused(NO_SUCH_TABLE, 404)
            try:
                table = self.in_memory[number] = await self._rebuild(number, stored)
            except Refused:
                raise
            except Exception as error:  # noqa: BLE001 - damage takes any shape
                if not isinstance(error, InputError):
                    log_fault("A stored game could not be opened", error)
                raise Unplayable(DAMAGED, stored) from None  # its cause may name a hidden card
            return table
        finally:
            del self._loading[number]

    async def _rebuild(self, number: int, stored: queries.Stored) -> Table:
        seating, record = Seating.model_validate_json(stored.seating), None
        start = json.loads(stored.start) if stored.start is not None else None
        if start is not None and start["rules_version"] != find_game(stored.game).rules_version:
            raise Unplayable(_OTHER_RULES, stored)
        kit = await self.kits.find(stored.game, stored.card_set, seating.rules)
        if start is not None:
            record = await asyncio.to_thread(load_record, kit.setup, start, stored.read_entries())
        table = Table(self.store, number, kit, seating, stored.links, record)
        if table.finished != stored.finished or table.step != len(stored.entries):
            raise ValueError("the entries do not lead to what was stored")
        return table
