"""What a search or lab worker does. Tasks and their outcomes travel as pickles."""

import pickle
from collections.abc import Awaitable, Callable
from typing import Any

from fudaba.core.text.problems import InputError, bad_input
from fudaba.hosts.browser.javascript import Buffer


def pack_task(work: Callable[..., object], *arguments: object) -> bytes:
    return pickle.dumps((work, arguments))


def run_task(task: Buffer) -> bytes:
    work, arguments = pickle.loads(task.to_bytes())
    try:
        return pickle.dumps(work(*arguments))
    except Exception as error:  # noqa: BLE001 - `outcome_of` raises it again
        return pickle.dumps(error)


async def outcome_of(send: Callable[[], Awaitable[Buffer]], tries: int = 1) -> Any:
    """Raises what the task raised, or InputError if each worker that tried it died."""
    for _ in range(tries):
        if packed := (await send()).to_bytes():
            if isinstance(outcome := pickle.loads(packed), Exception):
                raise outcome
            return outcome
    raise _stopped()


def _stopped() -> InputError:
    return bad_input(
        "The browser could not keep the computer thinking. Memory may be short, or a download "
        "may have failed. Close other tabs, then try again"
    )
