"""Pages at a server's tables, played as a browser would."""

import asyncio
import contextlib
import json
import secrets
import ssl
import threading

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from fudaba.hosts.http import server as run

PATIENCE = 60  # seconds; only so that a fault cannot hang the suite
_NO_CERTIFICATES = ssl.SSLContext(
    ssl.PROTOCOL_TLS_CLIENT
)  # loading them is slow, and HTTP has none


class Page:
    """`heard` is every message as it came, and `latest` the last lobby or update."""

    def __init__(self, socket, token):
        self.socket, self.token, self.heard, self.latest = socket, token, [], {}

    def __getitem__(self, key):
        return self.latest[key]

    def say(self, kind, /, **values):
        self.socket.send(json.dumps({"type": kind, **values}))

    def hear(self):
        self.heard.append(self.socket.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] in ("lobby", "update"):
            self.latest = message
        return message

    def until(self, kind):
        while (message := self.hear())["type"] != kind:
            pass
        return message

    def settle(self):
        """Wait until all that this page said is done. Returns what it was told besides updates."""
        self.say("ping")
        told = iter(self.hear, {"type": "pong"})
        return [message for message in told if message["type"] not in ("lobby", "update")]

    def do(self, kind, /, **values):
        """The reason why it was refused, or None."""
        self.say(kind, **values)
        return next((it["text"]["en"] for it in self.settle() if it["type"] == "refused"), None)

    def ask(self, kind, **values):
        return self.do("ask", step=self["step"], kind=kind, **values)

    def move(self, choice=-1):
        return self.do("move", step=self["step"], move=self["view"]["options"][choice]["move"])

    def until_asked(self):
        """Let the computer move until this seat must decide or the game ends."""
        while not self["view"]["options"] and not self["view"]["result"]:
            self.say("shown", step=self["step"])
            assert not self.until("update")["stuck"] or self["view"]["result"]
        return self

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until("the end")
        return closed.value.rcvd.code


class Site(contextlib.ExitStack):
    """`owner` and `guest` ask under /_api/. Leaving it closes its pages."""

    def __init__(self, address, token):
        super().__init__()
        self.address = address
        options = {"trust_env": False, "timeout": PATIENCE}
        options["verify"] = _NO_CERTIFICATES
        options["base_url"] = f"{address}_api/"
        headers = {"Authorization": f"Bearer {token}"}
        self.owner = self.enter_context(httpx.Client(headers=headers, **options))
        self.guest = self.enter_context(httpx.Client(**options))

    def connect(self, token, **options):
        address = f"ws{self.address.removeprefix('http')}_api/tables/{token}"
        socket = connect(address, proxy=None, **{"max_queue": None, **options})
        return Page(self.enter_context(socket), token)

    def sit(self, token):
        page = self.connect(token)
        assert page.hear()["type"] in ("lobby", "update"), page.heard
        return page

    def open(self, game="dk", **changes):
        return token_in(self.owner.post("tables", json=order(game, **changes)))

    def invite(self, game="dk", **changes):
        asked = {"game": game, "name": "Host", "deck": "starter-1", **changes}
        return self.sit(token_in(self.owner.post("invites", json=asked)))

    def claim(self, invite, claim=None, name="Friend", word=""):
        asked = {"name": name, "word": word, "claim": claim or secrets.token_hex(16)}
        return self.guest.post(f"invites/{invite}/seat", json=asked)

    def choose(self, page, **deck):
        answer = self.guest.post(f"tables/{page.token}/deck", json=deck)
        page.settle()
        return answer

    def friends(self, game="dk", word="", **changes):
        """The two seats of a game that has been dealt."""
        host = self.invite(game, **changes)
        friend = self.sit(token_in(self.claim(host["invite"], word=word)))
        self.choose(friend, deck="starter-2")
        return confirm(host, friend)

    def listed(self, token):
        games = self.owner.get("tables").json()["games"]
        return next((it for it in games if it["token"] == token), None)


def order(game="dk", **changes):
    return {"game": game, "decks": ["starter-1", "starter-2"], "bots": [None, "greedy"], **changes}


def token_in(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()["token"]


def problem_in(answer):
    return answer.status_code, answer.json()["problems"][0]["en"]


def confirm(*pages):
    for page in pages:
        assert page.do("ready", version=page["version"], ready=True) is None
    return settled(*pages)


def settled(*pages):
    for page in pages:
        page.settle()
    return pages


def play(pages, moves=1):
    """Returns the page that moved last, and the other."""
    for _ in range(moves):
        seat = pages[0]["view"]["to_move"]
        assert pages[seat].move() is None
        pages[1 - seat].settle()
    return pages[seat], pages[1 - seat]


@contextlib.contextmanager
def server_in_this_process(data, *bots):
    """On loopback, in a thread, so that a test can reach into it. Gives its app and address."""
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
