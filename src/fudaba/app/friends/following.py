"""The guest's device: what it tells the host, and keeping what the host shows it.

Call all of it within `changing()`.
"""

import msgspec

from fudaba.app.friends import photos
from fudaba.app.friends.checking import check_game
from fudaba.app.friends.messages import (
    MOST_LACKED,
    Freed,
    FromGuest,
    FromHost,
    Taken,
    require,
    unpack,
)
from fudaba.app.friends.untrusted import require_bounded, require_drawable, sound_name
from fudaba.app.progress import counting
from fudaba.app.tables.mailbox import Mailbox, Rematch
from fudaba.app.tables.playing.from_page import AnswerRequest, MakeRequest
from fudaba.app.tables.playing.to_page import Lobby, Update
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import ChosenDeck, Seating, StoredText
from fudaba.app.tables.shown import Shown, ShownGame, log_after
from fudaba.app.tables.table import Table
from fudaba.storage.games import mailboxes, queries
from fudaba.storage.games.queries import DatabaseWrite

_FROM_HOST = msgspec.json.Decoder(FromHost | Freed | Taken)
_UNSEEN_DECK = ChosenDeck("", StoredText("", ""), {})


def number(table: Table, mailbox: Mailbox) -> int:
    return 1 + table.seating.revision + bool(mailbox.commitment) + len(mailbox.actions)


def message(table: Table, mailbox: Mailbox, version: str) -> FromGuest | None:
    if mailbox.turned_away:
        return None
    seat, dealt = table.seating.seats[1], bool(table.shown.latest)
    return FromGuest(
        version=version,
        number=number(table, mailbox),
        heard=mailbox.heard,
        story=mailbox.story,
        invitation="" if mailbox.heard else mailbox.invitation,
        claim=table.seating.claim,
        seat=seat.but(deck=None if dealt else seat.deck and seat.deck.but(id="")),
        chance=mailbox.chance if mailbox.commitment and not dealt else None,
        done=mailbox.done,
        actions=mailbox.actions[mailbox.done :],
        events=len(table.shown.log),
        lacks=mailbox.lacks[-MOST_LACKED:],
    )


async def receive(
    tables: Tables, table: Table, mailbox: Mailbox, body: bytes, version: str
) -> bool:
    """Whether it was new. Raises UnreadableError, or InputError if it must come again."""
    sent: FromHost | Freed | Taken = unpack(body, _FROM_HOST)
    if mailbox.turned_away:
        return False
    if not isinstance(sent, FromHost):
        await _turn_away(table, mailbox, sent)
        return False
    if sent.number <= mailbox.heard:
        return False
    require(mailbox.arrived <= sent.heard <= number(table, mailbox))
    require(mailbox.done <= sent.done <= len(mailbox.actions) and len(sent.told.players) == 2)
    require_bounded([(it.rule, it.text, it.id) for it in sent.refusals])
    seating = table.seating.with_seat(0, name=sound_name(sent.told.players[0]["name"]))
    sound_name(sent.told.players[1]["name"])
    mailbox = mailbox.but(heard=sent.number, arrived=sent.heard, story=sent.story)
    mailbox = mailbox.but(done=sent.done, refusals=sent.refusals)
    if isinstance(sent.told, Lobby):
        await _in_lobby(table, mailbox, seating, sent.told, sent.commitment)
    else:
        await _in_game(tables, table, mailbox, seating, sent, version)
    return True


async def _turn_away(table: Table, mailbox: Mailbox, sent: Freed | Taken) -> None:
    require(not table.shown.latest)
    if isinstance(sent, Freed) or (sent.claim != table.seating.claim and not mailbox.heard):
        await table.keep(mailbox.but(turned_away="freed" if isinstance(sent, Freed) else "taken"))
        table.refresh()


async def _in_lobby(
    table: Table, mailbox: Mailbox, seating: Seating, lobby: Lobby, commitment: str | None
) -> None:
    """The guest's share of the shuffle is given once, for the deck that it has confirmed."""
    require(not table.shown.latest)
    host, current = lobby.players[0], mailbox.arrived == number(table, mailbox)
    deck = _UNSEEN_DECK if host["has_deck"] else None
    if commitment and current and seating.seats[1].ready and not mailbox.commitment:
        reopened = seating.revision > 0  # a guest who has stepped back lets the host do so too
        mailbox = mailbox.but(
            commitment=commitment, host_list=None if reopened else mailbox.host_list
        )
    await table.reseat(seating.with_seat(0, deck=deck, ready=host["ready"]), mailbox=mailbox)


async def _in_game(
    tables: Tables, table: Table, mailbox: Mailbox, seating: Seating, sent: FromHost, version: str
) -> None:
    require(mailbox.commitment)
    assert isinstance(sent.told, Update)
    update = msgspec.structs.replace(sent.told, faces={}, check=None, sending=(), rematch=None)
    shown = Shown(sent.version, update, sent.menu)
    size = len(text := shown.to_text())
    require_drawable(table.cards, table.shown, shown, size)
    mailbox = photos.asking_for(table, mailbox, update.view)
    if update.view["result"]:
        await _after_the_end(tables, table, mailbox, seating, sent, shown, version)
        return
    stored = _stored(table, shown, text)
    await (
        table.keep(mailbox, stored)
        if seating == table.seating
        else table.reseat(seating, stored, mailbox=mailbox)
    )
    table.shown.add(shown, size)
    table.refresh()


async def _after_the_end(
    tables: Tables,
    table: Table,
    mailbox: Mailbox,
    seating: Seating,
    sent: FromHost,
    shown: Shown,
    version: str,
) -> None:
    """The host's record becomes this device's too, unless it was altered."""
    changes, record, rematch = list[DatabaseWrite](), table.record, None
    if table.finished:
        shown = _with_only_requests_of(shown.update, table.shown)
    else:
        seen = [*table.shown.all, shown]
        found, record = await table.ports.work.blocking(
            check_game, table, mailbox, seen, sent.revealed, version
        )
        seating, result = seating.but(check=found), shown.update.view["result"]
        winner, steps = result and result["winner"], shown.update.step
        changes = [queries.set_finished(table.id, winner)]
        if record:
            seating = seating.with_seat(0, deck=ChosenDeck.of(record.decks[0]))
            changes = queries.add_deal(table.id, record)
        changes += counting.add_result(table.cards.setup.game.name, seating, winner, steps)
    if record:  # which makes the earlier views needless
        log = log_after(table.shown.log, shown.update.view)
        view = shown.update.view | {"first_event": 0, "events": log}
        shown = shown.but(update=msgspec.structs.replace(shown.update, view=view))
        changes.append(mailboxes.forget_shown(table.id))
    if sent.rematch and not seating.rematch and _agreed_to_rematch(table, mailbox):
        rematch, drafted = _draft_rematch(tables, table, mailbox, seating, sent.rematch)
        seating, changes = seating.but(rematch=rematch.links), changes + drafted
    stored = _stored(table, shown, text := shown.to_text())
    settled = mailbox.done == len(mailbox.actions) and not shown.update.request
    await table.reseat(seating, *changes, stored, mailbox=mailbox.but(settled=settled))
    table.record, table.shown = record, ShownGame() if record else table.shown
    table.shown.add(shown, len(text))
    if rematch:
        tables.in_memory[rematch.id] = rematch


def _with_only_requests_of(told: Update, before: ShownGame) -> Shown:
    """The last position has had its verdict, so nothing may replace it."""
    last = before.all[-1]
    view = last.update.view | {"first_event": len(before.log), "events": []}
    news = {"request": told.request, "answer": told.answer, "players": told.players}
    return last.but(update=msgspec.structs.replace(last.update, view=view, **news))


def _stored(table: Table, shown: Shown, text: str) -> DatabaseWrite:
    update = shown.update
    asked = update.request is not None and update.request["seat"] == 0
    return mailboxes.add_shown(table.id, text, update.step, update.view["to_move"], asked=asked)


def _agreed_to_rematch(table: Table, mailbox: Mailbox) -> bool:
    request = table.shown.latest and table.shown.latest.update.request
    offered = request["id"] if request and request["kind"] == "rematch" else None
    return any(
        (isinstance(it, MakeRequest) and it.kind == "rematch")
        or (isinstance(it, AnswerRequest) and it.accept and it.request == offered)
        for it in mailbox.actions
    )


def _draft_rematch(
    tables: Tables, table: Table, mailbox: Mailbox, before: Seating, keys: Rematch
) -> tuple[Table, list[DatabaseWrite]]:
    ready = not keys.new_decks
    seating = before.with_seat(0, deck=_UNSEEN_DECK, ready=ready).with_seat(1, ready=ready)
    seating = seating.but(check=None, revision=0, rematches=before.rematches + 1)
    fresh = mailbox.for_rematch(keys.guest_key, keys.host_key)
    if ready and (deck := before.seats[0].deck) and deck.sections:
        fresh = fresh.but(host_list=deck.sections)
    rematch, changes = tables.draft(table.cards, seating, None, fresh)
    return rematch, [*changes, mailboxes.copy_photos(table.id, rematch.id)]
