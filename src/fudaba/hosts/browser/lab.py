"""A lab run in a worker of its own, since even its bookkeeping would hold up the tables."""

import pickle

from fudaba.hosts.browser.javascript import Buffer, LabRun
from fudaba.hosts.browser.tasks import outcome_of, pack_task
from fudaba.lab.execution.batches import Batch, PackedSchedule, play_batch
from fudaba.lab.execution.workers import Workers

_TRIES = 3


class BrowserWorkers(Workers):
    def __init__(self, run: LabRun) -> None:
        self._run = run

    def slots(self) -> int:
        return 2 * self._run.workers  # each finds its next batch waiting

    async def play(self, packed: PackedSchedule, start: int, stop: int) -> Batch:
        task = pack_task(play_batch, packed, start, stop)
        batch: Batch = await outcome_of(lambda: self._run.play(task), _TRIES)
        return batch


async def run_background(task: Buffer, run: LabRun) -> bytes:
    work, arguments = pickle.loads(task.to_bytes())
    try:
        result = await work(BrowserWorkers(run), lambda it: run.tell(pickle.dumps(it)), *arguments)
    except Exception as error:  # noqa: BLE001 - `outcome_of` raises it again
        result = error
    return pickle.dumps(result)
