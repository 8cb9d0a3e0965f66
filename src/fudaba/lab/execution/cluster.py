"""Batches on a Dask cluster."""

import contextlib
import logging
import time
from typing import Any

from fudaba.core.text.folding import excerpt, tidy
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.lab.execution.batches import OTHER_VERSION, Batch, PackedSchedule, play_batch, version
from fudaba.lab.execution.process_workers import result_of, workers_keep_dying
from fudaba.lab.execution.workers import Workers

PATIENCE = 10  # seconds, for the scheduler to answer and for its first worker to come
_RECOUNT = 5  # seconds between looks at how many workers there are

_UNREACHABLE = tr(
    "Cannot reach a Dask scheduler at {address}. Check the address, and that it runs: {cause}"
)
_NO_WORKERS = tr(
    "The Dask scheduler at {address} has no workers. Start one with: dask worker {address}"
)
_WITHOUT_FUDABA = tr(
    "{who} cannot run Fudaba {ours}. Install this version there, on the same Python: {cause}"
)
_LOST = tr("The Dask cluster at {address} stopped working: {cause}")
_WORKER = tr("The worker at {address}")
_SCHEDULER = tr("The scheduler")


class Cluster(Workers):
    """Raises InputError."""

    def __init__(self, address: str) -> None:
        self._dask, self._address = _import_dask(), excerpt(address)
        if not tidy(address):  # Dask would take it for a wish to start a cluster of its own
            raise bad_input("Give the scheduler's address, such as tcp://HOST:8786")
        try:
            self._client = self._dask.Client(tidy(address), timeout=PATIENCE, set_as_default=False)
        except Exception as error:  # noqa: BLE001 - each way to mistype an address has its own
            raise self._problem(_UNREACHABLE, error) from None
        try:
            self._check()
        except Exception as error:  # noqa: BLE001 - `recover` names it
            self._client.close()
            self.recover(error)
        self._executor = self._client.get_executor(pure=False)
        self._threads, self._counted = 0, -float("inf")

    def _check(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError as error:
            raise self._problem(_NO_WORKERS, error) from None
        answers = self._client.run(version, on_error="return")
        found = {_WORKER.fill(address=address): answer for address, answer in answers.items()}
        problems = [_mismatch(who, it) for who, it in found.items() if it != version()]
        try:
            self._client.run_on_scheduler(version)  # it unpickles every task, but plays none
        except Exception as error:  # noqa: BLE001 - whatever importing raised over there
            problems.append(_mismatch(_SCHEDULER, error))
        if problems:
            raise InputError(problems)

    def slots(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT:
            self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
        return 3 * max(self._threads, 1)  # enough waiting to hide the network's delay

    async def play(self, packed: PackedSchedule, start: int, stop: int) -> Batch:
        return await result_of(self._executor.submit(play_batch, packed, start, stop))

    def recover(self, error: BaseException) -> None:
        # Dask has already given a dead worker's batches to the others.
        if isinstance(error, InputError):
            raise error
        if isinstance(error, self._dask.KilledWorker):
            raise workers_keep_dying() from None
        raise self._problem(_LOST, error) from None

    def close(self) -> None:
        with contextlib.suppress(Exception):  # the scheduler may be gone
            self._executor.shutdown(wait=False)
        self._client.close()

    def _problem(self, text: Text, cause: BaseException) -> InputError:
        return InputError([Problem(text.fill(address=self._address, cause=_in_short(cause)))])


def _import_dask() -> Any:
    try:
        import distributed  # noqa: PLC0415 - an extra, and slow
    except ImportError:
        raise bad_input(
            "Playing on a cluster needs Dask, the extra “cluster”. Install it by running this "
            'in Fudaba\'s folder: pip install ".[cluster]"'
        ) from None
    # It would print tracebacks for a lost scheduler, which gets a message of ours.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    return distributed


def _mismatch(who: Text, answer: object) -> Problem:
    if isinstance(answer, BaseException):
        return Problem(_WITHOUT_FUDABA.fill(who=who, ours=version(), cause=_in_short(answer)))
    return Problem(OTHER_VERSION.fill(who=who, theirs=answer, ours=version()))


def _in_short(error: BaseException) -> str:
    return excerpt(str(error).strip().partition("\n")[0] or type(error).__name__, 200)
