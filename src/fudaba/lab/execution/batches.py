"""What a worker does. All that it needs comes with the batch, so it shares no disk."""

import functools
import hashlib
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
from fudaba.lab.execution.games import BotFailedError, Matchup, Outcome, Simulator
from fudaba.lab.execution.sums import Sums
from fudaba.play.record import Setup
from fudaba.play.saved import Player

_DECIDING = ("core", "games", "bots", "lab")  # the packages whose code the numbers rest on

OTHER_VERSION = tr(
    "{who} has Fudaba {theirs}, but this is {ours}. Install the same version everywhere"
)
_A_WORKER = tr("A worker")
_IN_GAME = tr("Game {number}")


class Schedule:
    """Games that can all be played at once, in `units` that are independent of each other.

    A unit is usually one deal, played in every way that is being compared. Workers get a pickle.
    """

    units: int
    games_per_unit: int

    @property
    def games(self) -> int:
        return self.units * self.games_per_unit

    def matchups(self, unit: int, simulator: Simulator) -> list[Matchup]:
        raise NotImplementedError

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        raise NotImplementedError


class PackedSchedule(NamedTuple):
    """A schedule as it travels. `before` is how many games the run has ahead of this schedule's."""

    version: str
    setup: bytes
    schedule: bytes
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
    import importlib.metadata  # noqa: PLC0415 - slow to import

    try:
        release = importlib.metadata.version("fudaba")
    except importlib.metadata.PackageNotFoundError:
        release = "source"
    return f"{release}+{code_digest()}"


def code_digest() -> str:
    digest, package = hashlib.sha256(), Path(__file__).parents[2]
    if (written := package / "code-digest.txt").exists():  # the site holds no source
        return written.read_text("ascii")
    sources = (path for name in _DECIDING for path in (package / name).rglob("*.py"))
    for path in sorted(sources, key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:8]


def pack_setup(setup: Setup) -> bytes:
    rows = [card.row for card in setup.referee.cards]
    return zlib.compress(pickle.dumps((setup.game.name, rows, setup.referee.settings)))


@functools.lru_cache(2)
def simulator_for(packed: bytes) -> Simulator:
    name, rows, settings = pickle.loads(zlib.decompress(packed))
    return Simulator(find_game(name), rows, settings)


def play_batch(packed: PackedSchedule, start: int, stop: int) -> Batch:
    """Raises InputError."""
    if packed.version != version():  # a worker may join a cluster after the first check
        other = OTHER_VERSION.fill(who=_A_WORKER, theirs=version(), ours=packed.version)
        raise InputError([Problem(other)])
    return play_with(simulator_for(packed.setup), packed, start, stop)


def play_with(simulator: Simulator, packed: PackedSchedule, start: int, stop: int) -> Batch:
    """Raises InputError."""
    schedule = pickle.loads(packed.schedule)
    sums, games, began = Sums(), 0, time.perf_counter()
    for unit in range(start, stop):
        first = packed.before + unit * schedule.games_per_unit + 1
        matchups = enumerate(schedule.matchups(unit, simulator), first)
        outcomes = [_play(simulator, matchup, number) for number, matchup in matchups]
        schedule.count(unit, outcomes, sums)
        games += len(outcomes)
    return Batch(sums, games, time.perf_counter() - began)


def save_game(packed: PackedSchedule, number: int) -> str:
    """The game with this number, played again and written as a saved game. Raises InputError."""
    simulator, schedule = simulator_for(packed.setup), pickle.loads(packed.schedule)
    unit, place = divmod(number - packed.before - 1, schedule.games_per_unit)
    matchup = schedule.matchups(unit, simulator)[place]
    return dump_game(
        simulator.record(matchup, _play(simulator, matchup, number).moves), _seats(matchup)
    )


def _seats(matchup: Matchup) -> list[Player]:
    return [Player(bot=side.bot) for side in matchup.seated()]


def _play(simulator: Simulator, matchup: Matchup, number: int) -> Outcome:
    try:
        return simulator.play(matchup, number)
    except BotFailedError as failed:
        place = _IN_GAME.fill(number=number)
        error = FailedGameError([problem.within(place) for problem in failed.error.problems])
        error.saved = dump_game(failed.record, _seats(matchup), error.problems[0].text)
        error.trace = failed.error.trace
        raise error from None
