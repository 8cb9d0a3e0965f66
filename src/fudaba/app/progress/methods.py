"""The player's record, and where one table stands in it."""

import contextlib
import sqlite3
from collections.abc import Sequence

from fudaba.app.access import FREE, LIGHT, allow
from fudaba.app.ports import Ports
from fudaba.app.progress import counting
from fudaba.app.progress.messages import GameStanding, PlayerRecord, RatingStep
from fudaba.app.progress.rating import PlayerRating, rating_now, ratings_after
from fudaba.app.progress.summary import MOST_RECENT, rating_steps, summarise
from fudaba.app.tables.links import Link
from fudaba.app.tables.seating import Seating
from fudaba.games import find_game
from fudaba.storage.games.queries import finished_tables
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import Result


class Progress:
    def __init__(self, ports: Ports) -> None:
        self._ports, self._read = ports, ports.storage.read

    @allow("owner", limits=FREE)
    async def rating(self, game: str) -> PlayerRating | None:
        """None before the first rated game."""
        return await rating_now(self._ports, find_game(game).name)

    @allow("owner", limits=FREE)
    async def record(self, game: str) -> PlayerRecord:
        name = find_game(game).name
        results = await self._read(lambda it: queries.results(it, name))
        tokens = await self._read(lambda it: _tokens_of(it, name, results[-MOST_RECENT:]))
        return await self._ports.work.blocking(summarise, results, tokens)

    @allow("host", limits=LIGHT)
    async def standing(self, link: Link) -> GameStanding | None:
        """None for a table that is no part of the record, or can no longer be played."""
        game, seating, record = link.game, link.seating, link.record
        if (counted := seating.counted) is None or record is None:
            return None
        result, steps = record.state.result, len(record.entries)
        ending = (steps, counting.outcome_for(seating, result.winner)) if result else None
        unrated = await self._read(
            lambda it: counting.unrated(it, game, counted, link.token, ending)
        )
        return {
            "unrated": list(unrated),
            "deleting_loses": not unrated and counting.is_under_way(seating, record),
            "after": await self._after(game, counted.id) if ending and not unrated else None,
        }

    async def _after(self, game: str, about: str) -> RatingStep | None:
        results = await self._read(lambda it: queries.results(it, game))
        steps = rating_steps(await self._ports.work.blocking(ratings_after, results))
        return next((step for it, step in zip(results, steps, strict=True) if it.id == about), None)


def _tokens_of(
    database: sqlite3.Connection, game: str, results: Sequence[Result]
) -> dict[Result, str]:
    """A game that went on differently on two devices has two tables, and a result for each."""
    wanted = {(it.id, *it.ending): it for it in results if not it.deleted}
    tokens = {}
    for token, text, steps, winner in finished_tables(database, game):
        with contextlib.suppress(ValueError, TypeError):  # it is damaged, and has no replay
            if counted := (seating := Seating.from_text(text)).counted:
                ending = counted.id, steps, counting.outcome_for(seating, winner)
                if result := wanted.pop(ending, None):
                    tokens[result] = token
        if not wanted:
            break
    return tokens
