"""The menu from which a seat builds an adjustment."""

from typing import TypedDict

from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.messages import Translated
from fudaba.play.adjusting.menu import PlayerAdjustments, menu
from fudaba.play.record import Record


class AdjustMenu(TypedDict):
    """What a seat may adjust by hand, or else why it is `blocked`."""

    players: list[PlayerAdjustments]
    blocked: Translated | None
    step: int


def adjust_menu(record: Record, seat: int) -> AdjustMenu:
    try:
        players, blocked = menu(record.setup.game, record.state, seat), None
    except IllegalMove as error:
        players, blocked = [], error.refusal.text.to_json()
    return {"players": players, "blocked": blocked, "step": len(record.entries)}
