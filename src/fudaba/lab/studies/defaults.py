"""Who plays, and for how long, when the user does not say."""

from fudaba import COMPILED
from fudaba.bots import LEVELS, read_bot_name
from fudaba.library.own_bots import is_own_bot

BOT = "normal"
QUICK_BOT = "greedy"  # it may choose candidates, since it is too often wrong to judge them
SECONDS = 270  # of play, which leaves time to start and to draw within five minutes
# Games between two `normal` bots that two cores play in under four minutes (docs/lab.md).
GAMES = 2000 if COMPILED else 96


def affordable(bots: list[str]) -> int | None:
    """How many games these bots have time for. None if no built-in search slows them down."""
    slowest = max(map(_iterations, bots))
    return GAMES * LEVELS[BOT] // slowest if slowest else None


def quick_bots(bots: list[str]) -> list[str]:
    return [QUICK_BOT if _iterations(bot) else bot for bot in bots]


def _iterations(bot: str) -> int:
    return 0 if is_own_bot(bot) else read_bot_name(bot)[1]
