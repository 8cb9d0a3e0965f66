import contextlib
import html.parser
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fudaba.cli import app
from fudaba.formats.saved_games.game_file import read_game
from fudaba.lab.studies import defaults
from tests.lab.small import CARDS, MIXED, STRONG, WEAK

QUICK = "--cards cards.csv --rule wins_needed=1"
ODD_NAME = "<script>$x^{$ [bold]&\"'</b>"
BOTS = """
class Cheat:
    def choose(self, view):
        return view.options()[0] if len(view.events) < 9 else "draw 9"

class Quitter:
    def choose(self, view):
        __import__("os")._exit(1)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copy(CARDS, tmp_path / "cards.csv")
    decks = {"strong": STRONG, "weak": WEAK, "mixed": MIXED, "odd": f"# name: {ODD_NAME}\n{MIXED}"}
    for name, text in decks.items():
        (tmp_path / f"{name}.txt").write_text(f"# mine\n{text}", "utf-8")
    (tmp_path / "lab_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(line, status=0, bots="--bots greedy"):
    chosen = "" if "--bots" in line or line.startswith("deck check") else bots
    words = shlex.split(f"{line} {QUICK} {chosen}")
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def reported(line, status=0):
    return json.loads(run(f"{line} --json", status).stdout)


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "language"),
    [
        ("match musha odd weak", "en"),
        ("league musha odd weak strong", "ja"),
        ("deck cards musha odd --against weak --with 7", "en"),
        ("rulings musha deploy --deck odd --deck weak", "ja"),
    ],
)
def test_a_report_comes_three_ways_and_names_stay_text(folder, monkeypatch, line, language):
    monkeypatch.setenv("FUDABA_LANG", language)
    report = reported(f"{line} --games 6")
    printed = run(f"{line} --games 6 --html report.html").stdout
    page = Page(folder / "report.html")
    for words in [ODD_NAME, *report["findings"], *report["notes"]]:
        assert words in printed
        assert words in page.text
    assert {"table", "svg"} <= page.tags
    assert not page.tags & {"script", "b", "link"}
    assert page.sources == []


def test_lists_are_open_unless_told_otherwise():
    usual, told = (
        reported(f"match musha weak weak --games 2 {it}") for it in ("", "--rule open-lists=false")
    )
    assert (usual["rules"]["open_lists"], told["rules"]["open_lists"]) == (True, False)
    assert any("hidden" in note for note in told["notes"])


def test_a_game_is_saved_for_replay(folder):
    [ending] = reported("match musha strong weak --games 2")["endings"]
    run("match musha strong weak --games 2 --save-game 2 game.json")
    game = read_game(folder / "game.json")
    assert (ending["winner"], game.result.winner, game.record.decks[1].name.en) == (0, 1, "strong")
    assert "only games 1 to 2" in run("match musha strong weak --games 2 --save-game 3 x", 1).stderr
    assert not (folder / "x").exists()


def test_optimize_writes_a_legal_deck_and_takes_several_opponents(folder):
    line = "optimize musha weak --against mixed strong --games 600 --jobs 1 -o new.txt"
    report = reported(line)
    assert report["improved"]
    assert "tried against mixed, strong." in " ".join(report["notes"])
    checked = reported("deck check musha new.txt")
    assert (checked["legal"], sorted(checked["deck"])) == (True, sorted(report["deck"]["deck"]))


def test_a_deck_that_is_kept_is_not_rewritten(folder):
    before = (folder / "weak.txt").read_bytes()
    line = "optimize musha weak.txt --against mixed --owned weak.txt --games 80"
    assert "the limits allow none" in run(f"{line} -o weak.txt").stdout
    assert (folder / "weak.txt").read_bytes() == before
    run(f"{line.replace('weak.txt', 'weak', 1)} -o weak.txt")
    assert (folder / "weak.txt").read_bytes() == before
    run(f"{line} -o copy.txt")
    assert reported("deck check musha copy.txt")["deck"] == ["5"] * 3 + ["7"] * 3


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("match musha weak weak --precision 2", 2, "such as 0.02"),
        ("match musha weak weak --precision nan", 2, "such as 0.02"),
        ("match musha weak weak --jobs 0", 2, "--jobs"),
        ("match musha weak weak --resume", 1, "no earlier run"),
        ("match musha weak weak --games 999999999 --html no/r.html", 1, "folder does not exist"),
        ("league musha weak", 2, "2 to 24 entrants"),
        ("deck cards musha weak --against weak --with nothing", 2, "nothing"),
        ("optimize musha weak --against weak --games 999999999 -o .", 1, "folder"),
        ("optimize musha weak --against weak --owned weak.txt -o a --html a", 1, "both"),
        ("optimize musha strong --against weak --owned weak.txt", 1, "still wanted: 3 cards"),
        ("optimize musha weak", 1, "decks of your own: --against"),
        ("rulings musha", 1, "decks of your own: --deck"),
        ("rulings musha nothing", 2, "no such rule option"),
        ("rulings musha --bots easy,hard", 2, "one bot"),
    ],
)
def test_bad_input_is_refused_before_any_game(line, status, cause):
    assert cause in run(line, status).stderr


@pytest.mark.parametrize(
    "line",
    [
        "match musha weak strong --html strong.txt",
        "match musha weak strong --save-game 1 ./weak.txt",
        "league musha weak strong --html cards.csv",
        "rulings musha --deck weak --html weak.txt",
        "deck cards musha weak --against mixed strong --html strong.txt",
        "optimize musha weak --against mixed --html weak.txt",
        "optimize musha weak --against mixed -o mixed.txt",
        "optimize musha weak --against weak --owned mixed.txt -o mixed.txt",
    ],
)
def test_an_input_is_never_written_over(folder, line):
    before = {path: path.read_bytes() for path in folder.glob("*.*")}
    assert "would be lost" in run(f"{line} --games 2", 1).stderr
    assert before == {path: path.read_bytes() for path in folder.glob("*.*")}


@pytest.mark.parametrize(
    "line",
    [
        "match musha weak strong --games 2 --save-game 1 out.txt",
        "optimize musha weak --against mixed --games 1 -o out.txt",
        pytest.param("match musha weak strong --games 2 --html out.txt", marks=pytest.mark.slow),
    ],
)
def test_a_file_that_is_replaced_is_kept_beside_the_new_one(folder, line):
    (folder / "out.txt").write_text("my notes")
    assert "out.old-1.txt" in run(line).stderr
    assert (folder / "out.old-1.txt").read_text() == "my notes"
    assert (folder / "out.txt").read_text("utf-8") != "my notes"


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        "match musha weak strong",
        "league musha weak strong",
        "deck cards musha mixed --against weak",
        "optimize musha weak --against mixed",
        "rulings musha deploy --deck weak",
    ],
)
def test_normal_plays_by_default_and_resume_plays_on(folder, monkeypatch, line):
    monkeypatch.setattr(defaults, "GAMES", 2)
    monkeypatch.setattr("fudaba.lab.studies.cards._SCREENING_GAMES", 8)
    first, second = (run(f"{line} --jobs 1 --json {it}", bots="") for it in ("", "--resume"))
    assert "--resume. It keeps these games and plays on" in first.stderr
    first, second = json.loads(first.stdout), json.loads(second.stdout)
    assert (set(first["bots"]), first["finished"], second["finished"]) == ({"normal"}, True, True)
    assert second["games"] > first["games"]
    run(f"{line} --resume --save-game {second['games']} game.json", bots="")
    assert {seat.bot for seat in read_game(folder / "game.json").seats} == {"normal"}


def test_only_a_default_number_of_games_gives_way_to_the_clock(monkeypatch):
    monkeypatch.setattr(defaults, "SECONDS", -1)
    line = "match musha weak strong --jobs 1"
    cut, exact = reported(line), reported(f"{line} --games 7")
    assert (cut["games"], cut["finished"], exact["games"], exact["finished"]) == (2, False, 7, True)
    assert reported(f"{line} --resume")["games"] == 4


def test_a_rebuilt_deck_replaces_its_own_file_when_asked():
    run("optimize musha weak --against mixed --owned strong.txt --games 1 -o weak.txt")
    assert set(reported("deck check musha weak.txt")["deck"]) <= {"1", "2", "3"}


@pytest.mark.slow
def test_an_own_bots_illegal_move_comes_with_a_replay():
    line = "match musha weak weak --games 2 --jobs 1 --bots lab_bots:Cheat,random"
    fault, saved = (it["message"] for it in reported(line, 1)["problems"])
    assert fault.startswith("Game 1: The bot lab_bots:Cheat chose “draw 9”")
    game = read_game(Path(saved.partition("fudaba replay ")[2]))
    assert (game.record.state.to_move, game.note.en) == (0, fault)
    assert game.moves


@pytest.mark.slow
def test_a_bot_that_ends_its_process_is_given_up_on():
    line = "match musha weak weak --games 2 --jobs 1 --bots lab_bots:Quitter"
    assert "keep dying" in run(line, 1).stderr


def group_of(leader):
    """The live processes of a process group."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, group = stat.read_text().rpartition(")")[2].split()[:3]
            found += [stat.parent.name] if int(group) == leader and state != "Z" else []
    return found


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and process table")
def test_ctrl_c_keeps_the_work_leaves_no_process_and_is_resumed(folder, monkeypatch):
    # While the file "gate" exists, each process stalls in its third game.
    (folder / "gated.py").write_text(
        "import os, time\n"
        "class Bot:\n"
        "    made = 0\n"
        "    def __init__(self):\n"
        "        Bot.made += 1\n"
        "        while Bot.made > 2 and os.path.exists('gate'):\n"
        "            open('stalled', 'w').close()\n"
        "            time.sleep(0.05)\n"
        "    def choose(self, view):\n"
        "        return view.options()[0]\n"
    )
    line = "match musha mixed strong --games 60 --bots gated:Bot,random"
    (folder / "gate").touch()
    # Keeping progress at every look lets the test see that the first games have come in.
    start = (
        "import fudaba.cli as c, fudaba.cli.commands.lab.running as r; r.KEEP_EVERY = 0; c.main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", start, *f"{line} {QUICK} --jobs 2 --json".split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        process_group=0,
    ) as process:
        kept = Path(os.environ["FUDABA_DATA"]) / "lab"
        while not ((folder / "stalled").exists() and any(kept.glob("match-*.json"))):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.05)
        assert len(group_of(process.pid)) >= 3
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        printed, remarks = process.communicate()  # which waits for all who hold the pipes
    stopped = json.loads(printed)
    assert (process.returncode, stopped["finished"]) == (130, False)
    assert 0 < stopped["games"] == sum(stopped["wins"]) + stopped["draws"] < 60
    assert re.search(rb"The \d+ finished games are kept.*--resume to go on.\n$", remarks)
    assert b"Traceback" not in remarks
    while group_of(process.pid):  # one may have closed its pipes and not yet ended
        time.sleep(0.01)

    (folder / "gate").unlink()
    resumed = reported(f"{line} --jobs 1 --resume")
    assert not any(kept.glob("*.json"))
    assert resumed == reported(f"{line} --jobs 1")
