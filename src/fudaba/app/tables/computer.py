"""The computer players at the tables.

One moves only once the host's page has shown the step before, so that a person sees every move,
pausing costs nothing, and a table that nobody looks at stands still.
"""

import asyncio
import logging
from collections.abc import Sequence

from fudaba.app.errors import Refused, in_words, log_fault
from fudaba.app.ports import OwnBots, Work
from fudaba.app.tables.search import LONG_THINKERS, search_move
from fudaba.app.tables.seating import StoredText
from fudaba.app.tables.table import Table
from fudaba.core.contract.chance import derive
from fudaba.core.contract.view import View
from fudaba.core.text.messages import tr
from fudaba.library.own_bots import BotError, is_own_bot
from fudaba.play.entries import CONCEDE, MOVE
from fudaba.play.record import Record, Setup, secret_seed

LONGEST_THOUGHT = 3.0  # seconds; plain Python and slow machines would otherwise keep people waiting
LONGEST_RATED_THOUGHT = 10.0  # a rival's rating holds only for its whole search

_FAILED = tr("The computer could not move")
_NOT_GIVEN = tr("This game needs its bot. Start Fudaba with --bot {bot}")

_log = logging.getLogger(__name__)


class Computers:
    """`own_bots` were named on the command line. A name from anywhere else is never loaded."""

    def __init__(self, work: Work, own_bots: Sequence[str]) -> None:
        self.work = work
        self.own_bots = list(own_bots)
        self._at: dict[Table, _Computer] = {}

    def wake(self, table: Table, shown: int | None = None) -> None:
        """The game has changed, or the host's page has come or has shown a step."""
        if table.seating.kind in ("computer", "watch") and not table.closed:
            if table not in self._at:
                self._at[table] = _Computer(self, table)
            self._at[table].wake(shown)

    def retry(self, table: Table) -> None:
        if table.stuck is not None:
            table.stuck = None
            table.refresh()
        self.wake(table)

    def leave(self, table: Table) -> None:
        if computer := self._at.pop(table, None):
            computer.close()


class _Computer:
    def __init__(self, computers: Computers, table: Table) -> None:
        self._computers = computers
        self._table = table
        self._seed = secret_seed()  # unrelated to the deal's
        self._shown = -1
        self._woken = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._own: OwnBots | None = None

    def wake(self, shown: int | None) -> None:
        if shown == self._table.step:
            self._shown = shown
        self._woken.set()
        if self._table.stuck is None and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run())

    def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._dismiss_own()

    def _dismiss_own(self) -> None:
        if self._own is not None:
            self._own.close()
            self._own = None

    async def _run(self) -> None:
        table = self._table
        try:
            while (record := table.record) and (seat := record.state.to_move) is not None:
                if (bot := table.seating.seats[seat].bot) is None:
                    return
                await self._take_turn(record, seat, bot)
        except Exception as error:  # noqa: BLE001 - whatever it is, the page must hear of it
            if not isinstance(error, Refused):
                log_fault(_FAILED.en, error)
            table.stuck = in_words(error) if isinstance(error, Refused) else _FAILED
            table.refresh()
        self._dismiss_own()

    async def _take_turn(self, record: Record, seat: int, bot: str) -> None:
        table, step = self._table, self._table.step
        view, rated = record.state.view(seat), await table.is_rated()
        seconds = LONGEST_RATED_THOUGHT if rated else LONGEST_THOUGHT
        try:
            move, cut_short = await self._think(record.setup, view, bot, step, seconds)
        except BotError as error:
            await self._give_up(step, seat, error)
            return
        if rated and cut_short:
            await table.note_aid("search-cut-short")
        while table.step == step != self._shown:
            self._woken.clear()
            await self._woken.wait()
        async with table.changing():
            if table.step == step:  # or else a take-back or an adjustment came first
                await table.enter({MOVE: move})
                table.cut_short = cut_short

    async def _think(
        self, setup: Setup, view: View, bot: str, step: int, seconds: float
    ) -> tuple[str, bool]:
        seed = derive(self._seed, str(step))
        if not is_own_bot(bot):
            work = self._computers.work
            search = work.search_view if bot in LONG_THINKERS else work.search_briefly
            return await search(search_move, setup.referee, view, bot, seed, seconds)
        if bot not in self._computers.own_bots:
            raise Refused(_NOT_GIVEN.fill(bot=bot))
        self._own = self._own or self._computers.work.own_bots()
        return await self._own.choose(bot, setup, view, seed), False

    async def _give_up(self, step: int, seat: int, error: BotError) -> None:
        """A faulty bot concedes: its error and its replay show hidden cards, so the game ends."""
        table = self._table
        self._dismiss_own()
        async with table.changing():
            if table.step == step:
                noted = table.seating.but(note=StoredText.of(in_words(error)))
                await table.enter({CONCEDE: seat}, noted)
                _log.error("%s\n%s", error, error.trace)
