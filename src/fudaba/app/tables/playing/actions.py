"""Doing what a page asks of its table, as far as its link allows. Call within `changing()`."""

from fudaba.app.errors import Refused
from fudaba.app.tables.inviting import lobby
from fudaba.app.tables.playing import consent
from fudaba.app.tables.playing.page_messages import (
    Answer,
    Ask,
    Bare,
    Name,
    Play,
    Ready,
    Said,
    Unseat,
)
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import Request, Role, read_name
from fudaba.app.tables.table import Table
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.messages import tr
from fudaba.play.entries import CONCEDE, MOVE
from fudaba.play.present import NOT_YOUR_MOVE

_NO_SEAT = tr("Only a player can do that")
_MOVED_LATE = tr("The game had gone on before your move arrived, so it was not played")
_CONCEDED_LATE = tr("The game was over before your concession arrived")
_NOT_DEALT = tr("There is no game to concede yet")
_NOT_HOST = tr("Only the host can do that")


async def act(tables: Tables, table: Table, role: Role, seat: int | None, said: Said) -> None:
    """`seat` is the one that the page plays. Raises IllegalMove or InputError.

    It returns only if the thing is done, now or by an earlier copy of the message.
    """
    match said:
        case Play():
            await _play(table, seat, said)
        case Ask():
            if said.kind == "rematch" and role == "host":
                seat = seat or 0  # it needs none on one device, or with two computers
            wish = said.model_dump(exclude={"type", "id", "seat"})
            request = Request(id=0, action=said.id, seat=_seated(seat), **wish)
            await consent.ask(tables, table, request)
        case Answer():
            await consent.answer(tables, table, _seated(seat), said.request, accept=said.accept)
        case Ready():
            await lobby.confirm(table, _seated(seat), said.version, ready=said.ready)
        case Name():
            await table.reseat(table.seating.with_seat(_seated(seat), name=read_name(said.name)))
        case Bare(type="concede"):
            await _concede(table, _seated(seat))
        case Unseat():
            if role != "host":
                raise Refused(_NOT_HOST)
            await lobby.unseat(table, said.freed)


async def _play(table: Table, seat: int | None, said: Play) -> None:
    if seat is not None and table.entry_by(seat, said.step) == {MOVE: said.move}:
        return
    if table.record is None or said.step != table.step:
        raise Refused(_MOVED_LATE)
    if table.record.state.to_move not in (None, seat) or seat is None:
        raise IllegalMove(NOT_YOUR_MOVE)  # before the move is judged, which would tell of a hand
    await table.enter({MOVE: said.move})


async def _concede(table: Table, seat: int) -> None:
    if table.entry_by(seat, table.step - 1) == {CONCEDE: seat}:
        return
    if table.record is None or table.finished:
        raise Refused(_CONCEDED_LATE if table.finished else _NOT_DEALT)
    await table.enter({CONCEDE: seat})


def _seated(seat: int | None) -> int:
    if seat is None:
        raise Refused(_NO_SEAT)
    return seat
