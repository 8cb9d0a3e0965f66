"""The menu from which a seat builds an adjustment."""

import zlib
from typing import TypedDict

import msgspec

from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.messages import Translated
from fudaba.play.adjusting.menu import PlayerAdjustments, menu
from fudaba.play.record import Record

_MOST_BYTES = 500_000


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


def packed_menu(record: Record, seat: int) -> bytes:
    """A guest is sent it with every view, in case the host sleeps. It is large and seldom read."""
    return zlib.compress(msgspec.json.encode(adjust_menu(record, seat)))


def unpack_menu(packed: bytes) -> AdjustMenu:
    """Raises ValueError or zlib.error."""
    text = zlib.decompressobj().decompress(packed, _MOST_BYTES)
    return msgspec.json.decode(text, type=AdjustMenu)
