"""The lab's work for the page, in processes of low priority so that it slows no game.

Even a study's own bookkeeping and plots stay out of the server, where they would hold the GIL.
"""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from fudaba.core.text.problems import InputError, bad_input
from fudaba.lab.execution.process_workers import Processes
from fudaba.lab.execution.processes import SPAWNING, cores, ctrl_c_held, prepare_child

T = TypeVar("T")

_NICENESS = 15
_IDLE_PRIORITY_CLASS = 0x40
_GRACE = 2  # seconds for a process to end its own workers
_LOOK_EVERY = 0.1  # seconds

Pipe = Any  # its class differs on Windows


async def run_at_low_priority(
    work: Callable[..., Awaitable[T]], listen: Callable[[Any], bool], *arguments: object
) -> T:
    """The work port's `background`. Once cancelled, it returns when its processes are gone."""
    loop, cancelled = asyncio.get_running_loop(), threading.Event()

    async def on_the_loop(progress: object) -> bool:
        return listen(progress)

    def follow() -> Any:
        pipe, theirs = SPAWNING.Pipe()
        process = SPAWNING.Process(target=_run, args=(theirs, work, arguments))
        with theirs, ctrl_c_held():
            process.start()
        try:
            while not cancelled.is_set():
                if pipe.poll(_LOOK_EVERY):
                    is_result, message = pipe.recv()
                    if is_result:
                        return message
                    pipe.send(asyncio.run_coroutine_threadsafe(on_the_loop(message), loop).result())
        finally:
            pipe.close()  # which tells the process to leave
            process.join(_GRACE)
            process.kill()
            process.join()

    following = asyncio.ensure_future(asyncio.to_thread(follow))
    try:
        result: T | InputError = await asyncio.shield(following)
    except (EOFError, OSError):
        raise bad_input("The lab's process ended unexpectedly. Memory may be short") from None
    finally:
        cancelled.set()
        await asyncio.gather(following, return_exceptions=True)
    if isinstance(result, InputError):
        raise result
    return result


def _run(pipe: Pipe, work: Callable[..., Any], arguments: tuple[object, ...]) -> None:
    def tell(progress: object) -> bool:
        pipe.send((False, progress))
        return bool(pipe.recv())

    _lower_priority()
    prepare_child()
    with (
        contextlib.suppress(EOFError, ConnectionError),
        contextlib.closing(Processes(cores())) as workers,
    ):
        try:
            result = asyncio.run(work(workers, tell, *arguments))
        except InputError as error:
            result = error
        pipe.send((True, result))


def _lower_priority() -> None:
    """The workers inherit it."""
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _IDLE_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
