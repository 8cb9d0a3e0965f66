"""A friend's seat: taking it, freeing it, and before the deal choosing decks and confirming."""

import secrets

from fudaba.core.cards import Deck
from fudaba.core.problems import InputError
from fudaba.core.text import Text
from fudaba.play.record import Record, secret_seed
from fudaba.server.faults import REPLACED, Refused
from fudaba.server.tables.kits import Kit
from fudaba.server.tables.seating import ChosenDeck, Links, Seat, Seating, new_token, read_name
from fudaba.server.tables.table import Table

TAKEN = Text(
    "Somebody has already taken this seat. If it was you, open your private link, "
    "or ask the host to invite you again",
    "この席にはすでに座っている人がいます。ご自身の場合は、自分専用のリンクを開くか、"
    "ホストに招待し直してもらってください",
)
_DEALT = Text("The cards have already been dealt", "すでにカードが配られています")
_NO_DECK = Text("Choose a deck first", "先にデッキを選んでください")
_NOT_AWAY = Text(
    "A friend can be invited again only while the game is going on and they are away",
    "招待し直せるのは、対戦の途中で相手が離席しているときだけです",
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
            raise Refused(REPLACED, 404)
        if not seating.claim:
            seated = seating if table.record else seating.with_seat(1, name=read_name(name))
            links: Links = {**table.links, "friend": new_token()}
            await table.reseat(seated.but(claim=claim), links=links)
        elif not secrets.compare_digest(seating.claim.encode(), claim.encode()):
            raise Refused(TAKEN)
        return table.links["friend"]


async def choose_deck(table: Table, seat: int, deck: ChosenDeck) -> None:
    """Call it within `changing()`, like the functions below."""
    if table.record is not None:
        raise Refused(_DEALT)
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
    """The old invite and the old seat's link both stop working.

    After the deal the new invite leads to a hand, so everybody is shown that one was made. A
    finished table allows none: its seat leads on to the rematch's, where nobody would be shown.
    """
    seating, links = table.seating, table.links
    if not seating.claim:
        return  # a second tab or tap must not spoil the invite that has just been sent
    if table.record is None:
        seating = seating.but(seats=(seating.seats[0].but(ready=False), Seat()))
    elif table.finished or table.pages_of("friend"):
        raise Refused(_NOT_AWAY)
    else:
        seating = seating.but(reinvited=seating.reinvited + 1)
    fresh: Links = {"host": links["host"], "watch": links["watch"], "invite": new_token()}
    await table.reseat(seating.but(claim=""), links=fresh)
    table.allowances.pop("invite", None)
    for page in table.pages_of("friend"):
        page.dismiss(REPLACED)
