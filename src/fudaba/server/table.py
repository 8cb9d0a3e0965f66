"""One game in progress, and the computer players at it."""

import asyncio
import logging
import secrets
from dataclasses import dataclass

from fudaba.core.cards import Json
from fudaba.core.chance import derive
from fudaba.core.moves import IllegalMove
from fudaba.core.problems import bad_input
from fudaba.files.library import count_text_only
from fudaba.play.present import NOT_YOUR_MOVE
from fudaba.play.record import Record, secret_seed
from fudaba.server.thinker import Thinker

MOST_TABLES = 200
_TOKEN_BYTES = 16

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Seating:
    """A bot's name for each seat, or None for the person. With two bots, the person watches."""

    bots: list[str | None]

    @property
    def person(self) -> int | None:
        return self.bots.index(None) if None in self.bots else None


class Table:
    """`step` counts the moves made. A move names the step that it answers.

    The computer moves only once a page has shown the step before, so that a person sees every
    move, pausing costs nothing, and a table that nobody looks at stands still.
    """

    def __init__(self, record: Record, seating: Seating, order: Json, thinker: Thinker) -> None:
        self.record = record
        self.seating = seating
        self.order = order  # what was asked for, so that the page can ask for the same again
        self.lineup = {
            "decks": [deck.name.to_json() for deck in record.decks],
            "text_only": count_text_only(record.setup, record.decks),
        }
        self.listeners: set[asyncio.Event] = set()
        self.stuck = False  # the computer failed to move; the next page to look retries
        self._thinker = thinker
        self._bot_seed = secret_seed()  # unrelated to the deal's
        self._shown = asyncio.Event()
        self._computer: asyncio.Task[None] | None = None

    @property
    def step(self) -> int:
        return len(self.record.moves)

    def play(self, step: int, move: str) -> None:
        """The person's move. One that answers an earlier step is dropped. Raises IllegalMove."""
        if step != self.step:
            return
        if self.record.state.to_move not in (None, self.seating.person):
            raise IllegalMove(NOT_YOUR_MOVE)
        self._advance(move)
        self.wake_computer()

    def shown(self, step: int) -> None:
        if step == self.step:
            self._shown.set()

    def wake_computer(self) -> None:
        if self._computer is None or self._computer.done():
            self.stuck = False
            self._computer = asyncio.create_task(self._run_computer())

    def close(self) -> None:
        if self._computer is not None:
            self._computer.cancel()

    def _advance(self, move: str) -> None:
        self.record.play(move)
        self._shown.clear()
        self._notify()

    def _notify(self) -> None:
        for listener in self.listeners:
            listener.set()

    async def _run_computer(self) -> None:
        state, referee = self.record.state, self.record.setup.referee
        try:
            while (seat := state.to_move) is not None and (bot := self.seating.bots[seat]):
                seed = derive(self._bot_seed, str(self.step))
                move = await self._thinker.choose(bot, referee, state.view(seat), seed)
                await self._shown.wait()
                self._advance(move)
        except Exception:  # noqa: BLE001 - whatever it is, the page must hear of it
            _log.exception("The computer could not move")
            self.stuck = True
            self._notify()


class Tables:
    """Open tables by their unguessable token. They live as long as the server does."""

    def __init__(self) -> None:
        self._tables: dict[str, Table] = {}  # least recently visited first

    def add(self, table: Table) -> str:
        """Makes room by closing the table left longest. Raises InputError if all are in use."""
        if len(self._tables) >= MOST_TABLES:
            left = next((t for t, other in self._tables.items() if not other.listeners), None)
            if left is None:
                raise bad_input(
                    f"{MOST_TABLES} games are open, which is the limit. Close one first",
                    f"対戦が上限の{MOST_TABLES}件開かれています。どれかを閉じてください",
                )
            self._tables.pop(left).close()
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self._tables[token] = table
        return token

    def visit(self, token: str) -> Table | None:
        table = self._tables.pop(token, None)
        if table is not None:
            self._tables[token] = table
        return table

    def close(self) -> None:
        for table in self._tables.values():
            table.close()
