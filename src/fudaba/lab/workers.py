"""Where batches are played: in this process, or in processes of this machine."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.process import BaseProcess
from multiprocessing.synchronize import Barrier

from fudaba.core.problems import InputError, bad_input
from fudaba.lab.batches import Batch, Order, play_batch

_MOST_JOBS = 61  # the limit of a process pool on Windows
_RESTARTS = 2


class Workers:
    """Plays each batch at once, in this process. That suits only bots that answer at once."""

    def slots(self) -> int:
        """How many batches to keep under way."""
        return 1

    def submit(self, order: Order, start: int, stop: int) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(order, start, stop))
        return future

    def recover(self, error: BaseException) -> None:
        """Get ready to play again the batches that were under way, or else raise."""
        raise error

    def close(self) -> None:
        """Give up whatever is under way."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_JOBS)


class Processes(Workers):
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: ProcessPoolExecutor | None = None
        self._children: set[BaseProcess] = set()
        self._restarts = 0

    def slots(self) -> int:
        return 2 * self._jobs  # each finds its next batch waiting

    def submit(self, order: Order, start: int, stop: int) -> Future[Batch]:
        if self._pool is None:
            spawning = multiprocessing.get_context("spawn")
            ready, others = spawning.Barrier(self._jobs), multiprocessing.active_children()
            self._pool = ProcessPoolExecutor(self._jobs, spawning, _prepare_worker, (ready,))
            # The pool starts a worker for each task that finds none idle: so all of them, here.
            with ctrl_c_held():
                for _ in range(self._jobs):
                    self._pool.submit(int)
            self._children = set(multiprocessing.active_children()) - set(others)
        return self._pool.submit(play_batch, order, start, stop)

    def recover(self, error: BaseException) -> None:
        if not isinstance(error, BrokenExecutor):
            raise error
        self.close()
        self._restarts += 1
        if self._restarts > _RESTARTS:
            raise workers_keep_dying() from None

    def close(self) -> None:
        for child in self._children:
            child.kill()  # a slow bot could need minutes to finish its batch
        if self._pool is not None:
            self._pool.shutdown()
        self._pool, self._children = None, set()


def workers_keep_dying() -> InputError:
    return bad_input(
        "The worker processes keep dying. Memory may be short, or a bot may be ending its process",
        "ワーカーのプロセスが繰り返し終了しました。"
        "メモリー不足か、ボットがプロセスを終了させている可能性があります",
    )


@contextlib.contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C cannot trip it while it is still importing."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker(ready: Barrier) -> None:
    prepare_child()
    ready.wait()


def prepare_child() -> None:
    """Ctrl-C is the parent's to handle, and a child never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
