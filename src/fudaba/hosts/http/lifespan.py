"""Starting and stopping the application, with its threads and processes."""

import asyncio
import contextlib
import gc
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from starlette.applications import Starlette

from fudaba.app.application import App
from fudaba.app.ports import Ports
from fudaba.app.tables.limits import MOST_CONNECTIONS
from fudaba.hosts.http.threaded_storage import ThreadedStorage
from fudaba.hosts.http.workers.work import ThreadsAndProcesses
from fudaba.hosts.pictures import PillowPictures
from fudaba.library.own_bots import check_bot_name

Lifespan = Callable[[Starlette], contextlib.AbstractAsyncContextManager[None]]

THREADS = 40  # asyncio's own few would all be taken by slow calls, and the tables would wait
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def prepare(data: Path, bots: Sequence[str], more: Mapping[str, object]) -> Lifespan:
    """Takes the data folder. `bots` are the user's own that may play. Raises InputError."""
    for bot in bots:
        check_bot_name(bot)
    storage = ThreadedStorage(data)
    allow_enough_files()

    @contextlib.asynccontextmanager
    async def lifespan(site: Starlette) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        with contextlib.closing(storage), contextlib.closing(ThreadsAndProcesses()) as work:
            ports = Ports(storage, work, PillowPictures())
            async with App(ports, bots, more) as site.state.application:
                _shorten_pauses()
                yield

    return lifespan


def _shorten_pauses() -> None:
    """Every table waits while Python looks through all its objects for garbage."""
    gc.freeze()  # the libraries, which stay
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def allow_enough_files() -> None:
    """A connection is an open file, of which macOS starts a program with only 256."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows has none

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_CONNECTIONS
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
