"""The application's ports on a desktop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View
from fudaba.hosts.http.workers.own_bot import OwnBotsProcess
from fudaba.hosts.http.workers.searches import Thinker

T = TypeVar("T")


class ThreadsAndProcesses:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    async def blocking(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.to_thread(work, *arguments)

    async def search(self, work: Callable[..., T], *arguments: object) -> T:
        return await self._thinker.run(work, *arguments)

    async def search_view(
        self, work: Callable[..., T], referee: AnyReferee, view: View, *more: object
    ) -> T:
        return await self._thinker.on_view(work, referee, view, *more)

    def own_bots(self) -> OwnBotsProcess:
        return OwnBotsProcess()
