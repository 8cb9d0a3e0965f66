"""The work port in a browser. Long searches and the lab run in other workers."""

import asyncio
import itertools
import pickle
from collections.abc import Awaitable, Callable
from typing import Any, NoReturn, TypeVar

from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View
from fudaba.hosts.browser.javascript import Buffer, OtherWorkers
from fudaba.hosts.browser.storage import BrowserStorage
from fudaba.hosts.browser.tasks import outcome_of, pack_task
from fudaba.hosts.view_pickling import call_on_view, pack

T = TypeVar("T")

_RUNS = itertools.count()
_SENDING = 0.01  # seconds, in which the step before a search is sent to the page


class BrowserWork:
    def __init__(self, storage: BrowserStorage, others: OtherWorkers) -> None:
        self._storage, self._others = storage, others

    async def blocking(self, work: Callable[..., T], *arguments: object) -> T:
        return await self._storage.step(work, *arguments)

    async def search(self, work: Callable[..., T], *arguments: object) -> T:
        task = pack_task(work, *arguments)
        found: T = await outcome_of(lambda: self._others.search(task), tries=2)
        return found

    async def search_view(
        self, work: Callable[..., T], referee: AnyReferee, view: View, *more: object
    ) -> T:
        return await self.search(call_on_view, work, pack(referee, view), *more)

    async def search_briefly(
        self, work: Callable[..., T], referee: AnyReferee, view: View, *more: object
    ) -> T:
        """Here, since another worker's Python would take a third of the tab's memory."""
        await asyncio.sleep(_SENDING)
        return work(referee, view, *more)

    async def background(
        self, work: Callable[..., Awaitable[T]], listen: Callable[[Any], bool], *arguments: object
    ) -> T:
        number, task = next(_RUNS), pack_task(work, *arguments)

        def tell(progress: Buffer) -> bool:
            return listen(pickle.loads(progress.to_bytes()))

        try:
            result: T = await outcome_of(lambda: self._others.background(number, task, tell))
        finally:
            self._others.cancel(number)
        return result

    def own_bots(self) -> NoReturn:
        raise TypeError("a user's bot is named on the command line, and a browser has none")
