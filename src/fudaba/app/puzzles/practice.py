"""Trying one's own reviewed mistakes again. The coach's estimate judges them, not a proof."""

import time
from datetime import date
from typing import Annotated, TypedDict

from msgspec import Meta

from fudaba import COMPILED
from fudaba.app.access import HEAVY, LIGHT, allow
from fudaba.app.coach.methods import judge_view
from fudaba.app.ports import Ports
from fudaba.app.puzzles.mistakes import Mistake, kept_mistakes, read_mistake
from fudaba.app.tables.table_cards import rules_of
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.contract.view import View
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.saved_games.game_file import load_game
from fudaba.games import find_game
from fudaba.play.coach.hints import MoveAdvice
from fudaba.play.coach.review import default_effort
from fudaba.play.entries import MOVE
from fudaba.play.messages import Snapshot
from fudaba.play.present import snapshot
from fudaba.play.record import Record
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import Name, PracticeDropped, PuzzleTry


class PracticePosition(TypedDict):
    """`due` is None once it has been learnt. Times are in seconds since 1970."""

    key: str
    decision: int
    cost: float
    made: float
    due: float | None
    is_due: bool


class PracticeBoard(Snapshot):
    rules: dict[str, str]


class PracticeVerdict(TypedDict):
    """`played` is the move of the game itself."""

    well: bool
    tried: MoveAdvice
    best: MoveAdvice
    played: Translated


class Practice:
    def __init__(self, ports: Ports) -> None:
        self._storage, self._work = ports.storage, ports.work

    @allow("owner", limits=LIGHT)
    async def positions(self, game: str) -> list[PracticePosition]:
        """The soonest due first."""
        name, now = find_game(game).name, time.time()
        kept = await self._storage.read(lambda database: kept_mistakes(database, name))
        return [
            {
                "key": it.key,
                "decision": it.decision,
                "cost": it.cost,
                "made": it.made,
                "due": it.due,
                "is_due": it.is_due(now),
            }
            for it in sorted(kept, key=lambda it: (it.due is None, it.due))
        ]

    @allow("owner", limits=HEAVY)
    async def board(self, game: str, key: Name) -> PracticeBoard:
        """What the player saw at that decision."""
        _, record, seat = await self._open(game, key)
        shown = await self._work.blocking(snapshot, record.setup, record.state, seat)
        return {**shown, "rules": rules_of(record.setup)}

    @allow("owner", limits=HEAVY)
    async def answer(
        self, game: str, key: Name, move: Annotated[str, Meta(max_length=100)], day: date
    ) -> PracticeVerdict:
        mistake, record, seat = await self._open(game, key)
        try:
            move = record.check({MOVE: move})[MOVE]
        except IllegalMove as error:
            raise InputError([Problem(error.refusal.in_full())]) from None
        well, tried, best = await self._judge(mistake, record, record.state.view(seat), move)
        attempt = PuzzleTry(game=record.setup.game.name, id=key, solved=well, day=day.isoformat())
        await self._storage.write(queries.add(attempt))
        return {"well": well, "tried": tried, "best": best, "played": mistake.played["label"]}

    @allow("owner", limits=LIGHT)
    async def remove(self, game: str, key: Name) -> None:
        """For good: reviewing its game again does not bring it back."""
        dropped = PracticeDropped(game=find_game(game).name, id=key)
        await self._storage.write(queries.add_once(dropped))

    async def _open(self, game: str, key: str) -> tuple[Mistake, Record, int]:
        name = find_game(game).name
        mistake = await self._storage.read(lambda database: read_mistake(database, name, key))
        record = (await self._work.blocking(load_game, mistake.saved)).record
        if record is None or record.state.to_move is None or record.setup.game.name != name:
            raise bad_input("This position can no longer be played. Remove it from the list")
        return mistake, record, record.state.to_move

    async def _judge(
        self, mistake: Mistake, record: Record, view: View, move: str
    ) -> tuple[bool, MoveAdvice, MoveAdvice]:
        """The review has figures for two moves. Any other is judged as a review would judge it."""
        if move in (mistake.played["move"], mistake.best["move"]):
            well = move == mistake.best["move"]
            return well, mistake.best if well else mistake.played, mistake.best
        setup, effort = record.setup, default_effort(compiled=COMPILED)
        judged = await self._work.search_view(
            judge_view, setup.referee, view, setup.game.name, move, b"practice", effort
        )
        return not judged.mistake, judged.played.to_json(), judged.best.to_json()
