"""What a worker does. All that it needs comes with the batch, so it shares no disk."""

import functools
import hashlib
import importlib.metadata
import pickle
import time
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.saved_games.game_file import dump_game
from fudaba.games import find_game
from fudaba.lab.execution.games import Arena, BotFailedError, Fixture, Outcome
from fudaba.lab.execution.sums import Sums
from fudaba.play.record import Setup
from fudaba.play.saved import Player

_DECIDING = ("core", "games", "bots", "lab")  # the packages whose code the numbers rest on

OTHER_VERSION = tr(
    "{who} has Fudaba {theirs}, but this is {ours}. Install the same version everywhere"
)
_A_WORKER = tr("A worker")
_IN_GAME = tr("Game {number}")


class Trial:
    """Games that can all be played at once, in `units` that are independent of each other.

    A unit is usually one deal, played in every way that is being compared. Workers get a pickle.
    """

    units: int
    games_per_unit: int

    @property
    def games(self) -> int:
        return self.units * self.games_per_unit

    def fixtures(self, unit: int, arena: Arena) -> list[Fixture]:
        raise NotImplementedError

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        raise NotImplementedError


class Order(NamedTuple):
    """A trial as it travels. `before` is how many games the run has ahead of this trial's."""

    version: str
    arena: bytes
    trial: bytes
    before: int


@dataclass
class Batch:
    sums: Sums
    games: int
    seconds: float


class FailedGameError(InputError):
    """A user's bot failed. `saved` is the game up to there, and `trace` any traceback."""

    saved = ""
    trace = ""


@functools.cache
def version() -> str:
    """The release, and a digest of its code, since two checkouts may bear one number."""
    digest, package = hashlib.sha256(), Path(__file__).parents[2]
    sources = (path for name in _DECIDING for path in (package / name).rglob("*.py"))
    for path in sorted(sources, key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    try:
        release = importlib.metadata.version("fudaba")
    except importlib.metadata.PackageNotFoundError:
        release = "source"
    return f"{release}+{digest.hexdigest()[:8]}"


def pack_arena(setup: Setup) -> bytes:
    rows = [card.row for card in setup.referee.cards]
    return zlib.compress(pickle.dumps((setup.game.name, rows, setup.referee.settings)))


@functools.lru_cache(2)
def unpack_arena(packed: bytes) -> Arena:
    name, rows, settings = pickle.loads(zlib.decompress(packed))
    return Arena(find_game(name), rows, settings)


def play_batch(order: Order, start: int, stop: int) -> Batch:
    """Raises InputError."""
    if order.version != version():  # a worker may join a cluster after the first check
        other = OTHER_VERSION.fill(who=_A_WORKER, theirs=version(), ours=order.version)
        raise InputError([Problem(other)])
    arena, trial = unpack_arena(order.arena), pickle.loads(order.trial)
    sums, games, began = Sums(), 0, time.perf_counter()
    for unit in range(start, stop):
        first = order.before + unit * trial.games_per_unit + 1
        fixtures = enumerate(trial.fixtures(unit, arena), first)
        outcomes = [_play(arena, fixture, number) for number, fixture in fixtures]
        trial.count(unit, outcomes, sums)
        games += len(outcomes)
    return Batch(sums, games, time.perf_counter() - began)


def save_game(order: Order, number: int) -> str:
    """The game with this number, played again and written as a saved game. Raises InputError."""
    arena, trial = unpack_arena(order.arena), pickle.loads(order.trial)
    unit, place = divmod(number - order.before - 1, trial.games_per_unit)
    fixture = trial.fixtures(unit, arena)[place]
    return dump_game(arena.record(fixture, _play(arena, fixture, number).moves), _seats(fixture))


def _seats(fixture: Fixture) -> list[Player]:
    return [Player(bot=side.bot) for side in fixture.seated()]


def _play(arena: Arena, fixture: Fixture, number: int) -> Outcome:
    try:
        return arena.play(fixture, number)
    except BotFailedError as failed:
        place = _IN_GAME.fill(number=number)
        error = FailedGameError([problem.within(place) for problem in failed.error.problems])
        error.saved = dump_game(failed.record, _seats(fixture), error.problems[0].text)
        error.trace = failed.error.trace
        raise error from None
