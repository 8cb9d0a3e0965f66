"""Doing what a page asks of its table, as far as its link allows. Call within `changing()`."""

from fudaba.app.errors import Refused
from fudaba.app.tables.inviting import lobby
from fudaba.app.tables.playing import consent, from_page
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import Request, read_name
from fudaba.app.tables.table import Table
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.messages import tr
from fudaba.play.entries import CONCEDE, MOVE
from fudaba.play.present import NOT_YOUR_MOVE
from fudaba.storage.games.queries import Role

NO_SEAT = tr("Only a player can do that")
_MOVED_LATE = tr("The game had gone on before your move arrived, so it was not played")
_CONCEDED_LATE = tr("The game was over before your concession arrived")
_NOT_DEALT = tr("There is no game to concede yet")


async def act(
    tables: Tables, table: Table, role: Role, seat: int | None, action: from_page.Action
) -> None:
    """`seat` is the one that the page plays. Raises IllegalMove or InputError.

    It returns only if the thing is done, now or by an earlier copy of the message.
    """
    match action:
        case from_page.MakeMove():
            await _play(table, seat, action)
        case from_page.MakeRequest():
            if action.kind == "rematch" and role == "host":
                seat = seat or 0  # it needs none on one device, or with two computers
            request = Request(0, action.step, _seated(seat), action.kind, action=action.id)
            request = request.but(adjustment=action.adjustment, new_decks=action.new_decks)
            await consent.ask(tables, table, request)
        case from_page.AnswerRequest():
            await consent.answer(tables, table, _seated(seat), action.request, accept=action.accept)
        case from_page.SetReady():
            await lobby.confirm(table, _seated(seat), action.version, ready=action.ready)
        case from_page.SetName():
            await table.reseat(table.seating.with_seat(_seated(seat), name=read_name(action.name)))
        case from_page.Concede():
            await _concede(table, _seated(seat))
        case from_page.FreeSeat():
            await lobby.unseat(table, action.freed)


async def _play(table: Table, seat: int | None, action: from_page.MakeMove) -> None:
    if seat is not None and table.entry_by(seat, action.step) == {MOVE: action.move}:
        return
    if table.record is None or action.step != table.step:
        raise Refused(_MOVED_LATE)
    if table.record.state.to_move not in (None, seat) or seat is None:
        raise IllegalMove(NOT_YOUR_MOVE)  # before the move is judged, which would tell of a hand
    await table.enter({MOVE: action.move})


async def _concede(table: Table, seat: int) -> None:
    if table.entry_by(seat, table.step - 1) == {CONCEDE: seat}:
        return
    if table.record is None or table.finished:
        raise Refused(_CONCEDED_LATE if table.finished else _NOT_DEALT)
    await table.enter({CONCEDE: seat})


def _seated(seat: int | None) -> int:
    if seat is None:
        raise Refused(NO_SEAT)
    return seat
