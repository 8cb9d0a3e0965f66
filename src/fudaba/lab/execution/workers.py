"""Where batches are played. These workers need no thread or process."""

import asyncio

from fudaba.lab.execution.batches import Batch, PackedSchedule, play_batch


class Workers:
    """Plays each batch in the caller's thread, whose loop gets a turn between batches."""

    def slots(self) -> int:
        """How many batches to keep under way."""
        return 1

    async def play(self, packed: PackedSchedule, start: int, stop: int) -> Batch:
        await asyncio.sleep(0)
        return play_batch(packed, start, stop)

    def recover(self, error: BaseException) -> None:
        """Get ready to play again the batches that were under way, or else raise."""
        raise error

    def close(self) -> None:
        """Give up whatever is under way."""
