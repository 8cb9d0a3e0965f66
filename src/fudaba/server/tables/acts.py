"""Doing what a page asks of its table, as far as its link allows. Call within `changing()`."""

from fudaba.core.moves import IllegalMove
from fudaba.core.text import Text
from fudaba.play.entries import CONCEDE, MOVE
from fudaba.play.present import NOT_YOUR_MOVE
from fudaba.server.faults import Refused
from fudaba.server.tables import consent, lobby
from fudaba.server.tables.room import Tables
from fudaba.server.tables.said import Answer, Ask, Bare, Name, Play, Ready, Said
from fudaba.server.tables.seating import Request, Role, read_name
from fudaba.server.tables.table import Table

_NO_SEAT = Text("Only a player can do that", "この操作ができるのは対戦者だけです")
_NOT_HOST = Text("Only the host can do that", "この操作ができるのはホストだけです")


async def act(tables: Tables, table: Table, role: Role, seat: int | None, said: Said) -> None:
    """`seat` is the one that the page plays just now. Raises IllegalMove or InputError."""
    match said:
        case Play():
            await _play(table, seat, said)
        case Ask():
            if said.kind == "rematch" and role == "host":
                seat = seat or 0  # it needs none on one device, or with two computers
            wish = said.model_dump(exclude={"type"})
            await consent.ask(tables, table, Request(id=0, seat=_seated(seat), **wish))
        case Answer():
            await consent.answer(tables, table, _seated(seat), said.request, accept=said.accept)
        case Ready():
            await lobby.confirm(table, _seated(seat), said.version, ready=said.ready)
        case Name():
            await table.reseat(table.seating.with_seat(_seated(seat), name=read_name(said.name)))
        case Bare(type="concede") if table.record and not table.finished:
            await table.enter({CONCEDE: _seated(seat)})
        case Bare(type="unseat"):
            if role != "host":
                raise Refused(_NOT_HOST)
            await lobby.unseat(table)


async def _play(table: Table, seat: int | None, said: Play) -> None:
    if table.record is None or said.step != table.step:
        return
    if table.record.state.to_move not in (None, seat) or seat is None:
        raise IllegalMove(NOT_YOUR_MOVE)  # before the move is judged, which would tell of a hand
    await table.enter({MOVE: said.move})


def _seated(seat: int | None) -> int:
    if seat is None:
        raise Refused(_NO_SEAT)
    return seat
