"""Take-backs, adjustments and rematches, which a friend must agree to. Call within `changing()`.

An adjustment that would end the game waits for a yes at any table, from the asker if alone.
"""

from typing import Literal

from fudaba.app.errors import Refused
from fudaba.app.tables import limits
from fudaba.app.tables.mailbox import Rematch, new_secret
from fudaba.app.tables.playing.requests import ended, entry_for
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import Request, Seating
from fudaba.app.tables.table import Table
from fudaba.core.text.messages import tr
from fudaba.play.adjusting import adjust, consequences
from fudaba.play.entries import ADJUST, TAKE_BACK
from fudaba.play.record import Record, secret_seed

_MOST_KEPT = 4  # of each seat's requests that have ended

_ANSWER_FIRST = tr("Answer your opponent's request first")
_NOT_OVER = tr("The game is not over yet")
_ASKED_LATE = tr(
    "The game had gone on before your request arrived, so nothing was changed. Ask again if "
    "you still want it"
)
_CHANGES_NOTHING = tr("That adjustment would change nothing")
_NOT_YOURS = tr("Only your opponent can accept that")
_ANSWERED_LATE = tr("Your answer came too late: {why}")
_WHY_LATE = {
    "accepted": tr("the request had been accepted"),
    "declined": tr("the request had been declined"),
    "withdrawn": tr("the request had been withdrawn"),
    "lapsed": tr("the game had gone on"),
}


async def ask(tables: Tables, table: Table, request: Request) -> None:
    """A repeat does nothing more. Raises IllegalMove or InputError."""
    if _is_repeat(table, request):
        return
    record, seating, waiting = table.record, table.seating, table.request
    if record is None or request.step != table.step:
        raise Refused(_ASKED_LATE)
    request = _checked(table, record, request)
    if not seating.by_invite and not _ends_the_game(record, request):
        await _grant(tables, table, record, request)
    elif seating.by_invite and waiting and waiting.seat != request.seat:
        if not waiting.kind == request.kind == "rematch":
            raise Refused(_ANSWER_FIRST)
        new_decks = waiting.new_decks or request.new_decks
        await _grant(tables, table, record, request.but(new_decks=new_decks))
    elif waiting is None or waiting != request.but(id=waiting.id):
        number = seating.requests + 1
        seating = _ending(table, "withdrawn")
        await table.reseat(seating.but(request=request.but(id=number), requests=number))


async def answer(tables: Tables, table: Table, seat: int, number: int, *, accept: bool) -> None:
    """A repeat does nothing more. Raises IllegalMove or InputError."""
    request, by_invite = table.request, table.seating.by_invite
    if table.record is None or request is None or request.id != number:
        past = next((it for it in ended(table) if it.id == number), None)
        if past is None or past.outcome != ("accepted" if accept else _no(table, seat, past)):
            raise Refused(_ANSWERED_LATE.fill(why=_WHY_LATE[(past and past.outcome) or "lapsed"]))
    elif not accept:
        await table.reseat(_ending(table, _no(table, seat, request)))
    elif by_invite and seat == request.seat:
        raise Refused(_NOT_YOURS)
    else:
        await _grant(tables, table, table.record, request)


def _no(table: Table, seat: int, request: Request) -> Literal["declined", "withdrawn"]:
    return "declined" if table.seating.by_invite and seat != request.seat else "withdrawn"


def _is_repeat(table: Table, request: Request) -> bool:
    """Whether it was asked before, or has been granted. It holds across a restart."""
    known = [it for it in (*table.seating.earlier, table.seating.request) if it]
    if request.action and any(it.action == request.action for it in known):
        return True
    if request.kind == "rematch":
        return table.seating.rematch is not None
    entry = table.entry_by(request.seat, request.step)
    if request.kind == "take-back":
        return TAKE_BACK in entry
    return ADJUST in entry and entry[ADJUST].items() <= (request.adjustment or {}).items()


def _checked(table: Table, record: Record, request: Request) -> Request:
    """With only what was checked, since it is stored."""
    if request.kind == "rematch":
        if not table.finished:
            raise Refused(_NOT_OVER)
        if table.seating.rematches >= limits.MOST_REMATCHES:
            raise Refused(limits.TOO_MANY_REMATCHES)
        return request.but(adjustment=None)
    entry = record.check(entry_for(request))
    if request.kind == "take-back":
        return request.but(adjustment=None, showed_card=bool(table.take_back_shows(request.seat)))
    if adjust.changes_nothing(record.setup.game, record.state, entry):
        raise Refused(_CHANGES_NOTHING)
    return request.but(adjustment=entry[ADJUST])


def _ends_the_game(record: Record, request: Request) -> bool:
    game, entry = record.setup.game, entry_for(request)
    return request.kind == "adjust" and consequences.ends_the_game(game, record.state, entry)


def _ending(table: Table, outcome: str) -> Seating:
    """The seating with no request waiting. If one was, this is its outcome."""
    over = [*ended(table), *([table.request.but(outcome=outcome)] if table.request else [])]
    kept = [it for seat in (0, 1) for it in [it for it in over if it.seat == seat][-_MOST_KEPT:]]
    return table.seating.but(request=None, earlier=tuple(kept))


async def _grant(tables: Tables, table: Table, record: Record, request: Request) -> None:
    if request.kind != "rematch":
        await table.enter(entry_for(request))
        return
    before = _ending(table, "accepted")
    seating = before.but(earlier=(), requests=0, reinvited=0, note=None)
    seating = seating.but(rematches=before.rematches + 1)
    if request.new_decks and before.by_invite:
        seating, again = seating.with_seat(0, ready=False).with_seat(1, ready=False), None
    elif before.relayed:
        again = None  # both are still ready, so the two devices shuffle at once
    else:
        again = Record(record.setup, secret_seed(), record.decks, record.layouts)
    told = fresh = None
    if table.mailbox:
        keys = Rematch(new_secret(), new_secret(), request.new_decks)
        told = table.mailbox.but(rematch=keys)
        fresh = told.for_rematch(keys.host_key, keys.guest_key)
    rematch, changes = tables.draft(table.cards, seating, again, fresh)
    await table.reseat(before.but(rematch=rematch.links), *changes, mailbox=told)
    tables.in_memory[rematch.id] = rematch
