"""The player's rating: OpenSkill's Bradley-Terry model, on Elo's scale.

Each rival stays at its measured rating, so only the player's moves.
"""

import functools
import math
from collections.abc import Sequence
from typing import TypedDict

from fudaba.app.ports import Ports
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import Outcome, Result

FIRST_RATING = 1100  # about a newcomer's, on the rivals' scale
PROVISIONAL_GAMES = 10

_FIRST_DOUBT = 300.0  # a standard deviation
_DRIFT = 10.0  # is added to the doubt before each game, so that the rating never sets
_BETA = 400 / math.log(10) / math.sqrt(2)  # 400 points are odds of ten to one
_RANKS: dict[Outcome, list[float]] = {"win": [1, 2], "loss": [2, 1], "draw": [1, 1]}


class PlayerRating(TypedDict):
    rating: int
    provisional: bool
    games: int  # rated ones


def ratings_after(results: Sequence[Result]) -> list[int | None]:
    """For each result, or None where it is unrated. Call it as blocking work."""
    mean, doubt, ratings = float(FIRST_RATING), _FIRST_DOUBT, list[int | None]()
    for result in results:
        if result.unrated or result.opponent_rating is None:
            ratings.append(None)
        else:
            mean, doubt = _rate(mean, doubt, result.opponent_rating, result.outcome)
            ratings.append(round(mean))
    return ratings


def latest(ratings: Sequence[int | None]) -> PlayerRating | None:
    if not (rated := [it for it in ratings if it is not None]):
        return None
    return {"rating": rated[-1], "provisional": len(rated) < PROVISIONAL_GAMES, "games": len(rated)}


async def rating_now(ports: Ports, game: str) -> PlayerRating | None:
    """None before the first rated game."""
    results = await ports.storage.read(lambda it: queries.results(it, game))
    return latest(await ports.work.blocking(ratings_after, results))


@functools.cache  # every screen works through all the games again
def _rate(mean: float, doubt: float, opponent: int, outcome: Outcome) -> tuple[float, float]:
    from openskill.models import BradleyTerryFull  # noqa: PLC0415 - the site fetches it late

    # The usual gamma keeps the doubt high, to suit games of many players.
    model = BradleyTerryFull(beta=_BETA, tau=_DRIFT, gamma=lambda *_: 1.0)
    teams = [[model.rating(mean, doubt)], [model.rating(opponent, 0.0)]]
    (player,), _ = model.rate(teams, ranks=_RANKS[outcome])
    return player.mu, player.sigma
