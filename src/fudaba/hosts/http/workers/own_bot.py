"""A user's bot at one table.

It has a process to itself, where it keeps its memory between moves, and where hanging or
crashing costs no other table anything.
"""

import asyncio
from concurrent.futures.process import BrokenProcessPool

from fudaba.core.contract.view import View
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.games import find_game
from fudaba.hosts.inline import InlineOwnBots
from fudaba.hosts.view_pickling import PickledView, pack, unpack
from fudaba.lab.execution.processes import Pool
from fudaba.library.own_bots import BotError
from fudaba.play.record import Setup

PATIENCE = 120  # seconds for one move, which the first shares with loading the bot

_SILENT = tr("The bot {bot} did not move within {n} seconds")
_DIED = tr("The process of the bot {bot} ended")

_in_the_worker = InlineOwnBots()


class OwnBotsProcess:
    def __init__(self) -> None:
        self._pool = Pool(1)

    async def choose(self, bot: str, setup: Setup, view: View, seed: bytes) -> str:
        """Raises BotError."""
        pickled = await asyncio.to_thread(pack, setup.referee, view)
        try:
            thought = self._pool.submit(_choose, bot, setup.game.name, pickled, seed)
            return await asyncio.wait_for(asyncio.wrap_future(thought), PATIENCE)
        except TimeoutError:
            raise BotError([Problem(_SILENT.fill(bot=bot, n=PATIENCE))]) from None
        except BrokenProcessPool:
            raise BotError([Problem(_DIED.fill(bot=bot))]) from None

    def close(self) -> None:
        for worker in self._pool.workers:
            worker.kill()
            worker.join()
        self._pool.shutdown(wait=False)  # the bot's own children could keep it waiting
        del self._pool


def _choose(bot: str, game: str, pickled: PickledView, seed: bytes) -> str:
    referee, view = unpack(pickled)
    return _in_the_worker.move(bot, Setup(find_game(game), referee), view, seed)
