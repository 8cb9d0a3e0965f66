"""Who plays by default, for how long, and playing on."""

import asyncio
import pickle
from dataclasses import replace

import pytest

from fudaba import InputError
from fudaba.games import game_names
from fudaba.lab.execution.batches import simulator_for
from fudaba.lab.execution.resume import KeptRuns
from fudaba.lab.execution.runner import Runner
from fudaba.lab.execution.workers import Workers
from fudaba.lab.optimizer.study import Optimize
from fudaba.lab.studies import defaults
from fudaba.lab.studies.cards import CardStudy
from fudaba.lab.studies.league import League
from fudaba.lab.studies.match import Match
from fudaba.lab.studies.rulings import Rulings, read_rulings
from fudaba.storage.lookup import load_setup, named_deck, starter_decks
from tests.lab.small import MIXED, STRONG, WEAK, report_of, study_of

JUDGE = "normal:1"  # a search, but a quick one
STUDIES = {
    "match": lambda bots, games: study_of(Match, [MIXED, STRONG], bots, games),
    "league": lambda bots, games: study_of(League, [MIXED, STRONG, WEAK], bots, games),
    "cards": lambda bots, games: study_of(CardStudy, [MIXED, WEAK, STRONG], bots, games),
    "optimize": lambda bots, games: study_of(Optimize, [WEAK, MIXED], bots, games),
    "rulings": lambda bots, games: study_of(
        Rulings, [MIXED, STRONG], bots, games, rulings=[("deploy", "block")]
    ),
}
every_study = pytest.mark.parametrize("make", STUDIES.values(), ids=STUDIES)


@pytest.fixture
def little_time(monkeypatch):
    """For 24 games of JUDGE."""
    monkeypatch.setattr(defaults, "GAMES", 24)
    monkeypatch.setattr(defaults, "LEVELS", {"normal": 1})
    monkeypatch.setattr("fudaba.lab.studies.cards._SCREENING_GAMES", 8)
    monkeypatch.setattr("fudaba.lab.optimizer.study._QUICK_GAMES", 8)


def finished(study, stages=None, **more):
    runner = Runner(study.setup, Workers(), stages, **more)
    return asyncio.run(study.run(runner)), runner


def studies_of_the_starters(name, bot):
    setup = load_setup(name, None, {})
    decks = [named_deck(setup, it, None).deck for it in starter_decks(setup.game)]
    rulings = read_rulings(setup.game, [], setup.referee.settings)
    yield Match(setup, decks[:2], [bot], 0, 0)
    yield League(setup, decks, [bot], 0, 0)
    yield CardStudy(setup, [decks[0], *decks], [bot], 0, 0)
    yield Optimize(setup, [decks[0], *decks], [bot], 0, 0)
    yield Rulings(setup, decks, [bot], 0, 0, rulings)


def games_that_judge(study):
    if isinstance(study, Optimize):
        return study.games - study.size()["search"]
    return study.deals() * study.games_a_deal * study.candidates()


@pytest.mark.parametrize("name", game_names())
def test_the_default_and_each_playing_on_keep_to_the_games_that_there_is_time_for(
    name, monkeypatch
):
    for asked in studies_of_the_starters(name, defaults.BOT):
        for games in (96, 2000):
            monkeypatch.setattr(defaults, "GAMES", games)
            first = games_that_judge(study := asked.by_default())
            assert games / 2 <= first <= games
            assert games / 2 <= games_that_judge(study.played_on()) - first <= games


def test_a_quick_bot_keeps_its_large_numbers_and_is_not_screened():
    studies = [it.by_default() for it in studies_of_the_starters("musha", "greedy")]
    assert [it.games for it in studies] == [1000, 1000, 1000, 40_000, 1800]
    assert studies[2].shortlist == 0


@pytest.mark.usefixtures("little_time")
@pytest.mark.parametrize("kind", ["cards", "optimize"])
def test_a_quick_bot_only_screens_and_on_deals_of_its_own(kind):
    report, runner = finished(STUDIES[kind](JUDGE, 0).by_default())
    *screening, judging = (
        [it for unit in range(schedule.units) for it in schedule.matchups(unit, simulator)]
        for order in runner.schedules
        for schedule, simulator in [(pickle.loads(order.schedule), simulator_for(order.setup))]
    )
    screened = [it for schedule in screening for it in schedule]
    assert {side.bot for it in screened for side in it.sides} == {"greedy"}
    assert {side.bot for it in judging for side in it.sides} == {JUDGE}
    assert not {it.seed for it in screened} & {it.seed for it in judging}
    assert report.data["screening"] == {"bots": ["greedy"], "games": len(screened)}
    assert report.data["games"] == len(screened) + len(judging)
    notes = " ".join(note.en for note in report.notes)
    assert f"{len(judging)} games, played by {JUDGE}" in notes
    assert f"greedy played {len(screened)} games to choose" in notes


@pytest.mark.usefixtures("little_time")
def test_a_card_that_was_only_screened_gets_no_verdict_and_a_number_of_games_tests_them_all():
    report = report_of(STUDIES["cards"](JUDGE, 0).by_default())
    assert [it["change"] is not None for it in report.data["cards"]] == [True] * 2 + [False] * 3
    assert [row[-1].en for row in report.tables[0].rows[2:]] == ["not tested"] * 3
    exact = report_of(STUDIES["cards"](JUDGE, 4)).data
    assert (exact["games"], exact["screening"]) == (4 * 6, None)


@pytest.mark.usefixtures("little_time")
@every_study
def test_playing_on_plays_no_game_twice_and_ends_like_one_long_run(make, tmp_path):
    first = make(JUDGE, 0).by_default()
    before = finished(first)[1]
    KeptRuns(first, tmp_path).keep(before.stages, finished=True)

    stages = (progress := KeptRuns(first, tmp_path)).resume(exact=False)
    assert sum(stage.games for stage in stages) == before.played
    report, runner = finished(progress.study, stages)
    assert runner.played > before.played
    assert report.to_json("en") == report_of(progress.study).to_json("en")
    progress.keep(runner.stages, finished=True)
    assert list(tmp_path.rglob("*.json")) == [progress.path(finished=True)]


@pytest.mark.parametrize("kind", ["match", "league", "cards", "rulings"])
@pytest.mark.parametrize("games", [7, 8])
def test_a_larger_number_of_games_goes_on_from_a_smaller_one(kind, games, tmp_path):
    small, large = STUDIES[kind]("random", games), STUDIES[kind]("random", 21)
    before = finished(small)[1]
    KeptRuns(small, tmp_path).keep(before.stages, finished=True)
    stages = (progress := KeptRuns(large, tmp_path)).resume(exact=True)
    assert sum(stage.games for stage in stages) >= before.played - 1  # a match's lone last game
    assert finished(progress.study, stages)[0].to_json("en") == report_of(large).to_json("en")
    with pytest.raises(InputError, match=f"was of --games {games}"):
        KeptRuns(replace(small, games=2), tmp_path).resume(exact=True)


@pytest.mark.usefixtures("little_time")
@every_study
def test_a_run_that_is_out_of_time_says_so_and_always_gets_further(make):
    study, stages, played = make(JUDGE, 0).by_default(), [], []
    while True:
        report, runner = finished(study, stages, seconds=-1)
        stages = runner.stages
        if not runner.stopped:
            break
        assert report.findings[0].en.startswith("Time ran out after")
        assert runner.played not in played
        played.append(runner.played)
        if len(played) == 3:  # the search has many schedules
            report = finished(study, stages)[0]
            break
    assert played
    assert report.to_json("en") == report_of(study).to_json("en")


@pytest.mark.usefixtures("little_time")
def test_a_check_that_time_cut_short_still_gives_a_verdict():
    study = STUDIES["optimize"](JUDGE, 0).by_default()
    report, _ = finished(study, finished(study)[1].stages[:-1], seconds=-1)
    assert (report.data["finished"], report.data["check"]["games"]) == (False, 4)
    assert report.deck is not None


@pytest.mark.usefixtures("little_time")
def test_a_search_that_time_cut_short_has_no_verdict_and_gives_the_old_deck():
    study = STUDIES["optimize"](JUDGE, 0).by_default()
    report, runner = finished(study, seconds=-1)
    assert "there is no verdict yet" in report.findings[0].en
    assert (report.deck, report.data["improved"]) == (study.decks[0], False)
    assert runner.count().played == report.data["screening"]["games"] == report.data["games"] > 0
