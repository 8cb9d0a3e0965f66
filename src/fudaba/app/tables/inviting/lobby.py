"""A friend's seat: taking it, freeing it, and before the deal choosing decks and confirming."""

import secrets

from fudaba.app.errors import REPLACED, Refused
from fudaba.app.tables.inviting import rejoin_word, rejoining
from fudaba.app.tables.mailbox import new_secret
from fudaba.app.tables.seating import ChosenDeck, Seat, Seating, new_token, read_name
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import TableCards
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError
from fudaba.play.record import Record, secret_seed
from fudaba.storage.games.queries import Links

TAKEN = tr(
    "Somebody has already taken this seat. If it was you, open your private link, or ask the "
    "host to invite you again"
)
_DEALT = tr("That came too late: the cards have already been dealt")
_SHARED_KEYS = tr(  # that friend holds both of its keys, and could read the next guest's hand
    "A rematch is for the same two players. To play somebody else, make a new invitation"
)
_NO_DECK = tr("Choose a deck first")
_OTHER_DECK = tr(
    "That was not done, because your deck changed meanwhile. Check which one is chosen now"
)


def legal_deck(cards: TableCards, deck: Deck, known_as: str) -> ChosenDeck:
    """Raises InputError."""
    if problems := cards.setup.referee.deck_problems(deck):
        raise InputError(problems)
    return ChosenDeck.of(deck, known_as)


def deal(cards: TableCards, seating: Seating) -> Record:
    return Record(cards.setup, secret_seed(), [it.deck.deck() for it in seating.seats if it.deck])


def open_invite(table: Table) -> str | None:
    """The invite's token, while it leads to the seat."""
    free = table.record is None and not table.seating.claim
    return table.links.get("invite") if free or rejoining.is_open(table) else None


def why_taken(table: Table) -> Text:
    """For one whose invite is not open."""
    playing = table.record is not None and not table.finished
    return (playing and rejoining.why_shut(table)) or TAKEN


async def take_seat(table: Table, invite: str, name: str, word: str, claim: str) -> str:
    """The friend's token. The same claim gets it again; any other needs the way back."""
    async with table.changing():
        seating = table.seating
        if table.links.get("invite") != invite:
            raise Refused(REPLACED, 404)
        same = secrets.compare_digest(seating.claim.encode(), claim.encode())
        if not same and not open_invite(table):
            raise Refused(why_taken(table))
        if table.record is None and (word or not same):  # a second try may bring another word
            seating, word = seating.with_seat(1, name=read_name(name)), rejoin_word.read_word(word)
            hashed = word and await table.ports.work.blocking(rejoin_word.hash_word, word)
            links: Links = {"friend": new_token(), **table.links}
            await table.reseat(seating.but(claim=claim, word=hashed), links=links)
        elif not same:
            await rejoining.come_back(table, word, claim)
        return table.links["friend"]


async def choose_deck(table: Table, seat: int, deck: ChosenDeck, version: int | None) -> None:
    """It replaces that version, or any for None. Call it within `changing()`, like those below."""
    if table.decks_fixed:
        raise Refused(_DEALT)
    own = table.seating.seats[seat]
    if version in (None, own.version):
        seating = table.seating.with_seat(seat, deck=deck, version=own.version + 1, ready=False)
        await table.reseat(seating)
    elif deck != own.deck:
        raise Refused(_OTHER_DECK)


async def confirm(table: Table, seat: int, version: int, *, ready: bool) -> None:
    """Only that version of the seat's deck. Saying it twice is the same as once."""
    own = table.seating.seats[seat]
    if ready and version != own.version:
        raise Refused(_OTHER_DECK)
    if ready == own.ready:
        return
    if table.decks_fixed:
        raise Refused(_DEALT)
    if own.deck is None:
        raise Refused(_NO_DECK)
    seating = table.seating.with_seat(seat, ready=ready)
    if all(it.ready for it in seating.seats) and not seating.relayed:
        await table.deal(seating, deal(table.cards, seating))
    else:
        await table.reseat(seating)


async def unseat(table: Table, freed: int | None = None) -> None:
    """The friend's deck and word go with them, and the old invite and link stop working.

    `freed` names whom the host saw there, so that a late copy cannot send away the next person.
    """
    seating, links = table.seating, table.links
    if freed not in (None, seating.freed) or seating.relayed == "guest":
        return
    if table.record is not None:
        raise Refused(_DEALT)
    if seating.relayed and seating.rematches:
        raise Refused(_SHARED_KEYS)
    if not seating.claim:
        return  # a second tab or tap must not spoil the invite that has just been sent
    seating = seating.but(
        seats=(seating.seats[0].but(ready=False), Seat()), freed=seating.freed + 1
    )
    seating = seating.but(claim="", word="", wrong_words=0, asked_back=False)
    fresh: Links = {"host": links["host"], "watch": links["watch"], "invite": new_token()}
    mailbox = table.mailbox and table.mailbox.but(invitation=new_secret())
    await table.reseat(seating, links=fresh, mailbox=mailbox)
    table.allowances.pop("invite", None)
    for page in table.pages_of("friend"):
        page.dismiss(REPLACED)
