"""What a seat may adjust by hand. The adjustment itself is asked for over the table's socket."""

from fastapi import APIRouter

from fudaba.app.tables.links import AtTable
from fudaba.core.cards.card import Json
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.problems import bad_input
from fudaba.play.adjust import menu
from fudaba.play.present import faces_in

router = APIRouter(prefix="/_api/tables")


@router.get("/{token}/adjustable")
async def adjustable(table: AtTable, seat: int) -> Json:
    record = table.record
    if seat not in table.seats or record is None:
        raise bad_input("Only a player can adjust the game, from their own seat")
    shown: Json
    try:
        shown = {"players": menu(record.setup.game, record.state, seat), "blocked": None}
    except IllegalMove as error:
        shown = {"players": [], "blocked": error.refusal.text.to_json()}
    return {**shown, "step": len(record.entries), "faces": faces_in(record.setup, shown, set())}
