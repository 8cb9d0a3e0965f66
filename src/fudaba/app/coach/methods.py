"""Hints and reviews. Together they use one worker at a time, so another is always free for games.

A review has no job of its own: each request judges a little more, and leaving the page stops it.
"""

import asyncio
import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import msgspec

from fudaba import COMPILED
from fudaba.app.access import HEAVY, allow
from fudaba.app.errors import Refused
from fudaba.app.ports import Ports
from fudaba.app.puzzles.mistakes import keep
from fudaba.app.replays.finder import FoundGame, GameFinder
from fudaba.app.tables.computer import LONGEST_THOUGHT
from fudaba.app.tables.links import Link
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.table_cards import rules_of
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View
from fudaba.core.text.messages import Translated, tr
from fudaba.core.text.problems import InputError, bad_input
from fudaba.games import find_game
from fudaba.play.coach.hints import Hint, hint
from fudaba.play.coach.review import (
    Judgement,
    Review,
    ReviewFindings,
    default_effort,
    judge,
    reviewable,
)
from fudaba.play.messages import Snapshot
from fudaba.play.present import snapshot
from fudaba.play.record import Setup

T = TypeVar("T")

HINT_GAMES = 20_000 if COMPILED else 1500
MOST_WAITING = 8
MOST_REVIEWS = 8
DEEPER = 4  # times the effort
_REPORT_EVERY = 0.3  # seconds

_BUSY = tr("The coach is busy with other games. Try again in a moment")


class WhichReview(msgspec.Struct, frozen=True):
    """With no seat, the caller's own, or else the first that a person played."""

    handle: str
    seat: Literal[0, 1] | None = None
    deep: bool = False


class ReviewSoFar(ReviewFindings):
    """It is finished when it has `total` decisions. `seats` are those that can be reviewed.

    `kept` counts its mistakes that have been kept for practice.
    """

    game: str
    rules: dict[str, str]
    seats: list[int]
    names: list[Translated]
    bots: list[str]
    total: int
    kept: int


@dataclass
class _OpenReview:
    game: FoundGame
    review: Review
    kept: int = 0
    judging: asyncio.Lock = field(default_factory=asyncio.Lock)


class Coach:
    def __init__(self, ports: Ports, finder: GameFinder, registry: Tables) -> None:
        self._work, self._storage = ports.work, ports.storage
        self._finder, self._registry = finder, registry
        self._reviews: dict[WhichReview, _OpenReview] = {}  # the latest used last
        self._turn = asyncio.Lock()  # first come, first served: a hint never waits a whole review
        self._waiting = 0

    @allow("host", "friend", "watch", limits=HEAVY)
    async def hint(self, link: Link, step: int) -> Hint:
        record = link.record
        if link.kind != "computer" or not link.seats or record is None:
            raise bad_input("Hints are for the player in a game against the computer")
        if step != len(record.entries) or record.state.to_move not in link.seats:
            raise bad_input("That decision is not yours to make now")
        found = await self._search(_hint, record.setup, record.state.view(link.seats[0]), step)
        await link.table.note_aid("hint")
        return found

    @allow("owner", limits=HEAVY)
    async def review(self, which: WhichReview) -> ReviewSoFar:
        opened = await self._open(which)
        game, review, until = opened.game, opened.review, time.monotonic() + _REPORT_EVERY
        async with opened.judging:
            while not review.finished:
                case = review.next_case()
                review.judgements.append(await self._search(judge_view, review.record.setup, *case))
                if time.monotonic() > until:
                    break
            await self._keep_mistakes(opened)
        return {
            **review.to_json(),
            "game": game.saved.setup.game.name,
            "rules": rules_of(game.saved.setup),
            "seats": [*filter(game.may_see, (0, 1))],
            "names": [name.to_json() for name in game.names],
            "bots": [player.bot for player in game.saved.seats],
            "total": len(review.decisions),
            "kept": opened.kept,
        }

    @allow("owner", limits=HEAVY)
    async def board(self, which: WhichReview, number: int) -> Snapshot:
        """What the player saw at that decision."""
        review = (await self._open(which)).review
        state = review.decision(number).state
        return await self._work.blocking(snapshot, review.record.setup, state, review.seat)

    @allow("owner", limits=HEAVY)
    async def retry(
        self, which: WhichReview, number: int, level: Literal["easy", "normal", "hard"]
    ) -> str:
        """The token of a new table against the computer, from before that decision."""
        review = (await self._open(which)).review
        record = await self._work.blocking(review.record.after, review.decision(number).step)
        bots = [None if seat == review.seat else level for seat in range(2)]
        return await self._registry.open(record, bots)

    async def _keep_mistakes(self, opened: _OpenReview) -> None:
        """Only the owner's own. A full disk does not stop the review, and is tried again later."""
        game, review = opened.game, opened.review
        mistakes = [it for it in review.judged() if it[1].mistake and review.seat in game.seats]
        with contextlib.suppress(InputError):
            for mistake in mistakes[opened.kept :]:
                writes = await self._work.blocking(keep, review.record, *mistake)
                await self._storage.write(*writes)
                opened.kept += 1

    async def _open(self, which: WhichReview) -> _OpenReview:
        opened = self._reviews.pop(which) if which in self._reviews else await self._begin(which)
        self._reviews[which] = opened
        if len(self._reviews) > MOST_REVIEWS:
            del self._reviews[next(iter(self._reviews))]
        return opened

    async def _begin(self, which: WhichReview) -> _OpenReview:
        game = await self._finder.find(which.handle)
        record = reviewable(game.saved)
        people = [seat for seat, player in enumerate(game.saved.seats) if not player.bot]
        seat = [*game.seats, *people, 0][0] if which.seat is None else which.seat
        if not game.may_see(seat):
            raise bad_input("That player's cards are hidden")
        effort = default_effort(compiled=COMPILED) * (DEEPER if which.deep else 1)
        return _OpenReview(game, await self._work.blocking(Review, record, seat, 0, effort))

    async def _search(self, work: Callable[..., T], setup: Setup, view: View, *more: object) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refused(_BUSY, 429)
        self._waiting += 1
        try:
            async with self._turn:
                return await self._work.search_view(
                    work, setup.referee, view, setup.game.name, *more
                )
        finally:
            self._waiting -= 1


def _hint(referee: AnyReferee, view: View, game: str, seed: int) -> Hint:
    setup, deadline = Setup(find_game(game), referee), time.monotonic() + LONGEST_THOUGHT
    return hint(setup, view, seed, HINT_GAMES, lambda: time.monotonic() > deadline)


def judge_view(
    referee: AnyReferee, view: View, game: str, move: str, seed: bytes, effort: int
) -> Judgement:
    return judge(Setup(find_game(game), referee), view, move, seed, effort)
