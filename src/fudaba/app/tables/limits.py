"""How much the tables take. The manual's page on hosting states each of these."""

import time

from fudaba.app.errors import Refused
from fudaba.core.text.messages import tr

MOST_UNFINISHED = 2000  # tables
MOST_REMATCHES = 100  # in a row, since a guest may ask for one
MOST_CONNECTIONS = 2000
MOST_PER_SEAT = 8
MOST_SPECTATORS = 50  # at one table
LONGEST_NAME = 30

# Each link has an allowance, from which each call and message spends what it declares.
PER_SECOND = 20
AT_ONCE = 400

_TOO_FAST = tr("That was too much at once. Wait a few seconds")
TOO_MANY_TABLES = tr(
    "{most_unfinished:,} games are unfinished, which is the limit. The host can delete some",
    most_unfinished=MOST_UNFINISHED,
)
TOO_MANY_REMATCHES = tr(
    "That was the last of {most_rematches} rematches in a row. The host can start a new game",
    most_rematches=MOST_REMATCHES,
)
TOO_MANY_CONNECTIONS = tr(
    "The host has {most_connections:,} connections, which is the limit. Try again later",
    most_connections=MOST_CONNECTIONS,
)
TOO_MANY_PAGES = tr("This link is open in {most} pages, which is the limit")


class Allowance:
    """A bucket that refills at a steady rate."""

    def __init__(self) -> None:
        self._left = float(AT_ONCE)
        self._when = time.monotonic()

    def spend(self, cost: float = 1) -> None:
        """Raises Refused, and then spends nothing."""
        now = time.monotonic()
        self._left = min(AT_ONCE, self._left + (now - self._when) * PER_SECOND)
        self._when = now
        if self._left < cost:
            raise Refused(_TOO_FAST, 429)
        self._left -= cost

    def charge(self, cost: float) -> None:
        """For work that is already done. It may leave a debt."""
        self._left -= cost
