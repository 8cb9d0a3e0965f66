"""Playing the ladder's matches. Each is kept as it goes, so that a stopped run loses little."""

import functools
import json
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from fudaba.bots import RIVALS
from fudaba.formats.disk import write_bytes
from fudaba.lab.execution.resume import digest
from fudaba.lab.execution.runner import Runner
from fudaba.lab.execution.sums import Sums
from fudaba.lab.execution.workers import Workers
from fudaba.lab.studies.estimates import Estimate, share
from fudaba.lab.studies.match import PairedGames
from fudaba.play.record import Setup
from tools.ladder.players import EASY, FIXED, NEWCOMER, fingerprint, side_of

# By rival, fewer as games get slower. The first rival has nobody before it.
_AGAINST_THE_ONE_BEFORE = [2000, 1000, 600, 400, 400, 300, 120]
_AGAINST_THE_FIXED = [500, 500, 300, 300, 300, 300, 200, 60]
_BETWEEN_SAVES = 10  # games


class Pairing(NamedTuple):
    first: str
    second: str
    games: int


STEPS = [
    Pairing(rival, before, games)
    for (before, rival), games in zip(pairwise(RIVALS), _AGAINST_THE_ONE_BEFORE, strict=True)
]
YARDSTICKS = [Pairing(it, FIXED, n) for it, n in zip(RIVALS, _AGAINST_THE_FIXED, strict=True)]
NEWCOMERS = [
    Pairing(NEWCOMER, RIVALS[0], 2000),
    Pairing(EASY, RIVALS[0], 600),
    Pairing(NEWCOMER, EASY, 600),
    Pairing(NEWCOMER, FIXED, 300),
]
PAIRINGS = [*NEWCOMERS, *YARDSTICKS, *STEPS]


class Matches:
    """Kept games count only for the same seed and the same fingerprints of both players."""

    def __init__(self, setup: Setup, seed: int, folder: Path) -> None:
        self.setup = setup
        self.fingerprint = functools.cache(functools.partial(fingerprint, setup))
        self._seed = seed
        self._folder = folder

    def played(self, pairing: Pairing) -> int:
        return 2 * self._kept(pairing).moments("score")[0]

    def score(self, pairing: Pairing) -> Estimate:
        return share(self._kept(pairing).moments("score"))

    async def play(self, pairing: Pairing, workers: Workers) -> None:
        """The games that are still missing."""
        sides = side_of(self.setup, pairing.first), side_of(self.setup, pairing.second)
        while (played := self.played(pairing)) < pairing.games:
            games, sums = min(_BETWEEN_SAVES, pairing.games - played), self._kept(pairing)
            schedule = PairedGames(sides, self._seed_of(pairing), played // 2, games)
            sums.add(await Runner(self.setup, workers).play(schedule))
            write_bytes(self._path(pairing), json.dumps(sums.counts).encode(), make_folder=True)

    def _seed_of(self, pairing: Pairing) -> int:
        """Each player's matches have deals of their own, so that their luck is independent."""
        return self._seed + [*reversed(RIVALS), NEWCOMER, EASY].index(pairing.first)

    def _kept(self, pairing: Pairing) -> Sums:
        path = self._path(pairing)
        return Sums(Counter(json.loads(path.read_bytes()))) if path.exists() else Sums()

    def _path(self, pairing: Pairing) -> Path:
        first, second, _ = pairing
        job = digest([self._seed_of(pairing), self.fingerprint(first), self.fingerprint(second)])
        return self._folder / f"{self.setup.game.name} {first} {second} {job}.json"
