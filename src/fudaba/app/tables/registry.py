"""All the tables: opening one, finding it by a link, and keeping only busy ones in memory."""

import asyncio
import contextlib
import json
import secrets
import sqlite3
import time
from collections.abc import Sequence

from fudaba.app.errors import NO_SUCH_TABLE, REPLACED, Refused, log_fault
from fudaba.app.ports import Ports
from fudaba.app.progress import counting
from fudaba.app.tables import limits
from fudaba.app.tables.computer import Computers
from fudaba.app.tables.links import DAMAGED, OTHER_RULES, Link, Unplayable
from fudaba.app.tables.mailbox import Mailbox
from fudaba.app.tables.seating import ChosenDeck, Counted, Seat, Seating, new_token, read_name
from fudaba.app.tables.shown import ShownGame
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import TableCards, TableCardsCache
from fudaba.core.text.problems import InputError
from fudaba.formats.saved_games.game_file import dump_start, load_record
from fudaba.games import find_game
from fudaba.play.record import Record
from fudaba.storage.games import mailboxes, queries
from fudaba.storage.games.queries import DatabaseWrite, Links, Role

IDLE = 60.0  # seconds with no page, after which a table is only on the disk
MOST_TEMPORARY = 3


class Tables:
    def __init__(self, ports: Ports, own_bots: Sequence[str]) -> None:
        self.computers = Computers(ports.work, own_bots)
        self.cards = TableCardsCache(ports)
        self.connections = 0
        self.in_memory: dict[int, Table] = {}
        self._ports, self._storage = ports, ports.storage
        self._building = asyncio.Lock()  # held by a guest's deck builder
        self._for_old_games = limits.Allowance()  # which have no table to keep one
        self._loading: dict[int, asyncio.Task[Table]] = {}

    def __enter__(self) -> None:
        self._tidying = asyncio.create_task(self._keep_tidy())

    def __exit__(self, *_: object) -> None:
        self._tidying.cancel()
        self.drop_all()

    async def open(
        self,
        record: Record,
        bots: Sequence[str | None],
        names: Sequence[str] = ("", ""),
        *,
        counted: bool = False,
        temporary: bool = False,
    ) -> str:
        """A table that goes on from the record. Returns the host's token. Raises InputError.

        The result of a `counted` one goes into the player's record.
        """
        cards = await self.cards.like(record.setup)
        copy = await self._ports.work.blocking(
            load_record, cards.setup, dump_start(record), record.entries
        )
        decks = [ChosenDeck.of(record.decks[n]) if record.decks else None for n in (0, 1)]
        first, second = (Seat(name=read_name(names[n]), bot=bots[n], deck=decks[n]) for n in (0, 1))
        seating = Seating(rules=cards.rules, seats=(first, second), temporary=temporary)
        if counted:
            seating = await self._ports.work.blocking(
                counting.as_counted, seating, record.setup, self._storage.folder
            )
        if temporary:
            for token in (await self._storage.read(queries.temporary_tokens))[MOST_TEMPORARY - 1 :]:
                with contextlib.suppress(Refused):  # another call has deleted it meanwhile
                    await self.delete(token)
        return await self.add(cards, seating, copy)

    async def add(
        self,
        cards: TableCards,
        seating: Seating,
        record: Record | None,
        mailbox: Mailbox | None = None,
    ) -> str:
        table, changes = self.draft(cards, seating, record, mailbox)
        await self._storage.write(*changes)
        self.in_memory[table.id] = table
        return table.links["host"]

    def draft(
        self, cards: TableCards, seating: Seating, record: Record | None, mailbox: Mailbox | None
    ) -> tuple[Table, list[DatabaseWrite]]:
        """A new table, and the changes that store it."""
        links: Links = {"host": new_token(), "watch": new_token()}
        if seating.by_invite and seating.relayed != "guest":
            links["friend" if seating.claim else "invite"] = new_token()
        if counted := (Counted(unmeasured=("friend",)) if seating.by_invite else seating.counted):
            seating = seating.but(counted=counted.but(id=new_token()))  # a rematch is another game
        number = secrets.randbits(63)
        table = Table(self._ports, number, cards, seating, links, record)
        table.mailbox = mailbox
        return table, [
            _require_room,
            queries.add_card_set(cards.digest, cards.stored),
            queries.add_table(number, cards.setup.game.name, cards.digest, seating.to_text()),
            queries.set_links(number, links),
            *([queries.set_temporary(number)] if seating.temporary else []),
            *(queries.add_deal(number, record) if record else []),
            *([mailboxes.set_mailbox(number, mailbox.to_text())] if mailbox else []),
        ]

    async def find(self, token: str) -> tuple[Table, Role]:
        """Raises Refused, which may be Unplayable."""
        number, role = await self._look_up(token)
        if (table := self.in_memory.get(number)) is None:
            if number not in self._loading:
                self._loading[number] = asyncio.create_task(self._load(number))
            table = await asyncio.shield(self._loading[number])
        if table.closed or table.links.get(role) != token:
            raise Refused(NO_SUCH_TABLE if table.closed else REPLACED, 404)
        table.used = time.monotonic()
        return table, role

    async def link(self, token: str, cost: float) -> Link:
        """`cost` is spent from its allowance. Raises Refused."""
        try:
            table, role = await self.find(token)
        except Unplayable as error:
            roles = {it: role for role, it in error.stored.links.items() if role != "invite"}
            if not error.watchable or token not in roles:
                raise
            self._for_old_games.spend(cost)
            return Link(token, roles[token], error.stored, self._ports, self._building)
        table.allowances[role].spend(cost)
        return Link(token, role, table, self._ports, self._building)

    async def delete(self, token: str) -> None:
        """Even one that is damaged. A rated game that is under way is lost. Raises InputError."""
        try:
            table, _ = await self.find(token)
        except Unplayable:
            await self._storage.write(*queries.delete_table((await self._look_up(token))[0]))
            return
        async with table.changing():
            lost = counting.add_deletion(table.seating, table.record)
            await self._storage.write(*lost, *queries.delete_table(table.id))
            self._drop(table)

    async def rewrite(self, numbers: Sequence[int], *changes: DatabaseWrite) -> None:
        """Change tables on the disk alone. They are read again when next wanted."""
        async with contextlib.AsyncExitStack() as held:
            for table in [self.in_memory[it] for it in numbers if it in self.in_memory]:
                await held.enter_async_context(table.changing())
            await self._storage.write(*changes)
            for table in [self.in_memory[it] for it in numbers if it in self.in_memory]:
                self._drop(table)

    def drop_idle(self, now: float) -> None:
        for table in list(self.in_memory.values()):
            if not table.busy and now - table.used > IDLE:
                self._drop(table)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE / 4)
            self.drop_idle(time.monotonic())

    def drop_all(self) -> None:
        for table in list(self.in_memory.values()):
            self._drop(table)

    def _drop(self, table: Table) -> None:
        table.close()
        self.computers.leave(table)
        del self.in_memory[table.id]

    async def _look_up(self, token: str) -> tuple[int, Role]:
        found = await self._storage.read(lambda it: queries.find_link(it, token))
        if not found:
            replaced = await self._storage.read(lambda it: queries.was_replaced(it, token))
            raise Refused(REPLACED if replaced else NO_SUCH_TABLE, 404)
        return found

    async def _load(self, number: int) -> Table:
        try:
            stored = await self._storage.read(lambda it: queries.read_table(it, number))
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

    async def _rebuild(self, number: int, stored: queries.StoredTable) -> Table:
        seating, record = Seating.from_text(stored.seating), None
        start = json.loads(stored.start) if stored.start is not None else None
        if start is not None and start["rules_version"] != find_game(stored.game).rules_version:
            raise Unplayable(OTHER_RULES, stored)
        cards = await self.cards.find(stored.game, stored.card_set, seating.rules)
        if start is not None:
            record = await self._ports.work.blocking(
                load_record, cards.setup, start, stored.read_entries()
            )
        table = Table(self._ports, number, cards, seating, stored.links, record)
        table.mailbox = Mailbox.from_text(stored.mailbox) if stored.mailbox else None
        table.shown = ShownGame(stored.shown)
        if table.finished != stored.finished or table.step != len(stored.entries):
            raise ValueError("the entries do not lead to what was stored")
        return table


def _require_room(database: sqlite3.Connection) -> None:
    if queries.count_unfinished(database) >= limits.MOST_UNFINISHED:
        raise Refused(limits.TOO_MANY_TABLES)
