import asyncio

import pytest

from fudaba.formats.saved_games.game_file import load_game
from fudaba.lab.execution.runner import Runner, saved_game
from fudaba.lab.execution.workers import Workers
from fudaba.lab.studies.league import League
from fudaba.lab.studies.match import Match
from fudaba.storage.lookup import load_setup, named_deck
from tests.lab.small import MIXED, STRONG, WEAK, numbers, quick_setup, report_of, study_of


def test_wins_go_to_the_deck_whichever_seat_it_has():
    won, lost = (numbers(Match, it, "greedy", 20) for it in ([STRONG, WEAK], [WEAK, STRONG]))
    assert (won["wins"], won["stronger"], lost["wins"], lost["stronger"]) == (
        [20, 0],
        0,
        [0, 20],
        1,
    )
    assert "deck 2 is stronger." in lost["findings"]
    assert 0.6 < won["interval"][0] < 0.8


def test_a_bot_stays_with_its_deck():
    assert numbers(Match, [STRONG, STRONG], "greedy,random", 40)["score"] > 0.75
    assert numbers(Match, [STRONG, STRONG], "random,greedy", 40)["score"] < 0.25


def test_the_seed_decides_the_games():
    runs = [numbers(Match, [MIXED, MIXED], "random", 20, seed)["length"] for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


def test_equal_decks_show_no_detectable_difference():
    report = numbers(Match, [MIXED, MIXED], "greedy", 40)
    assert report["stronger"] is None
    assert "There is no detectable difference." in report["findings"]
    assert report["interval"][0] < 0.47
    assert any("open_lists" in note for note in report["notes"])


@pytest.mark.parametrize("games", [1, 7, 8])
def test_exactly_so_many_games_are_played_and_an_odd_one_is_mentioned(games):
    report = numbers(Match, [MIXED, STRONG], "random", games)
    assert report["games"] == sum(report["wins"]) + report["draws"] == games
    assert report["interval"][0] <= report["score"] <= report["interval"][1]
    assert any("odd" in note for note in report["notes"]) == (games % 2 == 1)


def test_the_report_agrees_with_the_replays_of_all_its_games():
    study = study_of(Match, [MIXED, STRONG], "random", 30)
    runner = Runner(study.setup, Workers())
    report = asyncio.run(study.run(runner)).to_json("en")
    games = [load_game(saved_game(runner.schedules, number)) for number in range(1, 31)]
    names = [[deck.name.en for deck in game.record.decks] for game in games]
    assert names == [["deck 1", "deck 2"], ["deck 2", "deck 1"]] * 15
    seeds = [game.record.seed for game in games]
    assert (seeds[::2], len(set(seeds))) == (seeds[1::2], 15)

    seats = [game.result.winner for game in games]
    winners = [None if seat is None else seat ^ place % 2 for place, seat in enumerate(seats)]
    assert [*report["wins"], report["draws"]] == [winners.count(it) for it in (0, 1, None)]
    assert report["score"] == (winners.count(0) + winners.count(None) / 2) / 30
    assert report["length"]["mean"] == sum(len(game.moves) for game in games) / 30
    openers = [game.record.after(0).state.to_move for game in games]
    edge = sum(0.5 if a is None else a == b for a, b in zip(seats, openers, strict=True)) / 30
    assert (report["first_player"]["games"], report["first_player"]["score"]) == (30, edge)
    ended = [(who, game.result.reason) for who, game in zip(winners, games, strict=True)]
    assert sum(ending["games"] for ending in report["endings"]) == 30
    for ending in report["endings"]:
        kind = (ending["winner"], ending["reason"])
        assert (ended.count(kind), ended.index(kind) + 1) == (ending["games"], ending["first"])


def test_where_the_cards_decide_who_begins_the_report_says_who_did():
    setup = load_setup("dk", None, {})
    team = ["starter-1", "starter-2", "starter-3", "starter-4"]
    decks = [named_deck(setup, it, None).deck for it in team]
    decks.sort(key=lambda deck: setup.referee.card(deck.sections["characters"][0]).speed)
    slow, fast = decks[0], decks[-1]
    report = report_of(Match(setup, [slow, fast], ["greedy"], 6, 0)).to_json("en")
    assert (report["moved_first"], report["first_player"]) == ([0, 6], None)
    told = f"{fast.name.en} moved first in every game, and scored {1 - report['score']:.1%}. "
    assert any(it.startswith(told) and "against itself" in it for it in report["findings"])
    assert report_of(Match(setup, [slow, slow], ["greedy"], 6, 0)).data["first_player"]["games"]


def test_a_precision_picks_the_number_of_games():
    rough, fine = (
        numbers(Match, [MIXED, MIXED], "random", 10**9, precision=p) for p in (0.1, 0.04)
    )
    for report, precision in [(rough, 0.1), (fine, 0.04)]:
        doubt = max(abs(end - report["score"]) for end in report["interval"])
        assert 0.7 * precision < doubt <= precision
    assert fine["interval"] == numbers(Match, [MIXED, MIXED], "random", fine["games"])["interval"]
    capped = numbers(Match, [MIXED, MIXED], "random", 111, precision=0.01)
    assert capped["games"] == 111
    assert any("limit" in note for note in capped["notes"])


@pytest.mark.slow
def test_a_deck_against_itself_has_a_half_inside_its_interval_95_times_in_100():
    setup = quick_setup()
    runs = [numbers(Match, [MIXED, MIXED], "random", 100, seed, setup) for seed in range(300)]
    inside = sum(run["interval"][0] <= 0.5 <= run["interval"][1] for run in runs)
    assert 0.93 <= inside / 300 <= 0.99


def test_a_league_of_decks():
    report = numbers(League, [WEAK, STRONG, MIXED], "greedy", 59)
    assert [it["games"] for it in report["entrants"]] == [120] * 3
    weak, strong, mixed = (it["score"] for it in report["entrants"])
    assert weak < mixed < strong
    scores = {tuple(it["entrants"]): it["score"] for it in report["pairings"]}
    assert strong == pytest.approx((1 - scores[0, 1] + scores[1, 2]) / 2)
    assert report["findings"] == ["deck 2 beats every other entrant."]


def test_a_league_of_bots():
    report = numbers(League, [STRONG], "random,greedy", 60)
    assert report["findings"] == ["greedy beats every other entrant."]
    level = numbers(League, [MIXED, MIXED], "greedy", 20)
    assert level["findings"] == ["There is no detectable difference in any pairing."]
