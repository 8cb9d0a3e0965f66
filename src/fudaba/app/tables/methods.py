"""Opening, listing and deleting tables, and what a link's holder may ask of one."""

import sqlite3
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from fudaba.app.access import FREE, HEAVY, allow
from fudaba.app.decks.pool import pool_for
from fudaba.app.file_names import game_file
from fudaba.app.messages import File, NewLink
from fudaba.app.ports import Ports
from fudaba.app.progress import counting
from fudaba.app.tables.adjustable import AdjustMenu, adjust_menu, unpack_menu
from fudaba.app.tables.links import Link
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import Check, Kind, Seat, Seating
from fudaba.app.tables.shown import own_faces
from fudaba.bots import LEVELS, SIMPLE
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import bad_input
from fudaba.play.messages import Face
from fudaba.play.record import Record, secret_seed
from fudaba.storage.games import queries
from fudaba.storage.lookup import named_deck
from fudaba.storage.progress.facts import Unrated

GAMES_A_PAGE = 30


class ListedPlayer(TypedDict):
    name: str
    bot: str | None


class ListedGame(TypedDict):
    token: str  # the owner's own link to it
    game: str
    kind: Kind
    status: Literal["lobby", "playing", "finished"]
    players: list[ListedPlayer]
    seat: int | None  # the owner's, or None on one device and with two computers
    decks: list[Translated | None]
    step: int
    to_move: int | None
    winner: int | None
    asked: bool  # the friend waits for the owner's answer to a request
    relayed: bool
    elsewhere: bool  # a backup brought it, and it goes on at another device
    check: Check | None
    unrated: list[Unrated] | None  # why it is, or None if it is no part of the record
    started: float  # seconds since 1970
    changed: float


class GameList(TypedDict):
    games: list[ListedGame]
    total: int
    pages: int


class Adjustable(AdjustMenu):
    faces: dict[str, Face]


OwnBotNames = list[str]


class TableMethods:
    def __init__(self, ports: Ports, tables: Tables) -> None:
        self._ports, self._tables = ports, tables

    @allow("owner", limits=FREE)
    async def open(
        self,
        game: str,
        decks: tuple[str, str],
        bots: tuple[str | None, str | None],
        card_set: str = "",
        rules: dict[str, str] | None = None,
        names: tuple[str, str] = ("", ""),
    ) -> NewLink:
        """Deals a game at once. A seat's bot is None where a person plays."""
        if not set(bots) <= {None, *LEVELS, *SIMPLE, *self._tables.computers.own_bots}:
            raise bad_input("The table has no such level")
        data = self._ports.storage.folder

        def deal() -> Record:
            setup = pool_for(game, card_set, rules or {}, data).setup
            whole = [named_deck(setup, name, data).whole_deck() for name in decks]
            return Record(setup, secret_seed(), decks=whole)

        record = await self._ports.work.blocking(deal)
        return {"token": await self._tables.open(record, bots, names, counted=True)}

    @allow("owner", limits=FREE)
    async def list(
        self, finished: bool | None = None, page: Annotated[int, Meta(ge=0, le=10**6)] = 0
    ) -> GameList:
        """The latest first."""

        def listed(database: sqlite3.Connection) -> GameList:
            total, rows = queries.list_tables(database, finished, page * GAMES_A_PAGE, GAMES_A_PAGE)
            games = [_describe(database, row) for row in rows]
            return {"games": games, "total": total, "pages": max(1, -(-total // GAMES_A_PAGE))}

        return await self._ports.storage.read(listed)

    @allow("owner", limits=FREE)
    async def delete(self, token: str) -> None:
        await self._tables.delete(token)

    @allow("owner", limits=FREE)
    async def own_bots(self) -> OwnBotNames:
        return self._tables.computers.own_bots

    @allow("host", "friend", "watch", limits=HEAVY)
    async def download(self, link: Link) -> File:
        """The saved game, once it is over."""
        return game_file(link.game, link.seating.players(), await link.file())

    @allow("host", "friend", "watch", limits=HEAVY)
    async def adjustable(self, link: Link, seat: int) -> Adjustable:
        """The adjustment itself is asked for over the table's connection."""
        record, shown = link.record, link.shown
        if seat in link.seats and record:
            offered = adjust_menu(record, seat)
        elif seat in link.seats and shown:
            offered = unpack_menu(shown.all[-1].menu)
        else:
            raise bad_input("Only a player can adjust the game, from their own seat")
        return {**offered, "faces": own_faces(link.table.cards.setup, offered, set())}


def _describe(database: sqlite3.Connection, row: queries.ListedTable) -> ListedGame:
    try:
        seating = Seating.from_text(row.seating)
    except (ValueError, TypeError):  # it is listed all the same, so that it can be deleted
        seating = Seating(rules={}, seats=(Seat(), Seat()))
    seats = seating.seats_of("host")
    decks = seating.known_decks("host", finished=row.finished, dealt=row.dealt)
    request, elsewhere = seating.request, bool(seating.relayed and not row.has_mailbox)
    asked = row.asked or (request and request.step == row.step and request.seat not in seats)
    counted = seating.counted
    ending = (row.step, counting.outcome_for(seating, row.winner)) if row.finished else None
    unrated = counting.unrated(database, row.game, counted, row.token, ending) if counted else None
    return {
        "token": row.token,
        "game": row.game,
        "kind": seating.kind,
        "status": "finished" if row.finished else "playing" if row.dealt else "lobby",
        "players": [{"name": seat.name, "bot": seat.bot} for seat in seating.seats],
        "seat": seats[0] if len(seats) == 1 else None,
        "decks": [deck.name.text().to_json() if deck else None for deck in decks],
        "step": row.step,
        "to_move": None if row.finished else row.to_move,
        "winner": row.winner,
        "asked": bool(asked and not elsewhere),
        "relayed": bool(seating.relayed),
        "elsewhere": elsewhere,
        "check": seating.check,
        "unrated": None if unrated is None else list(unrated),
        "started": row.opened,
        "changed": row.changed,
    }
