"""Writing many files."""

from collections.abc import Callable, Sequence

from fudaba.app.ports import Work

_AT_ONCE = 20  # a browser holds all that one piece of work writes in memory


async def in_batches(work: Work, steps: Sequence[Callable[[], object]]) -> None:
    for first in range(0, len(steps), _AT_ONCE):
        await work.blocking(_run, steps[first : first + _AT_ONCE])


def _run(steps: Sequence[Callable[[], object]]) -> None:
    for step in steps:
        step()
