import io
import json
import subprocess
import sys
import zipfile
from datetime import date, timedelta

import pytest

from fudaba.app.puzzles.days import FIRST_DAY, puzzle_of, streak_of
from fudaba.games import find_game
from fudaba.storage.progress.facts import PuzzleTry
from tests.app.site import content_of, refusal
from tests.play.puzzles.solutions import winning_line, wrong_move

pytestmark = pytest.mark.slow


def on(day):
    """Puzzle 1 is that of day 1."""
    return (FIRST_DAY + timedelta(day - 1)).isoformat()


def play(site, moves, day=1, number=None, game="dk", *, shown=False):
    asked = {"game": game, "number": number, "day": on(day), "moves": moves, "shown": shown}
    return site.owner("puzzles.play", **asked)


def today(site, day):
    told = site.owner("puzzles.today", day=on(day))
    return told["streak"], [it["game"] for it in told["games"] if it["solved"]]


def test_the_days_puzzle_is_solved_at_the_second_try_and_opens_no_table(site):
    opened = play(site, [])
    assert (opened["number"], opened["daily"], opened["step"]["left"]) == (1, True, 3)
    assert [opened["step"][it] for it in ("marked", "answer", "why_not")] == [None] * 3
    failed = play(site, [wrong_move("dk", 1)])["step"]
    assert (failed["verdict"], failed["answer"]) == ("failed", None)
    assert today(site, 1) == (0, [])
    solved = play(site, winning_line("dk", 1))
    assert (solved["step"]["verdict"], solved["tries"], solved["streak"]) == ("solved", 2, 1)
    assert play(site, [wrong_move("dk", 1)])["tries"] == 2
    assert [today(site, day) for day in (1, 2, 3)] == [(1, ["dk"]), (1, []), (0, [])]
    assert site.owner("tables.list")["games"] == []
    easy = site.owner("puzzles.choice", game="dk", day=on(1))["levels"][0]
    assert (easy["solved"], easy["next"]) == ([1], easy["numbers"][-1])


def test_either_game_keeps_the_streak_but_only_with_that_days_puzzle(site):
    play(site, winning_line("dk", 1))
    play(site, winning_line("musha", 1), day=2, number=1, game="musha")
    assert today(site, 2) == (1, [])
    play(site, winning_line("musha", 2), day=2, number=2, game="musha")  # as a shared link does
    assert today(site, 2) == (2, ["musha"])


def test_a_puzzle_whose_answer_was_seen_counts_only_on_another_day(site):
    line = winning_line("dk", 1)
    assert play(site, [], shown=True)["step"]["marked"] == line[0]
    assert play(site, line)["helped"]
    assert today(site, 1) == (0, [])
    assert not play(site, line, day=2, number=1)["helped"]
    assert site.owner("puzzles.choice", game="dk", day=on(2))["levels"][0]["solved"] == [1]


def test_looking_after_solving_loses_nothing(site):
    play(site, winning_line("dk", 1))
    assert not play(site, [], shown=True)["helped"]
    assert today(site, 1) == (1, ["dk"])


def test_what_cannot_be_played_is_refused_and_is_no_try(site):
    for number in (0, -1, 10_000):
        assert "no such puzzle" in refusal(play, site, [], number=number)[1]
        assert (
            "no such puzzle" in refusal(site.owner, "puzzles.download", game="dk", number=number)[1]
        )
    assert "is not a move" in refusal(play, site, ["resign"])[1]
    assert "is over" in refusal(play, site, [wrong_move("dk", 1), "pass"])[1]
    assert refusal(site.owner, "puzzles.today", day="2027-02-30")[0] == 422
    assert play(site, [])["tries"] == 0


def test_a_downloaded_puzzle_is_a_scenario(site, tmp_path):
    file = site.owner("puzzles.download", game="musha", number=400)
    zipfile.ZipFile(io.BytesIO(content_of(file))).extractall(tmp_path)
    view = play(site, [], number=400, game="musha")["step"]["frames"][0]["view"]
    command = ["scenario", tmp_path / "puzzle.toml", "--json", "--seat", str(view["seat"])]
    ran = subprocess.run(
        [sys.executable, "-m", "fudaba", *command], capture_output=True, check=True
    )
    assert json.loads(ran.stdout)["view"]["board"] == view["board"]


def test_every_date_has_a_gentle_puzzle_and_none_comes_twice_in_52_weeks():
    game = find_game("dk")
    for start in (date.min, FIRST_DAY - timedelta(9), date.max - timedelta(363)):
        puzzles = {puzzle_of(game, start + timedelta(it)) for it in range(364)}
        assert (len(puzzles), max(it.level for it in puzzles)) == (364, 2)


def test_a_streak_crosses_months_and_ends_at_a_missed_day():
    days = ["2028-02-20", "2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03"]
    tries = [PuzzleTry(game="dk", id="1", solved=True, daily=True, day=it) for it in days[::-1] * 2]
    streaks = [streak_of(tries, date(2028, 3, day)) for day in (1, 2, 3, 5)]
    assert [(it["current"], it["best"]) for it in streaks] == [(4, 4), (4, 4), (1, 4), (0, 4)]
