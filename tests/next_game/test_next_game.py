"""Kites is copied into a copy of the product and its tests, with no line of either changed."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fudaba

ROOT = Path(__file__).parents[2]
KITES = Path(__file__).parent / "kites"
PAGE = (ROOT / "docs" / "add-a-game.md").read_text("utf-8")

# Runs command lines in one process, and prints what each printed.
COMMANDS = """
import json, sys
from typer.testing import CliRunner
from fudaba.cli import app

if __name__ == "__main__":
    said = {}
    for name, (words, typed) in json.load(sys.stdin).items():
        result = CliRunner().invoke(app, words, input=typed, catch_exceptions=False)
        assert result.exit_code == 0, (words, result.output)
        said[name] = result.stdout
    print(json.dumps(said))
"""


@pytest.fixture
def product(tmp_path):
    """Runs Python in the copy. The engine is the one under test, so compiled in a full check."""
    shutil.copytree(Path(fudaba.__file__).parent, tmp_path / "src" / "fudaba")
    for folder in ("tests", "tools", "docs"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("next_game")
        )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    added = [path.relative_to(KITES) for path in KITES.rglob("*") if path.is_file()]
    assert [path for path in added if (tmp_path / path).exists()] == []
    shutil.copytree(KITES, tmp_path, dirs_exist_ok=True)

    def python(*words, typed=""):
        done = subprocess.run(
            [sys.executable, *words],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path / "src"), "PYTHONUTF8": "1"},
            input=typed,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]
        return done.stdout

    return python


@pytest.mark.slow
def test_it_passes_every_test_that_runs_over_all_games(product):
    product("-m", "tools.rulebook_pages")
    said = product("-m", "pytest", "-k", "kites", "--ignore=tests/browser", "--tb=short")
    passed = set(re.findall(r"^tests/(\w+)/\S+ \.", said, re.MULTILINE))
    assert passed >= {"adapters", "app", "bots", "formats", "games", "lab", "play"}


@pytest.mark.slow
def test_it_gets_the_commands(product, tmp_path):
    files = {
        "commands.py": COMMANDS,
        "mine.py": "class Last:\n    def choose(self, view):\n        return view.options()[-1]",
        "sheet.csv": "番号,名前,高さ\n" + "\n".join(f"{n},凧{n},１{n}" for n in range(1, 6)),
        "deck.txt": "2 凧1\n2 凧2\n2 凧3\n2 凧4\n凧5",
        "position.toml": 'game = "kites"\nmoves = ["fly 3"]\n'
        "[[players]]\nhand = [3]\n[[players]]\nhand = [2, 5]",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    shown = re.search("```sh\n(.*?)```", PAGE, re.DOTALL)[1].splitlines()
    lines = dict(
        zip(["deck", "match", "print"], (it[len("fudaba ") :] for it in shown), strict=True)
    )
    lines["match"] += " --json"
    lines |= {
        "alone": lines["match"].replace("--jobs 2", "--jobs 1"),
        "check": "cards check kites sheet.csv --json",
        "import": "cards import kites sheet.csv --set mine --yes",
        "own": "match kites deck deck --cards mine --bots greedy,mine:Last --games 4 --json",
        "scenario": "scenario position.toml --bot hard:50 --json",
        "league": "league kites starter-1 starter-2 starter-3 --games 10 --jobs 1 --json",
        "optimize": "optimize kites starter-1 --against starter-2 --games 600 --jobs 1 -o best.txt"
        " --bots greedy",
        "best": "deck check kites best.txt --json",
        "rulings": "rulings kites --bots greedy --games 10 --jobs 1",
        "play": "play kites --bot greedy --seed 1 --save game.json",
        "replay": "replay game.json",
        "review": "review game.json --effort 10",
    }
    asked = {name: (shlex.split(line), "yield\n" * 9) for name, line in lines.items()}
    said = json.loads(product("commands.py", typed=json.dumps(asked)))
    report = {name: json.loads(said[name]) for name, line in lines.items() if "--json" in line}

    assert report["match"]["wins"] == report["alone"]["wins"]
    assert report["match"]["score"] > 0.5
    assert (tmp_path / "kites.pdf").read_bytes().startswith(b"%PDF")
    assert [card["height"] for card in report["check"]["cards"]] == [11, 12, 13, 14, 15]
    assert report["own"]["wins"] == [4, 0]
    assert (report["scenario"]["options"], report["scenario"]["to_move"]) == (["fly 5", "yield"], 1)
    assert all(name in said["league"] for name in ("Ladder", "Stairs", "Middle Air"))
    assert report["best"]["legal"]
    assert "bouts=" in said["rulings"]
    assert all("The wind dropped." in said[name] for name in ("play", "replay"))
    assert "Yield" in said["review"]


@pytest.mark.slow
def test_its_board_is_built_into_the_page_and_played_on(product, tmp_path):
    modules, node = ROOT / "web" / "node_modules", shutil.which("node")
    if node is None or not modules.is_dir():
        pytest.skip("needs Node and `npm ci`, which ./check provides")
    web = tmp_path / "web"
    shutil.copytree(ROOT / "web", web, ignore=lambda *_: ["node_modules"], dirs_exist_ok=True)
    (web / "node_modules").symlink_to(modules, target_is_directory=True)
    subprocess.run([node, modules / "vite" / "bin" / "vite.js", "build"], cwd=web, check=True)
    said = product(
        "-m", "pytest", "tests/browser/test_whole_games.py", "-k", "kites and to_the_end"
    )
    assert " 1 passed" in said


def test_the_page_shows_the_games_own_files_and_code():
    named = re.findall(r"^\| `(\w+/\S+)`", PAGE, re.MULTILINE)
    assert named
    assert [name for name in named if not (KITES / name).exists()] == []
    source = "".join(
        it.read_text("utf-8") for it in KITES.rglob("*") if it.suffix in (".py", ".tsx")
    )
    excerpts = re.findall("```(?:python|tsx)\n(.*?)```", PAGE, re.DOTALL)
    assert excerpts
    assert [code for code in excerpts if code not in source] == []
