"""A game's inputs. Each is a JSON object, and is stored just as it is.

{"move": "attack 11"}          by the seat to move
{"adjust": {...}, "seat": 0}   a change by hand, which that seat asked for
{"take_back": 0}               back to that seat's last decision
{"concede": 0}
"""

from typing import Any

from fudaba.core.contract.moves import IllegalMove, Refusal
from fudaba.core.text.messages import Text, tr

Entry = dict[str, Any]

MOVE = "move"
ADJUST = "adjust"
TAKE_BACK = "take_back"
CONCEDE = "concede"

_NOT_AN_ENTRY = tr("This is not a move, an adjustment, a take-back or a concession")


def refuse(text: Text) -> IllegalMove:
    return IllegalMove(Refusal("", text))


def kind_of(entry: object) -> str:
    """Raises IllegalMove for what has the shape of no entry."""
    values = entry if isinstance(entry, dict) else {}
    if len(values) == 1:
        if isinstance(values.get(MOVE), str):
            return MOVE
        for kind in (TAKE_BACK, CONCEDE):
            if _is_seat(values.get(kind)):
                return kind
    elif len(values) == 2 and isinstance(values.get(ADJUST), dict) and _is_seat(values.get("seat")):
        return ADJUST
    raise refuse(_NOT_AN_ENTRY)


def _is_seat(value: object) -> bool:
    return type(value) is int and value in (0, 1)
