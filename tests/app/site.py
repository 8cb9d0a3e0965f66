"""The application in this thread, called as its page would call it."""

import asyncio
import base64
import contextlib
import functools
import json
import secrets
import sqlite3

import pytest

from fudaba.app.access import Caller
from fudaba.app.errors import Refused
from fudaba.app.messages import encode
from fudaba.core.text.problems import InputError
from fudaba.hosts.inline import inline_app
from fudaba.storage.games.database import NAME

PATIENCE = 60  # seconds; only so that a fault cannot hang the suite


class Ended(Exception):  # noqa: N818
    """A table's connection has, for this reason."""


class Page:
    """`heard` is every message as it came, and `latest` the last lobby or update."""

    def __init__(self, connection, token):
        self.connection, self.token, self.heard, self.latest = connection, token, [], {}

    def __getitem__(self, key):
        return self.latest[key]

    def say(self, kind, /, **values):
        self.connection.send(json.dumps({"type": kind, **values}))

    def hear(self):
        self.heard.append(self.connection.recv(PATIENCE))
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

    def ending(self):
        with pytest.raises(Ended) as ended:
            self.until("the end")
        return ended.value.args[0]

    def close(self):
        self.connection.close()


class Client(contextlib.ExitStack):
    """What tests do alike through any transport. Leaving it closes its pages."""

    def __init__(self):
        super().__init__()
        self.owner = functools.partial(self.call, Caller(is_owner=True))
        self.anyone = functools.partial(self.call, Caller())

    def holder(self, token):
        return functools.partial(self.call, Caller(link=token))

    def sit(self, token):
        page = self.connect(token)
        assert page.hear()["type"] in ("lobby", "update"), page.heard
        return page

    def open(self, game="dk", **changes):
        return self.owner("tables.open", **new_game(game, **changes))["token"]

    def invite(self, game="dk", **changes):
        asked = {"game": game, "name": "Host", "deck": "starter-1", **changes}
        return self.sit(self.owner("invites.create", **asked)["token"])

    def claim(self, invite, claim=None, name="Friend", word=""):
        asked = {"name": name, "word": word, "claim": claim or secrets.token_hex(16)}
        return self.holder(invite)("invites.take_seat", **asked)["token"]

    def look(self, token):
        return self.holder(token)("invites.look")

    def choose(self, page, **deck):
        self.holder(page.token)("invites.choose_deck", **deck)
        page.settle()

    def friends(self, game="dk", word="", **changes):
        """The two seats of a game that has been dealt."""
        host = self.invite(game, **changes)
        friend = self.sit(self.claim(host["invite"], word=word))
        self.choose(friend, deck="starter-2")
        return confirm(host, friend)

    def listed(self, token):
        return next((it for it in self.owner("tables.list")["games"] if it["token"] == token), None)

    def saved(self, token):
        """The text of the saved game."""
        return content_of(self.holder(token)("tables.download")).decode()

    def sql(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.data / NAME)) as database, database:
            return database.execute(statement, values).fetchall()


class Site(Client):
    """The event loop runs only while a test waits for something."""

    def __init__(self, data, own_bots=(), more=None):
        super().__init__()
        self.data = data
        self._loop = self.enter_context(asyncio.Runner()).get_loop()
        running = inline_app(data, own_bots, more)
        self.app = self.run(running.__aenter__())
        self.callback(lambda: self.run(running.__aexit__(None, None, None)))
        self.tables, self.ports = self.app.registry, self.app.ports

    def run(self, awaitable):
        return self._loop.run_until_complete(asyncio.wait_for(awaitable, PATIENCE))

    async def calling(self, caller, method, /, **request):
        return json.loads(encode(await self.app.call(method, caller, as_json(request))))

    def call(self, caller, method, /, **request):
        """The answer, as JSON carries it. Raises InputError."""
        return self.run(self.calling(caller, method, **request))

    def race(self, token, method, requests):
        """Each answer or error, of calls that a link's holders make all at once."""

        async def together():
            calls = [self.calling(Caller(link=token), method, **it) for it in requests]
            return await asyncio.gather(*calls, return_exceptions=True)

        return self.run(together())

    def connect(self, token):
        return Page(self.enter_context(contextlib.closing(_Wire(self, token))), token)

    def table(self, token):
        return self.run(self.tables.find(token))[0]

    def forget(self):
        """As a restart would."""
        self.tables.drop_all()


class _Wire:
    """Like a socket, it carries messages both ways whenever the loop runs."""

    def __init__(self, site, token):
        self._site, self._sent, self._received = site, asyncio.Queue(), asyncio.Queue()
        self._carrying = site._loop.create_task(self._carry(token))

    async def _carry(self, token):
        async with self._site.app.connect(Caller(link=token)) as connection:
            sender = asyncio.create_task(self._pass_on(connection))
            while (message := await self._sent.get()) is not None:
                await connection.receive(message)
            sender.cancel()

    async def _pass_on(self, connection):
        while not isinstance(message := await connection.next_message(), str):
            self._received.put_nowait(message.decode())
        self._received.put_nowait(Ended(message))

    def send(self, message):
        self._sent.put_nowait(message)

    def recv(self, _):
        waiting = self._received
        message = self._site.run(waiting.get()) if waiting.empty() else waiting.get_nowait()
        if isinstance(message, Ended):
            raise message
        return message

    def close(self):
        self.send(None)
        self._site.run(self._carrying)


def as_json(request):
    return json.dumps(request, default=lambda file: base64.b64encode(file).decode()).encode()


def content_of(file):
    return base64.b64decode(file["content"])


def refusal(call, /, *arguments, **request):
    """The status and the English of the first problem that the call must raise."""
    with pytest.raises(InputError) as raised:
        call(*arguments, **request)
    error = raised.value
    return error.status if isinstance(error, Refused) else 400, error.problems[0].in_full().en


def new_game(game="dk", **changes):
    return {"game": game, "decks": ["starter-1", "starter-2"], "bots": [None, "greedy"], **changes}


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
