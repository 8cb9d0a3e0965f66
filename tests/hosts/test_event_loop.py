"""asyncio's own Windows loop, run anywhere on a stand-in for its completion port."""

import asyncio
import errno
import gc
import select
import socket
import struct
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest

from fudaba.hosts.http.network import event_loop
from tests.app.site import PATIENCE
from tests.hosts.served import server_in_this_process


class Proactor:
    """Like IocpProactor, it fails the accepting of a connection that has been reset."""

    def __init__(self):
        self.waiting = {}
        self.resets = 0

    def set_loop(self, loop):
        self.loop = loop

    def when_readable(self, source, work):
        future = self.loop.create_future()
        self.waiting[future] = source, work
        return future

    def recv(self, source, size):
        return self.when_readable(source, lambda: source.recv(size))

    def recv_into(self, source, buffer):
        return self.when_readable(source, lambda: source.recv_into(buffer))

    def send(self, target, data):
        future = self.loop.create_future()
        future.set_result(target.send(data))
        return future

    def accept(self, listener):
        def finish():
            connection, address = listener.accept()
            try:
                connection.recv(1, socket.MSG_PEEK)  # so that the reset always comes in time
            except ConnectionResetError:
                connection.close()
                self.resets += 1
                raise OSError(errno.EINVAL, "The network name is no longer available") from None
            return connection, address

        async def accept_coro():
            await future

        future = self.when_readable(listener, finish)
        self.loop.create_task(accept_coro())
        return future

    def select(self, timeout):
        self.waiting = {it: job for it, job in self.waiting.items() if not it.done()}
        ready = select.select([source for source, _ in self.waiting.values()], [], [], timeout)[0]
        for future, (source, work) in self.waiting.items():
            if source in ready:
                try:
                    future.set_result(work())
                except OSError as error:
                    future.set_exception(error)
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


class WindowsLoop(BaseProactorEventLoop):
    def run_forever(self):
        self.call_soon(self._loop_self_reading)
        super().run_forever()


@pytest.fixture
def proactor(monkeypatch):
    proactor = Proactor()
    monkeypatch.setattr(event_loop, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "IocpProactor", lambda: proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", WindowsLoop, raising=False)
    return proactor


def reset(address):
    with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


@pytest.mark.slow
def test_the_server_goes_on_accepting_after_resets(tmp_path, proactor, caplog):
    with server_in_this_process(tmp_path) as (_, address):
        for _ in range(2):
            for _ in range(3):
                reset(address)
            assert httpx.get(f"{address}healthz", timeout=PATIENCE).status_code == 200
    gc.collect()
    assert (proactor.resets, caplog.records) == (6, [])


@pytest.mark.slow
def test_asyncio_alone_stops_accepting(tmp_path, proactor, monkeypatch, caplog):
    """Once this fails on every supported Python, `_until_accepted` can go."""
    monkeypatch.setattr(event_loop, "_until_accepted", lambda accept: accept)
    with server_in_this_process(tmp_path) as (_, address):
        reset(address)
        with pytest.raises(httpx.TransportError):
            httpx.get(f"{address}healthz", timeout=PATIENCE)
    assert "Accept failed on a socket" in caplog.text


def test_only_a_reset_while_closing_goes_unreported(caplog):
    def _call_connection_lost(error):  # as Windows's event loop names it
        raise error

    def other_work():
        raise ConnectionResetError("elsewhere")

    async def fail():
        loop = asyncio.get_running_loop()
        loop.call_soon(_call_connection_lost, ConnectionResetError("hung up"))
        loop.call_soon(_call_connection_lost, ValueError("a fault"))
        loop.call_soon(other_work)
        await asyncio.sleep(0)

    with asyncio.Runner(loop_factory=event_loop.new_event_loop) as runner:
        runner.run(fail())
    assert [str(it.exc_info[1]) for it in caplog.records] == ["a fault", "elsewhere"]
