"""Where the player stands on a game's ladder, and challenging a rival."""

import contextlib
import sqlite3
from typing import Literal, TypedDict

from fudaba.app.access import FREE, LIGHT, allow
from fudaba.app.decks.pool import pool_for
from fudaba.app.errors import Refused
from fudaba.app.ladder.rivals import characters
from fudaba.app.messages import NewLink
from fudaba.app.ports import Ports
from fudaba.app.tables.limits import MOST_UNFINISHED
from fudaba.app.tables.links import Unplayable
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import Seating
from fudaba.bots import RIVALS
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Text, Translated, tr
from fudaba.core.text.problems import bad_input
from fudaba.games import find_game
from fudaba.play.record import Record, secret_seed
from fudaba.storage.decks.saved import saved_decks
from fudaba.storage.games.queries import list_tables
from fudaba.storage.lookup import named_deck
from fudaba.storage.progress.queries import results, rivals_beaten
from fudaba.storage.rival_decks import rival_deck

_LOCKED = tr("Beat {name} first, to challenge this rival")
_NOT_WON = tr("Beat {name} first, to play with this deck")


class LadderRung(TypedDict):
    """How the player stands with one rival."""

    state: Literal["beaten", "next", "locked"]
    wins: int
    losses: int
    unfinished: bool


class LadderWin(TypedDict):
    """The `first` win over a rival opens the next, and earns the `deck` that it played."""

    first: bool
    deck: Translated
    card_set: str


class Ladder:
    def __init__(self, ports: Ports, tables: Tables) -> None:
        self._ports, self._tables, self._read = ports, tables, ports.storage.read

    @allow("owner", limits=FREE)
    async def rungs(self, game: str) -> list[LadderRung]:
        """In the order of the game's rivals."""
        title = find_game(game)
        bots = RIVALS[: len(characters(title))]
        return await self._read(lambda it: _rungs(it, title.name, bots))

    @allow("owner", limits=LIGHT, writes=True)  # one at a time, so that two taps make one game
    async def challenge(self, game: str, rival: int, deck: str, card_set: str = "") -> NewLink:
        """The unfinished game with that rival, whatever its deck, or else a new one."""
        title, rungs = find_game(game), await self.rungs(game)
        if not 1 <= rival <= len(rungs):
            raise bad_input("This game has no such rival")
        if rungs[rival - 1]["state"] == "locked":
            raise Refused(_LOCKED.fill(name=_name(title, rival - 2)))
        bot = RIVALS[rival - 1]
        for token in (await self._read(lambda it: _unfinished(it, title.name))).get(bot, []):
            with contextlib.suppress(Unplayable):  # which must not bar the way for good
                await self._tables.find(token)
                return {"token": token}
        record = await self._ports.work.blocking(self._deal, title, rungs, rival, deck, card_set)
        return {"token": await self._tables.open(record, (None, bot), counted=True)}

    @allow("owner", limits=FREE)
    async def win(self, token: str) -> LadderWin | None:
        """None unless that table's game has beaten a rival."""
        table, _ = await self._tables.find(token)
        seating, game = table.seating, table.cards.setup.game.name
        counted, rival = seating.counted, seating.seats[1]
        played = await self._read(lambda it: results(it, game))
        wins = [(it.id, it.steps) for it in played if it.beats_rival and it.opponent == rival.bot]
        if counted is None or rival.deck is None or (counted.id, table.step) not in wins:
            return None
        return {
            "first": wins[0] == (counted.id, table.step),
            "deck": rival.deck.name.text().to_json(),
            "card_set": seating.card_set,
        }

    def _deal(
        self, game: Game, rungs: list[LadderRung], rival: int, deck: str, card_set: str
    ) -> Record:
        data = self._ports.storage.folder
        is_saved = fold(deck) in map(fold, saved_decks(game, data))
        for place, rung in enumerate(rungs):
            if fold(deck) == RIVALS[place] and rung["state"] != "beaten" and not is_saved:
                raise Refused(_NOT_WON.fill(name=_name(game, place)))
        setup = pool_for(game.name, card_set, {}, data).setup
        own = named_deck(setup, deck, data).whole_deck()
        return Record(setup, secret_seed(), decks=[own, rival_deck(setup, rival).whole_deck()])


def _name(game: Game, place: int) -> Text:
    return Text(**characters(game)[place]["name"])


def _rungs(database: sqlite3.Connection, game: str, bots: list[str]) -> list[LadderRung]:
    beaten, unfinished = rivals_beaten(database, game), _unfinished(database, game)
    outcomes = [(it.opponent, it.outcome) for it in results(database, game)]
    following = next((bot for bot in bots if bot not in beaten), None)
    return [
        {
            "state": "beaten" if bot in beaten else "next" if bot == following else "locked",
            "wins": outcomes.count((bot, "win")),
            "losses": outcomes.count((bot, "loss")),
            "unfinished": bot in unfinished,
        }
        for bot in bots
    ]


def _unfinished(database: sqlite3.Connection, game: str) -> dict[str | None, list[str]]:
    """The tables' tokens by the bot that they are played against, the latest first."""
    tokens: dict[str | None, list[str]] = {}
    for row in list_tables(database, False, 0, MOST_UNFINISHED)[1]:
        if row.game == game:
            with contextlib.suppress(ValueError, TypeError):  # it is damaged
                bot = Seating.from_text(row.seating).seats[1].bot
                tokens.setdefault(bot, []).append(row.token)
    return tokens
