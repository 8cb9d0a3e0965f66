"""A game's results, added up for the record's screen."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from fudaba.app.progress.messages import (
    PlayerRecord,
    RatingPoint,
    RatingStep,
    RecentResult,
    Score,
)
from fudaba.app.progress.rating import FIRST_RATING, PROVISIONAL_GAMES, latest, ratings_after
from fudaba.storage.progress.facts import Result

K = TypeVar("K", bound=Hashable)

MOST_RECENT = 10
MOST_POINTS = 200
MOST_GROUPS = 100  # decks, and opponents


def rating_steps(ratings: Sequence[int | None]) -> list[RatingStep | None]:
    steps, before, games = list[RatingStep | None](), FIRST_RATING, 0
    for rating in ratings:
        if rating is None:
            steps.append(None)
            continue
        games += 1
        provisional = games < PROVISIONAL_GAMES
        steps.append({"rating": rating, "change": rating - before, "provisional": provisional})
        before = rating
    return steps


def summarise(results: Sequence[Result], tokens: Mapping[Result, str]) -> PlayerRecord:
    """`tokens` lead to the tables of recent results. Call it as blocking work."""
    ratings = ratings_after(results)
    steps = rating_steps(ratings)
    pairs = list(zip(results, steps, strict=True))
    decks = _scores(results, lambda it: (it.deck_en, it.deck_ja, it.card_set))
    return {
        "rating": latest(ratings),
        "best": max((it["rating"] for it in steps if it and not it["provisional"]), default=None),
        "first_rating": FIRST_RATING,
        "provisional_games": PROVISIONAL_GAMES,
        "score": _score(results),
        "graph": _graph([(step["rating"], result.made) for result, step in pairs if step]),
        "decks": [
            {"deck": {"en": en, "ja": ja}, "card_set": card_set, **score}
            for (en, ja, card_set), score in decks
        ],
        "opponents": [
            {"opponent": bot, **score} for bot, score in _scores(results, lambda it: it.opponent)
        ],
        "recent": [_recent(it, step, tokens.get(it)) for it, step in pairs[-MOST_RECENT:][::-1]],
    }


def _score(results: Sequence[Result]) -> Score:
    counts = Counter(it.outcome for it in results)
    return {"wins": counts["win"], "losses": counts["loss"], "draws": counts["draw"]}


def _scores(results: Sequence[Result], key: Callable[[Result], K]) -> list[tuple[K, Score]]:
    """The most played first."""
    groups = defaultdict[K, list[Result]](list)
    for result in reversed(results):
        groups[key(result)].append(result)
    largest = sorted(groups.items(), key=lambda group: -len(group[1]))[:MOST_GROUPS]
    return [(name, _score(group)) for name, group in largest]


def _graph(rated: Sequence[tuple[int, float]]) -> list[RatingPoint]:
    """Evenly thinned, and always with the latest."""
    stride = math.ceil(len(rated) / MOST_POINTS) or 1
    return [
        {"number": number, "rating": rating, "made": made}
        for number, (rating, made) in enumerate(rated, 1)
        if (len(rated) - number) % stride == 0
    ]


def _recent(result: Result, step: RatingStep | None, token: str | None) -> RecentResult:
    return {
        "token": token,
        "made": result.made,
        "opponent": result.opponent,
        "deck": {"en": result.deck_en, "ja": result.deck_ja},
        "outcome": result.outcome,
        "deleted": result.deleted,
        "unrated": list(result.unrated),
        "after": step,
    }
