"""The host's device: what it tells the guest, and doing what the guest asks.

Call all of it within `changing()`.
"""

import secrets

import msgspec

from fudaba.app.access import HEAVY, LARGEST_MESSAGE
from fudaba.app.errors import WENT_WRONG, Refused, in_words, log_fault
from fudaba.app.friends import shuffle
from fudaba.app.friends.messages import (
    MOST_FROM_GUEST,
    MOST_WAITING,
    PROTOCOL,
    Freed,
    FromGuest,
    FromHost,
    Offer,
    Revealed,
    UnreadableError,
    require,
    unpack,
)
from fudaba.app.friends.untrusted import sound_deck, sound_name
from fudaba.app.tables.adjustable import packed_menu
from fudaba.app.tables.mailbox import Mailbox
from fudaba.app.tables.playing.actions import act
from fudaba.app.tables.playing.from_page import ToReferee
from fudaba.app.tables.playing.to_page import NotDone, Update
from fudaba.app.tables.playing.updates import Updates
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import ChosenDeck, Seat, Seating
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import TableCards
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.problems import InputError

_FROM_GUEST = msgspec.json.Decoder(FromGuest)
_STORAGE_FAILED = (503, 507)


def offer(cards: TableCards, seating: Seating) -> Offer:
    game = cards.setup.game
    return Offer(
        protocol=PROTOCOL,
        game=game.name,
        rules_version=game.rules_version,
        rules=cards.rules,
        cards=cards.stored,
        set_name=seating.set_name,
        host=seating.seats[0].name,
    )


def number(table: Table, mailbox: Mailbox) -> int:
    """It follows from what is stored, so sending a move needs no write of its own."""
    return 1 + table.seating.revision + table.step + mailbox.heard


def message(table: Table, mailbox: Mailbox, version: str) -> FromHost | Freed | None:
    if not table.seating.claim:
        return Freed() if mailbox.peer or mailbox.peer_key else None
    updates, record = Updates(table, "friend", with_faces=False), table.record
    updates.resume(mailbox.story, mailbox.events)
    told = msgspec.structs.replace(updates.next(), watch="")
    if isinstance(told, Update):
        told = msgspec.structs.replace(told, rematch=None)
    sent = FromHost(
        version=version,
        number=number(table, mailbox),
        heard=mailbox.heard,
        story=updates.story,
        told=told,
        done=mailbox.done,
        refusals=mailbox.refusals,
        menu=packed_menu(record, 1) if record else b"",
        rematch=mailbox.rematch,
    )
    decks = _decks(table.seating)
    if record is None and table.decks_fixed:
        sent.commitment = shuffle.commitment(table.cards, decks, mailbox.chance)
    if record and table.finished and not mailbox.settled:
        sent.revealed = Revealed(mailbox.chance, (decks[0], decks[1]), record.entries)
    return sent


async def receive(tables: Tables, table: Table, mailbox: Mailbox, sender: str, body: bytes) -> bool:
    """Whether it was new. Raises UnreadableError, or InputError if it must come again."""
    sent, seating = unpack(body, _FROM_GUEST, MOST_FROM_GUEST), table.seating
    if not seating.claim:
        require(secrets.compare_digest(sent.invitation.encode(), mailbox.invitation.encode()))
        mailbox, seating = mailbox.for_guest(sender), seating.but(claim=sent.claim)
    require(mailbox.peer in ("", sender) and sent.claim == seating.claim)
    require(sent.heard <= number(table, mailbox))
    after = _acknowledged(table, mailbox, sent)
    if sent.number <= mailbox.heard:
        if after != mailbox:
            table.allowances["friend"].spend()
            await table.keep(after)
        return False
    require(sent.done <= mailbox.done)
    require(all(len(msgspec.json.encode(it)) <= LARGEST_MESSAGE for it in sent.actions))
    table.allowances["friend"].spend(HEAVY.cost)
    seating, after = _with_seat(table, seating, sent.seat), after.but(heard=sent.number)
    if table.record is None and sent.chance and all(seat.ready for seat in seating.seats):
        require(table.decks_fixed and seating.seats[1].deck == table.seating.seats[1].deck)
        record = shuffle.deal(table.cards, _decks(seating), mailbox.chance, sent.chance)
        await table.deal(seating, record)
    elif seating != table.seating:
        await table.reseat(seating, mailbox=mailbox)
    # Were it cut short here, the same message would come again, and each action happens once.
    for action in sent.actions[mailbox.done - sent.done :]:
        refusals = (*after.refusals, *await _refusal_of(tables, table, action))
        after = after.but(done=after.done + 1, refusals=refusals[-MOST_WAITING:])
    assert table.mailbox is not None
    await table.keep(after.but(rematch=table.mailbox.rematch))
    return True


def _decks(seating: Seating) -> list[ChosenDeck]:
    return [seat.deck.but(id="") for seat in seating.seats if seat.deck]


def _acknowledged(table: Table, mailbox: Mailbox, sent: FromGuest) -> Mailbox:
    if sent.heard < mailbox.arrived or sent.number < mailbox.heard:
        return mailbox
    all_heard = (sent.heard, sent.number) == (number(table, mailbox), mailbox.heard)
    settled = table.finished and all_heard and not table.request
    has = {"story": sent.story, "events": sent.events, "lacks": sent.lacks}
    return mailbox.but(arrived=sent.heard, settled=settled, **has)


def _with_seat(table: Table, seating: Seating, seat: Seat) -> Seating:
    """The guest chooses and confirms a deck on their own device, perhaps while this one sleeps."""
    seating = seating.with_seat(1, name=sound_name(seat.name))
    if table.record is not None:
        return seating
    if seat.ready and seat.deck is None:
        raise UnreadableError
    deck = seat.deck and sound_deck(table.cards, seat.deck)
    return seating.with_seat(1, deck=deck, ready=seat.ready)


async def _refusal_of(tables: Tables, table: Table, action: ToReferee) -> list[NotDone]:
    """Does it, or else says why not."""
    try:
        await act(tables, table, "friend", 1, action)
    except IllegalMove as error:
        return [NotDone(error.refusal.rule, error.refusal.text.to_json(), action.id)]
    except InputError as error:
        if isinstance(error, Refused) and error.status in _STORAGE_FAILED:
            raise  # a legal move is never refused, since the guest would take that for cheating
        return [NotDone("", in_words(error).to_json(), action.id)]
    except Exception as error:  # noqa: BLE001 - or the same action would come for ever
        log_fault("A table could not follow a message", error)
        return [NotDone("", WENT_WRONG.to_json(), action.id)]
    return []
