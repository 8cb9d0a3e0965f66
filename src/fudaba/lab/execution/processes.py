"""Starting child processes, the same way on every system, for the lab and for the server."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.process import BaseProcess
from multiprocessing.synchronize import Barrier

MOST_JOBS = 61  # the limit of a process pool on Windows
SPAWNING = multiprocessing.get_context("spawn")


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


class Pool(ProcessPoolExecutor):
    def __init__(self, size: int) -> None:
        super().__init__(size, SPAWNING, _prepare_worker, (SPAWNING.Barrier(size),))
        others = multiprocessing.active_children()
        # Left to itself a pool starts workers on demand, which races with its noticing a dead one.
        with ctrl_c_held():
            for _ in range(size):
                self.submit(int)
        self.workers: set[BaseProcess] = set(multiprocessing.active_children()) - set(others)


@contextlib.contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A child inherits this, so Ctrl-C cannot trip it while it is still importing."""
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def prepare_child() -> None:
    """Ctrl-C is the parent's to handle, and a child never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _prepare_worker(ready: Barrier) -> None:
    prepare_child()
    ready.wait()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
