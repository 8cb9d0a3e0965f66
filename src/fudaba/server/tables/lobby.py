"""A friend's table before the deal: taking the seat, choosing decks and confirming."""

import secrets

from fudaba.core.cards import Deck
from fudaba.core.problems import InputError
from fudaba.core.text import Text
from fudaba.play.record import Record, secret_seed
from fudaba.server.faults import Refused
from fudaba.server.tables.kits import Kit
from fudaba.server.tables.seating import ChosenDeck, Links, Seat, Seating, new_token, read_name
from fudaba.server.tables.table import Table

TAKEN = Text(
    "Somebody has already taken this seat. If it was you, open your own link to the table",
    "この席にはすでに座っている人がいます。ご自身の場合は、自分専用のリンクを開いてください",
)
_DEALT = Text("The cards have already been dealt", "すでにカードが配られています")
_NO_DECK = Text("Choose a deck first", "先にデッキを選んでください")
_UNSEATED = Text(
    "The host has freed this seat. Ask for a new invite",
    "ホストがこの席を空けました。新しい招待をもらってください",
)


def legal_deck(kit: Kit, deck: Deck, known_as: str) -> ChosenDeck:
    """Raises InputError."""
    if problems := kit.setup.referee.deck_problems(deck):
        raise InputError(problems)
    return ChosenDeck.of(deck, known_as)


def deal(kit: Kit, seating: Seating) -> Record:
    return Record(kit.setup, secret_seed(), [it.deck.deck() for it in seating.seats if it.deck])


async def take_seat(table: Table, invite: str, name: str, claim: str) -> str:
    """The friend's token. The same claim gets it again, and any other is too late."""
    async with table.changing():
        seating = table.seating
        if table.links.get("invite") != invite:
            raise Refused(_UNSEATED, 404)
        if not seating.claim:
            seated = seating.with_seat(1, name=read_name(name)).but(claim=claim)
            await table.reseat(seated, links={**table.links, "friend": new_token()})
        elif not secrets.compare_digest(seating.claim.encode(), claim.encode()):
            raise Refused(TAKEN)
        return table.links["friend"]


async def choose_deck(table: Table, seat: int, deck: ChosenDeck) -> None:
    """Call it within `changing()`, like the functions below."""
    _require_lobby(table)
    before = table.seating.seats[seat]
    if deck != before.deck:
        version = before.version + 1
        await table.reseat(table.seating.with_seat(seat, deck=deck, version=version, ready=False))


async def confirm(table: Table, seat: int, version: int, *, ready: bool) -> None:
    own = table.seating.seats[seat]
    if table.record is not None or version != own.version or ready == own.ready:
        return
    if own.deck is None:
        raise Refused(_NO_DECK)
    seating = table.seating.with_seat(seat, ready=ready)
    if all(it.ready for it in seating.seats):
        await table.deal(seating, deal(table.kit, seating))
    else:
        await table.reseat(seating)


async def unseat(table: Table) -> None:
    """The old invite and the old seat's link both stop working."""
    _require_lobby(table)
    host, links = table.seating.seats[0].but(ready=False), table.links
    fresh: Links = {"host": links["host"], "watch": links["watch"], "invite": new_token()}
    await table.reseat(table.seating.but(seats=(host, Seat()), claim=""), links=fresh)
    table.allowances.pop("invite", None)
    for page in table.pages_of("friend"):
        page.dismiss(_UNSEATED)


def _require_lobby(table: Table) -> None:
    if table.record is not None:
        raise Refused(_DEALT)
