"""Inviting a friend, and all that a guest may do before the deal."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from fudaba.app.decks.builder import Workbench, bench_for, list_json
from fudaba.app.decks.methods import Draft, Named, Pasted, Search
from fudaba.app.errors import NO_SUCH_TABLE, Refused
from fudaba.app.tables import limits
from fudaba.app.tables.inviting import lobby, rejoining
from fudaba.app.tables.playing.updates import terms_of
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import ChosenDeck, Role, Seat, Seating, as_text, read_name
from fudaba.app.tables.table import Table
from fudaba.core.cards.card import Json
from fudaba.core.text.folding import excerpt
from fudaba.formats.decklists.lists import write_deck_list
from fudaba.hosts.http.owner import require_owner
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import open_set

T = TypeVar("T")

_COST_OF_A_SECOND = 100  # so one link's builder takes at most a fifth of a core

router = APIRouter(prefix="/_api")


class InviteOrder(BaseModel):
    game: str
    card_set: str = ""
    rules: dict[str, str] = Field(default_factory=dict)
    name: str = ""
    deck: str = ""


class Claim(BaseModel):
    name: str = ""
    word: str = ""
    claim: str = Field(min_length=16, max_length=64)


class DeckChoice(BaseModel):
    deck: str = ""
    name: str = ""
    sections: dict[str, list[str]] = Field(default_factory=dict)
    version: int | None = None


@dataclass(frozen=True)
class _Guest:
    """Whoever holds the invite or a seat."""

    tables: Tables
    table: Table
    role: Role

    @property
    def too_late(self) -> bool:
        return self.role == "invite" and not lobby.open_invite(self.table)

    async def build(self, work: Callable[[Workbench], T]) -> T:
        """One job at a time in the whole server, and each is charged for the time that it takes."""
        allowance = self.table.allowances[self.role]
        if self.too_late:
            raise Refused(lobby.TAKEN)

        def timed() -> T:
            began = time.thread_time()
            try:
                return work(self.table.kit.bench)
            finally:
                allowance.charge((time.thread_time() - began) * _COST_OF_A_SECOND)

        async with self.tables.building:
            allowance.spend(0)  # those before it in the queue may have left a debt
            return await asyncio.to_thread(timed)


async def _guest(request: Request, token: str) -> _Guest:
    tables: Tables = request.app.state.tables
    table, role = await tables.find(token)
    if role == "watch" or not table.seating.by_invite:
        raise Refused(NO_SUCH_TABLE, 404)
    table.allowances[role].spend(limits.REQUEST_COST)
    return _Guest(tables, table, role)


Guest = Annotated[_Guest, Depends(_guest)]


@router.post("/invites", dependencies=[Depends(require_owner)])
async def invite(request: Request, order: InviteOrder) -> Json:
    tables: Tables = request.app.state.tables
    data = request.app.state.data
    bench = await asyncio.to_thread(bench_for, order.game, order.card_set, order.rules, data)
    setup = bench.setup
    kit = await tables.kits.like(setup)

    def seat_the_host() -> Seating:
        deck = named_deck(setup, order.deck, data).whole_deck() if order.deck else None
        chosen = lobby.legal_deck(kit, deck, order.deck) if deck else None
        host = Seat(name=read_name(order.name), deck=chosen)
        return Seating(
            rules=kit.rules,
            seats=(host, Seat()),
            by_invite=True,
            card_set=order.card_set,
            set_name=order.card_set and as_text(open_set(setup.game, order.card_set, data).name),
        )

    return {"token": await tables.add(kit, await asyncio.to_thread(seat_the_host), None)}


@router.get("/invites/{token}")
async def look_at_invite(guest: Guest) -> Json:
    """Chat apps fetch a link to preview it, so this changes nothing."""
    table = guest.table
    terms = None if guest.too_late else await guest.build(lambda _: terms_of(table, []))
    host, friend = (seat.name for seat in table.seating.seats)
    why = None if lobby.open_invite(table) else lobby.why_taken(table)
    return {
        "host": host,
        "taken": why is not None,
        "shut": why.to_json() if why and why is not lobby.TAKEN else None,
        "terms": terms,
        "again": friend if rejoining.is_open(table) else None,
    }


@router.post("/invites/{token}/seat")
async def take_seat(guest: Guest, token: str, claim: Claim) -> Json:
    return {"token": await lobby.take_seat(guest.table, token, claim.name, claim.word, claim.claim)}


@router.post("/tables/{token}/invite", status_code=204)
async def invite_again(guest: Guest) -> None:
    if guest.role != "host":
        raise Refused(NO_SUCH_TABLE, 404)
    async with guest.table.changing():
        await rejoining.invite_again(guest.table)


@router.post("/tables/{token}/deck", status_code=204)
async def choose_deck(request: Request, guest: Guest, token: str, choice: DeckChoice) -> None:
    table, kit = guest.table, guest.table.kit
    data = request.app.state.data if guest.role == "host" else None  # for its saved decks

    def read(bench: Workbench) -> ChosenDeck:
        if choice.deck:
            deck = named_deck(kit.setup, choice.deck, data).whole_deck()
            return lobby.legal_deck(kit, deck, choice.deck)
        name = excerpt(as_text(choice.name))
        return lobby.legal_deck(kit, Draft(name=name, sections=choice.sections).deck(bench), "")

    deck = await guest.build(read)
    async with table.changing():
        seats = table.seating.seats_of(guest.role)
        if not seats or table.links.get(guest.role) != token:
            raise Refused(NO_SUCH_TABLE, 404)
        await lobby.choose_deck(table, seats[0], deck, choice.version)


@router.post("/invites/{token}/decks/outline")
async def outline(guest: Guest) -> Json:
    return await guest.build(Workbench.outline)


@router.post("/invites/{token}/decks/cards")
async def cards(guest: Guest, asked: Search) -> Json:
    return await guest.build(lambda it: it.browse(asked.words, asked.groups, "", asked.page))


@router.post("/invites/{token}/decks/judge")
async def judge(guest: Guest, draft: Draft) -> Json:
    return await guest.build(lambda it: it.judge(draft.checked()))


@router.post("/invites/{token}/decks/fill/{section}")
async def fill(guest: Guest, section: str, draft: Draft) -> dict[str, list[str]]:
    return await guest.build(lambda it: it.fill(draft.deck(it), section).sections)


@router.post("/invites/{token}/decks/open")
async def open_starter(guest: Guest, asked: Named) -> Json:
    return await guest.build(lambda it: list_json(named_deck(it.setup, asked.name, None)))


@router.post("/invites/{token}/decks/read")
async def read(guest: Guest, asked: Pasted) -> Json:
    return await guest.build(lambda it: it.read(asked.text))


@router.post("/invites/{token}/decks/write")
async def write(guest: Guest, draft: Draft) -> Json:
    text = await guest.build(lambda it: write_deck_list(it.setup, draft.deck(it), draft.language))
    return {"text": text}
