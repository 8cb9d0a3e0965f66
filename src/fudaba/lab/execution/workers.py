"""Where batches are played: in this process, or in processes of this machine."""

from concurrent.futures import BrokenExecutor, Future

from fudaba.core.text.problems import InputError, bad_input
from fudaba.lab.execution.batches import Batch, Order, play_batch
from fudaba.lab.execution.processes import Pool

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


class Processes(Workers):
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: Pool | None = None
        self._restarts = 0

    def slots(self) -> int:
        return 2 * self._jobs  # each finds its next batch waiting

    def submit(self, order: Order, start: int, stop: int) -> Future[Batch]:
        if self._pool is None:
            self._pool = Pool(self._jobs)
        return self._pool.submit(play_batch, order, start, stop)

    def recover(self, error: BaseException) -> None:
        if not isinstance(error, BrokenExecutor):
            raise error
        self.close()
        self._restarts += 1
        if self._restarts > _RESTARTS:
            raise workers_keep_dying() from None

    def close(self) -> None:
        if self._pool is not None:
            for worker in self._pool.workers:
                worker.kill()  # a slow bot could need minutes to finish its batch
            self._pool.shutdown()
        self._pool = None


def workers_keep_dying() -> InputError:
    return bad_input(
        "The worker processes keep dying. Memory may be short, or a bot may be ending its process"
    )
