"""The ratings on Elo's scale that make the matches' results likeliest (Bradley and Terry)."""

import math
from typing import NamedTuple

_TEN_TO_ONE = 400
_PASSES = 5000


class Result(NamedTuple):
    first: str
    second: str
    games: int
    score: float  # the first player's, from 0 to 1


def fit_ratings(results: list[Result], anchor: str, rating: int) -> dict[str, int]:
    """By Zermelo's iteration. Each match counts one more game, drawn, so no rating is infinite."""
    met: dict[str, list[tuple[str, int, float]]] = {}
    for first, second, games, score in results:
        met.setdefault(first, []).append((second, games + 1, games * score + 0.5))
        met.setdefault(second, []).append((first, games + 1, games * (1 - score) + 0.5))
    odds = dict.fromkeys(met, 1.0)
    for _ in range(_PASSES):
        for player, matches in met.items():
            weight = sum(games / (odds[player] + odds[other]) for other, games, _ in matches)
            odds[player] = sum(points for _, _, points in matches) / weight
    return {it: rating + round(_TEN_TO_ONE * math.log10(odds[it] / odds[anchor])) for it in odds}
