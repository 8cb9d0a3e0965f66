"""The load benchmark's players: two pages to a table, which speak to the server as browsers do."""

import asyncio
import json
import random
import secrets
from collections.abc import Callable
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect


class Page:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.latest: dict[str, Any] = {}

    async def say(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    async def until(self, wanted: Callable[[dict[str, Any]], object]) -> None:
        while not self.latest or not wanted(self.latest):
            self.latest = msgspec.json.decode(await self.socket.recv())
            if self.latest["type"] not in ("lobby", "update"):
                raise RuntimeError(f"The server said: {self.latest}")


class Pair:
    """Two friends, who play random moves and a rematch after each game.

    `acknowledged` has, by the host's token, each move that either page saw an update for.
    """

    def __init__(self, address: str, number: int) -> None:
        self.address = address
        self.tokens: list[str] = []
        self.pages: list[Page] = []
        self.acknowledged: dict[str, list[str]] = {}
        self._chance = random.Random(number)
        self._sent: tuple[int, str] | None = None

    async def meet(self, http: httpx.AsyncClient, owner: str, game: str) -> None:
        async def call(method: str, link: str = "", **request: object) -> Any:
            headers = {"Fudaba-Link": link} if link else {"Authorization": f"Bearer {owner}"}
            address = f"{self.address}_api/call/{method}"
            return (
                (await http.post(address, json=request, headers=headers)).raise_for_status().json()
            )

        decks = [f"starter-{self._chance.randint(1, 4)}" for _ in range(2)]
        self.tokens = [(await call("invites.create", game=game, deck=decks[0]))["token"]]
        host = await self._sit(self.tokens[0])
        seated = await call("invites.take_seat", host.latest["invite"], claim=secrets.token_hex(16))
        self.tokens.append(seated["token"])
        await call("invites.choose_deck", self.tokens[1], deck=decks[1])
        self.pages = [host, await self._sit(self.tokens[1])]
        for page in self.pages:
            await page.say(type="ready", version=page.latest["version"], ready=True)
        for page in self.pages:
            await page.until(lambda it: it["type"] == "update")
        self.acknowledged[self.tokens[0]] = []

    async def sit_again(self) -> None:
        """A move that was stored, but whose update a kill cut off, is acknowledged now."""
        self.pages = [await self._sit(token) for token in self.tokens]
        self.acknowledged.setdefault(self.tokens[0], [])
        self._note(self.pages[0])
        self._sent = None

    async def move(self) -> None:
        """Returns once both pages have the update."""
        step, seat = self.pages[0].latest["step"], self.pages[0].latest["view"]["to_move"]
        move = self._chance.choice(self.pages[seat].latest["view"]["options"])["move"]
        self._sent = step, move
        await self.pages[seat].say(type="move", step=step, move=move)
        for page in (self.pages[seat], self.pages[1 - seat]):
            await page.until(lambda it: it["step"] > step)
            self._note(page)

    async def rematch_if_over(self) -> None:
        if self.pages[0].latest["view"]["result"]:
            for page in self.pages:
                await page.say(type="ask", kind="rematch", step=page.latest["step"])
            for page in self.pages:
                await page.until(lambda it: it["rematch"])
            self.tokens, self._sent = [page.latest["rematch"] for page in self.pages], None
            await self.leave()
            await self.sit_again()

    async def leave(self) -> None:
        await asyncio.gather(*(page.socket.close() for page in self.pages))

    def _note(self, page: Page) -> None:
        if self._sent and page.latest["step"] > self._sent[0]:
            self.acknowledged[self.tokens[0]].append(self._sent[1])
            self._sent = None

    async def _sit(self, token: str) -> Page:
        address = f"ws{self.address.removeprefix('http')}_api/tables/{token}"
        page = Page(await connect(address, proxy=None, ping_interval=None, open_timeout=None))
        await page.until(bool)
        return page
