"""Hints and reviews. Together they use one worker at a time, so another is always free for games.

A review has no job of its own: each request judges a little more, and leaving the page stops it.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from fudaba import COMPILED
from fudaba.app.errors import Refused
from fudaba.app.replays.methods import find_replay
from fudaba.app.tables.links import AtTable
from fudaba.app.tables.table_cards import rules_of
from fudaba.core.cards.card import Json
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import bad_input
from fudaba.games import find_game
from fudaba.hosts.http.owner import require_owner
from fudaba.hosts.http.workers.searches import LONGEST_THOUGHT, Thinker
from fudaba.play.coach.hints import hint
from fudaba.play.coach.review import Judgement, Review, default_effort, judge, reviewable
from fudaba.play.present import faces_in, present
from fudaba.play.record import Setup
from fudaba.play.replay import names_in

T = TypeVar("T")

HINT_GAMES = 20_000 if COMPILED else 1500
MOST_WAITING = 8
MOST_REVIEWS = 8
DEEPER = 4  # times the effort
_REPORT_EVERY = 0.3  # seconds

_BUSY = tr("The coach is busy with other games. Try again in a moment")

router = APIRouter(prefix="/_api")


@dataclass
class Kept:
    """A review under way, and what its page says of the game."""

    review: Review
    about: Json
    working: asyncio.Lock = field(default_factory=asyncio.Lock)


class Coach:
    def __init__(self, thinker: Thinker) -> None:
        self.reviews: dict[tuple[str, int | None, bool], Kept] = {}  # the latest used last
        self._thinker = thinker
        self._turn = asyncio.Lock()  # first come, first served: a hint never waits a whole review
        self._waiting = 0

    async def think(self, work: Callable[..., T], setup: Setup, view: View, *more: object) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refused(_BUSY, 429)
        self._waiting += 1
        try:
            async with self._turn:
                return await self._thinker.on_view(
                    work, setup.referee, view, setup.game.name, *more
                )
        finally:
            self._waiting -= 1


async def _coach(request: Request) -> Coach:
    if not hasattr(request.app.state, "coach"):
        request.app.state.coach = Coach(request.app.state.thinker)
    coach: Coach = request.app.state.coach
    return coach


TheCoach = Annotated[Coach, Depends(_coach)]


def _hint(referee: AnyReferee, view: View, game: str, seed: int) -> Json:
    setup, deadline = Setup(find_game(game), referee), time.monotonic() + LONGEST_THOUGHT
    return hint(setup, view, seed, HINT_GAMES, lambda: time.monotonic() > deadline)


def _judge(
    referee: AnyReferee, view: View, game: str, move: str, seed: bytes, effort: int
) -> Judgement:
    return judge(Setup(find_game(game), referee), view, move, seed, effort)


@router.get("/tables/{token}/hint")
async def give_hint(table: AtTable, coach: TheCoach, step: int) -> Json:
    record = table.record
    if table.kind != "computer" or not table.seats or record is None:
        raise bad_input("Hints are for the player in a game against the computer")
    if step != len(record.entries) or record.state.to_move not in table.seats:
        raise bad_input("That decision is not yours to make now")
    return await coach.think(_hint, record.setup, record.state.view(table.seats[0]), step)


class Wanted(BaseModel):
    """Without a seat, the visitor's own, or else the first that a person played."""

    seat: Literal[0, 1] | None = None
    deep: bool = False


async def _review(request: Request, coach: TheCoach, handle: str, wanted: Wanted) -> Kept:
    require_owner(request)
    key = handle, wanted.seat, wanted.deep
    kept = coach.reviews.pop(key, None) or await _open(request, handle, wanted)
    coach.reviews[key] = kept
    if len(coach.reviews) > MOST_REVIEWS:
        del coach.reviews[next(iter(coach.reviews))]
    return kept


async def _open(request: Request, handle: str, wanted: Wanted) -> Kept:
    opened = await find_replay(request, handle)
    saved, record = opened.saved, reviewable(opened.saved)
    seats = [seat for seat in (0, 1) if opened.everything or seat in opened.seats]
    people = [seat for seat, player in enumerate(saved.seats) if not player.bot]
    seat = [*opened.seats, *people, 0][0] if wanted.seat is None else wanted.seat
    if seat not in seats:
        raise bad_input("That player's cards are hidden")
    effort = default_effort(compiled=COMPILED) * (DEEPER if wanted.deep else 1)
    review = await asyncio.to_thread(Review, record, seat, 0, effort)
    names = names_in(saved, opened.seats[0] if len(opened.seats) == 1 else None)
    about: Json = {
        "game": saved.setup.game.name,
        "rules": rules_of(saved.setup),
        "seats": seats,
        "names": [name.to_json() for name in names],
        "bots": [player.bot for player in saved.seats],
        "total": len(review.decisions),
    }
    return Kept(review, about)


Reviewed = Annotated[Kept, Depends(_review)]


@router.post("/reviews/{handle}")
async def carry_on(kept: Reviewed, coach: TheCoach) -> Json:
    """The review so far. It is finished when it has `total` decisions."""
    review, until = kept.review, time.monotonic() + _REPORT_EVERY
    async with kept.working:
        while not review.finished:
            judgement = await coach.think(_judge, review.record.setup, *review.next_case())
            review.judgements.append(judgement)
            if time.monotonic() > until:
                break
    return kept.about | review.to_json()


@router.post("/reviews/{handle}/{number}")
def board(kept: Reviewed, number: int) -> Json:
    """What the player saw at that decision."""
    review = kept.review
    decision, setup = review.decision(number), review.record.setup
    view = present(setup, decision.state, review.seat)
    return {"step": decision.step, "view": view, "faces": faces_in(setup, view, set())}


@router.post("/reviews/{handle}/{number}/retry")
async def try_again(
    request: Request, kept: Reviewed, number: int, level: Literal["easy", "normal", "hard"]
) -> Json:
    review = kept.review
    record = await asyncio.to_thread(review.record.after, review.decision(number).step)
    bots = [None if seat == review.seat else level for seat in range(2)]
    return {"token": await request.app.state.tables.open(record, bots)}
