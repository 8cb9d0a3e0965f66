"""Real Nostr relays on loopback, for the tests and the benchmark. They can be made to misbehave.

Each is nostr-sdk's relay behind a front that notes, delays, drops and limits what passes.
"""

import asyncio
import contextlib
import json
import socket
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, NamedTuple, TypeVar

from nostr_sdk import LocalRelayBuilder, RateLimit
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

T = TypeVar("T")

LARGEST_EVENT = 65_536  # bytes, as strfry has it by default
_LOOPBACK = "127.0.0.1"


class Passed(NamedTuple):
    event: dict[str, Any]
    size: int
    at: float


class Relay:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.delay = 0.0  # seconds, each way
        self.per_minute: int | None = None  # from all clients together, as from one home
        self.drops: Callable[[dict[str, Any]], bool] = lambda _: False  # though it says "OK"
        self.taken: list[Passed] = []
        self.refused: list[Passed] = []
        self.connections = 0
        self.port = 0
        self._loop = loop
        self._front: Server | None = None
        self.start()

    @property
    def address(self) -> str:
        return f"ws://{_LOOPBACK}:{self.port}"

    def start(self) -> None:
        """With nothing stored, at the same address as before."""
        self._run(self._start())

    def stop(self) -> None:
        self._run(self._stop())

    def forget(self) -> None:
        self.stop()
        self.start()

    def push(self, event: dict[str, Any]) -> None:
        """To every subscription, whatever it asked for, as a faulty relay could."""
        self._run(self._push(event))

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self) -> None:
        with socket.create_server((_LOOPBACK, 0)) as spare:
            self._behind = spare.getsockname()[1]
        unlimited = RateLimit(max_reqs=100, notes_per_minute=100_000)
        builder = LocalRelayBuilder().addr(_LOOPBACK).port(self._behind).rate_limit(unlimited)
        self._relay = builder.build()
        await self._relay.run()
        self._subscriptions: set[tuple[ServerConnection, str]] = set()
        self._front = await serve(self._serve, _LOOPBACK, self.port, compression=None)
        self.port = next(iter(self._front.sockets)).getsockname()[1]

    async def _stop(self) -> None:
        if front := self._front:
            self._front = None
            for client in front.connections:
                client.transport.abort()
            front.close()
            await front.wait_closed()
            self._relay.shutdown()

    async def _push(self, event: dict[str, Any]) -> None:
        for client, name in list(self._subscriptions):
            with contextlib.suppress(ConnectionClosed):
                await client.send(json.dumps(["EVENT", name, event], separators=(",", ":")))

    async def _serve(self, client: ServerConnection) -> None:
        self.connections += 1
        async with connect(f"ws://{_LOOPBACK}:{self._behind}", proxy=None) as relay:
            answering = asyncio.create_task(self._pass_back(relay, client))
            with contextlib.suppress(ConnectionClosed):
                async for text in client:
                    answer = self._own_answer(client, str(text))
                    if answer:
                        self._later(client, json.dumps(answer), 2)
                    else:
                        self._later(relay, str(text))
            await asyncio.sleep(2 * self.delay)  # what was sent before closing still arrives
            answering.cancel()

    async def _pass_back(self, relay: ClientConnection, client: ServerConnection) -> None:
        with contextlib.suppress(ConnectionClosed):
            async for text in relay:
                self._later(client, str(text))

    def _later(self, end: ClientConnection | ServerConnection, text: str, ways: int = 1) -> None:
        async def send() -> None:
            with contextlib.suppress(ConnectionClosed):
                await end.send(text)

        self._loop.call_later(ways * self.delay, lambda: self._loop.create_task(send()))

    def _own_answer(self, client: ServerConnection, text: str) -> list[object] | None:
        """None for what the real relay is to answer."""
        kind, subject, *_ = json.loads(text)
        if kind == "REQ":
            self._subscriptions.add((client, subject))
        if kind != "EVENT":
            return None
        passed, refusal = Passed(subject, len(text.encode()), time.monotonic()), ""
        lately = sum(passed.at - it.at < 60 for it in self.taken)
        if passed.size > LARGEST_EVENT:
            refusal = "invalid: event too large"
        elif self.per_minute is not None and lately >= self.per_minute:
            refusal = "rate-limited: slow down"
        (self.refused if refusal else self.taken).append(passed)
        answered = refusal or self.drops(subject)
        return ["OK", subject["id"], not refusal, refusal] if answered else None


@contextlib.contextmanager
def running_relays(count: int) -> Iterator[list[Relay]]:
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    with contextlib.ExitStack() as running:
        running.callback(loop.close)
        running.callback(thread.join)
        running.callback(loop.call_soon_threadsafe, loop.stop)
        relays = [Relay(loop) for _ in range(count)]
        for relay in relays:
            running.callback(relay.stop)
        yield relays


def as_site_list(relays: list[Relay]) -> bytes:
    """What a test's relays.json holds, in place of the public ones."""
    return json.dumps([relay.address for relay in relays]).encode()
