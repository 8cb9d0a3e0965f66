"""Take-backs, adjustments and rematches, which a friend must agree to. Call within `changing()`."""

from fudaba.core.text import Text
from fudaba.play.entries import ADJUST, TAKE_BACK, Entry
from fudaba.play.record import Record, secret_seed
from fudaba.server.faults import Refused
from fudaba.server.tables import limits
from fudaba.server.tables.room import Tables
from fudaba.server.tables.seating import Request
from fudaba.server.tables.table import Table

_ANSWER_FIRST = Text(
    "Answer your opponent's request first", "先に、相手からの申し出に答えてください"
)
_NOT_OVER = Text("The game is not over yet", "対戦はまだ終わっていません")


def entry_for(request: Request) -> Entry:
    if request.kind == "adjust":
        return {ADJUST: request.adjustment, "seat": request.seat}
    return {TAKE_BACK: request.seat}


async def ask(tables: Tables, table: Table, request: Request) -> None:
    """Raises IllegalMove or InputError."""
    record, seating, waiting = table.record, table.seating, table.request
    if record is None or request.step != table.step or seating.rematch:
        return
    entry: Entry = {}
    if request.kind != "rematch":
        entry = record.check(entry_for(request))
    elif not table.finished:
        raise Refused(_NOT_OVER)
    elif seating.rematches >= limits.MOST_REMATCHES:
        raise Refused(limits.TOO_MANY_REMATCHES)
    request = request.but(adjustment=entry.get(ADJUST))  # only what was checked is stored
    if request.kind == "take-back":
        request = request.but(showed_card=bool(table.take_back_shows(request.seat)))

    if not seating.by_invite:
        await _grant(tables, table, record, request)
    elif waiting and waiting.seat != request.seat:
        if not waiting.kind == request.kind == "rematch":
            raise Refused(_ANSWER_FIRST)
        new_decks = waiting.new_decks or request.new_decks
        await _grant(tables, table, record, request.but(new_decks=new_decks))
    elif waiting is None or waiting != request.but(id=waiting.id):
        number = seating.requests + 1
        await table.reseat(seating.but(request=request.but(id=number), requests=number))


async def answer(tables: Tables, table: Table, seat: int, number: int, *, accept: bool) -> None:
    request = table.request
    if table.record is None or request is None or request.id != number:
        return
    if not accept:
        await table.reseat(table.seating.but(request=None))
        if seat != request.seat:
            for page in table.pages_of(table.seating.role_at(request.seat)):
                page.tell({"type": "declined", "kind": request.kind})
    elif seat != request.seat:
        await _grant(tables, table, table.record, request)


async def _grant(tables: Tables, table: Table, record: Record, request: Request) -> None:
    if request.kind != "rematch":
        await table.enter(entry_for(request))
        return
    before = table.seating
    seating = before.but(request=None, requests=0, reinvited=0, note=None)
    seating = seating.but(rematches=before.rematches + 1)
    if request.new_decks and before.by_invite:
        seating, again = seating.with_seat(0, ready=False).with_seat(1, ready=False), None
    else:
        again = Record(record.setup, secret_seed(), record.decks, record.layouts)
    rematch, changes = tables.draft(table.kit, seating, again)
    await table.reseat(before.but(request=None, rematch=rematch.links), *changes)
    tables.in_memory[rematch.id] = rematch
