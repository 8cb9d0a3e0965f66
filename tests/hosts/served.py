"""The application through a real server on loopback, called as its page calls it."""

import asyncio
import contextlib
import ssl
import threading

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from fudaba.app.errors import Refused
from fudaba.core.text.messages import Text
from fudaba.hosts.http import server as run
from tests.app.site import PATIENCE, Client, Ended, Page, as_json

_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading them is slow


class SocketPage(Page):
    """Its `ending` is the socket's close code."""

    def hear(self):
        try:
            return super().hear()
        except ConnectionClosed as closed:
            raise Ended(closed.rcvd.code) from None


class Served(Client):
    """`http` asks for any address of the server, as a stranger."""

    def __init__(self, address, token):
        super().__init__()
        self.address, self.token = address, token
        self.owner_headers = {"Authorization": f"Bearer {token}"}
        options = {"trust_env": False, "timeout": PATIENCE, "verify": _NO_CERTIFICATES}
        self.http = self.enter_context(httpx.Client(base_url=address, **options))

    def call(self, caller, method, /, **request):
        headers = {"Fudaba-Link": caller.link} | (self.owner_headers if caller.is_owner else {})
        answer = self.http.post(f"_api/call/{method}", content=as_json(request), headers=headers)
        if answer.is_error:
            raise Refused(Text(**answer.json()["problems"][0]), answer.status_code)
        return answer.json()

    def connect(self, token, **options):
        address = f"ws{self.address.removeprefix('http')}_api/tables/{token}"
        socket = connect(address, proxy=None, **{"max_queue": None, **options})
        return SocketPage(self.enter_context(socket), token)


@contextlib.contextmanager
def server_in_this_process(data, *bots):
    """In a thread, so that a test can reach into it. Gives its Starlette site and address."""
    ready, addresses = threading.Event(), []

    def started(address, _):
        server.config.app.state.loop = asyncio.get_running_loop()
        addresses.append(address)
        ready.set()

    with run._listen("127.0.0.1", 0) as listener:
        asked = run.Serving("127.0.0.1", 0, data, bots=bots)
        server = run._Server(asked, listener, started)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            assert ready.wait(PATIENCE)
            yield server.config.app, addresses[0].partition("#")[0]
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
