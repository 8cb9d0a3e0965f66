import json
import re

import pytest

from fudaba.cli.output.graph import graph
from fudaba.formats.saved_games.game_file import dump_game
from tests.play.coach.positions import missed_win, wrong_way_round


@pytest.fixture(autouse=True)
def _games(folder):
    (folder / "lost.json").write_text(dump_game(wrong_way_round()), "utf-8")
    (folder / "open.json").write_text(dump_game(missed_win()), "utf-8")


def test_it_draws_the_chances_and_names_the_better_move(run):
    told = run("review lost.json --effort 20").stdout
    high, low = told.split(" 50% |")[:2]
    assert ("|*" in high, "|   !" in low) == (True, True)
    assert int(re.search(r"Decision 2 cost (\d+) points", told)[1]) > 70
    assert "Better: Send Boar Vanguard to battle" in told
    assert "--seat 0 --retry 2" in told
    assert "No decision was clearly a mistake" in told.partition("Player 2 (seat 1)")[2]


def test_json_for_one_seat_in_the_users_language(run, monkeypatch):
    monkeypatch.setenv("FUDABA_LANG", "ja")
    line = "review lost.json --json --seat 0 --effort 20 --seed 5"
    report = json.loads(run(line).stdout)
    [seat] = report["seats"]
    assert (report["result"]["winner"], seat["costliest"], seat["outcome"]) == (1, [2], 0)
    assert seat["decisions"][1]["best"]["label"] == "猪突の一番槍を合戦へ"
    assert json.loads(run(line).stdout) == report


def test_trying_again_can_turn_the_result(run):
    told = run("review lost.json --retry 2 --bot greedy", typed="move 2\nmove 1\npass\npass\n")
    assert "You won the game" in told.stdout


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("open.json", 1, "not finished"),
        ("dk-deck.txt", 1, "not a saved game"),
        ("lost.json --retry 6", 2, "made 5 decisions"),
        ("lost.json --retry 1 --json", 2, "--json"),
        ("lost.json --effort 0", 2, "--effort"),
    ],
)
def test_what_cannot_be_done_says_why(run, line, status, words):
    assert words in run(f"review {line}", status).stderr


def test_a_long_games_graph_fits_a_terminal_and_keeps_its_mistakes():
    lines = graph([0.5] * 1000, {500})
    assert max(map(len, lines)) < 80
    assert "".join(lines).count("!") == 1
