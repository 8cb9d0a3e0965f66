import asyncio
import multiprocessing
import random

import pytest

from fudaba import InputError
from fudaba.formats.saved_games.game_file import load_game
from fudaba.lab.execution import resume
from fudaba.lab.execution.batches import play_batch
from fudaba.lab.execution.process_workers import Processes
from fudaba.lab.execution.resume import KeptRuns
from fudaba.lab.execution.runner import GameLocator, Runner, saved_game
from fudaba.lab.execution.workers import Workers
from fudaba.lab.optimizer.study import Optimize
from fudaba.lab.studies.cards import CardStudy
from fudaba.lab.studies.league import League
from fudaba.lab.studies.match import Match
from fudaba.lab.studies.rulings import Rulings
from tests.lab.small import MIXED, STRONG, WEAK, quick_setup, report_of, study_of

STUDIES = {
    "match": lambda: study_of(Match, [MIXED, STRONG], "random", 999, precision=0.07),
    "league": lambda: study_of(League, [MIXED, STRONG, WEAK], "random", 30),
    "cards": lambda: study_of(CardStudy, [WEAK, MIXED], "random", 30),
    "optimize": lambda: study_of(Optimize, [WEAK, MIXED], "random", 400),
    "rulings": lambda: study_of(
        Rulings, [MIXED, STRONG], "random", 60, rulings=[("deploy", "block")]
    ),
}
every_study = pytest.mark.parametrize("make", STUDIES.values(), ids=STUDIES)


class Unruly(Workers):
    """Finishes batches in any order, and tells of a different pace each time."""

    def __init__(self):
        self.chance, self.waiting = random.Random(1), []

    def slots(self):
        return 5

    async def play(self, *batch):
        self.waiting.append(turn := asyncio.Event())
        await turn.wait()
        played = play_batch(*batch)
        played.seconds = played.games * self.chance.choice([0.01, 1])
        return played

    def finish_one(self):
        self.waiting.pop(self.chance.randrange(len(self.waiting))).set()


def run_unruly(study, stop_after=None, stages=None):
    def watch(runner):
        if stop_after and runner.played >= stop_after:
            runner.stop()
        elif workers.waiting:
            workers.finish_one()

    workers = Unruly()
    runner = Runner(study.setup, workers, stages, watch)
    return asyncio.run(study.run(runner)).to_json("en"), runner


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr("fudaba.lab.execution.runner._LOOK_EVERY", 0.0001)


@every_study
def test_the_numbers_are_the_same_in_any_order_and_after_any_stop(make, tmp_path):
    whole = report_of(make()).to_json("en")
    assert whole["finished"]
    assert run_unruly(make())[0] == whole

    stages = []
    for part in (0.02, 0.4, 0.85):
        stopped, runner = run_unruly(make(), whole["games"] * part, stages)
        assert not stopped["finished"]
        assert stopped["findings"][0].startswith(f"Stopped after {stopped['games']} of")
        KeptRuns(make(), tmp_path).keep(runner.stages)
        stages = KeptRuns(make(), tmp_path).resume(exact=True)
        assert sum(stage.games for stage in stages) == stopped["games"] > 0
    assert run_unruly(make(), None, stages)[0] == whole


@every_study
def test_a_run_stopped_before_any_game_claims_nothing(make):
    study = make()
    runner = Runner(study.setup, Workers())
    runner.stop()
    report = asyncio.run(study.run(runner))
    assert (report.data["games"], report.data["finished"], report.plots) == (0, False, [])


@every_study
def test_any_game_is_found_again_without_the_games_after_it(make):
    study = make()
    runner = Runner(study.setup, Workers())
    games = asyncio.run(study.run(runner)).data["games"]
    for number in (1, games):
        locator = GameLocator(study.setup, Workers())
        locator.wanted = number
        asyncio.run(study.run(locator))
        assert locator.played < number
        assert saved_game(locator.schedules, number) == saved_game(runner.schedules, number)
        assert load_game(saved_game(locator.schedules, number)).result is not None
    with pytest.raises(InputError, match=f"only games 1 to {games}"):
        saved_game(runner.schedules, games + 1)


@pytest.mark.slow
def test_processes_give_the_same_numbers_though_one_is_killed():
    others, killed = set(multiprocessing.active_children()), []

    def kill_one(runner):
        if runner.played and not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            killed[0].kill()

    study = STUDIES["optimize"]()
    assert report_of(study, Processes(2), watch=kill_one).data == report_of(study).data
    assert killed
    assert set(multiprocessing.active_children()) == others


def test_a_batch_from_another_version_is_refused():
    study = STUDIES["league"]()
    asyncio.run(study.run(runner := Runner(study.setup, Workers())))
    with pytest.raises(InputError, match=r"but this is 0\.0\.1\. Install the same version"):
        play_batch(runner.schedules[0]._replace(version="0.0.1"), 0, 1)


def test_what_is_kept_does_not_grow_with_the_games(tmp_path):
    sizes = []
    for games in (200, 2000):
        study = study_of(Match, [STRONG, WEAK], "random", games)
        asyncio.run(study.run(runner := Runner(study.setup, Workers())))
        (progress := KeptRuns(study, tmp_path)).keep(runner.stages)
        sizes.append(progress.path().stat().st_size)
    assert sizes[1] < 2 * sizes[0]


@pytest.mark.parametrize(
    ("other", "named"),
    [
        ({"seed": 1}, "the seed"),
        ({"seed": 1, "bots": "greedy"}, "the bots, the seed"),
        ({"texts": [WEAK, STRONG]}, "the decks"),
        ({"setup": quick_setup(deploy="block")}, "the rule options"),
        ({"precision": 0.1}, "the command's own options"),
    ],
)
def test_another_job_is_not_resumed(tmp_path, other, named):
    job = {"texts": [STRONG, WEAK], "bots": "random", "games": 10}
    with pytest.raises(InputError, match="no earlier run"):
        KeptRuns(study_of(Match, **job), tmp_path).resume(exact=True)
    KeptRuns(study_of(Match, **job), tmp_path).keep([])
    with pytest.raises(InputError, match=f"differs in: {named}[.]"):
        KeptRuns(study_of(Match, **job | other), tmp_path).resume(exact=True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"games": 10', '"games": 12', "is damaged"),
        ('"stages"', '"stages', "is damaged"),
        (resume.FORMAT, "other", "is damaged"),
        ('"format_version": 2', '"format_version": 3', "newer Fudaba"),
    ],
)
def test_a_changed_file_is_refused(tmp_path, old, new, cause):
    study = study_of(Match, [STRONG, WEAK], "random", 10)
    asyncio.run(study.run(runner := Runner(study.setup, Workers())))
    (progress := KeptRuns(study, tmp_path)).keep(runner.stages)
    progress.path().write_text(progress.path().read_text().replace(old, new))
    with pytest.raises(InputError, match=cause):
        progress.resume(exact=True)
