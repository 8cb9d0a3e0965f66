"""The computer's search. A worker process imports this alone, and so stays small."""

import time

from fudaba.bots import RIVALS, make_bot
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View

LONG_THINKERS = {"hard", RIVALS[-1]}  # the others search for under a tenth as long


def search_move(
    referee: AnyReferee, view: View, bot: str, seed: bytes, seconds: float
) -> tuple[str, bool]:
    """The text of the bot's move, and whether the time cap cut its search short."""
    deadline = time.monotonic() + seconds
    player = make_bot(bot, referee, seed, lambda: time.monotonic() > deadline)
    return str(player.choose(view)), player.cut_short
