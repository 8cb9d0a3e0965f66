"""The manual's commands and files are run, and its lists are held against the product."""

import importlib.util
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from fudaba.bots import LEVELS
from fudaba.cli import app
from fudaba.formats.game_data import puzzles
from fudaba.games import find_game, game_names
from fudaba.storage.data_folder import data_folder
from fudaba.storage.lookup import starter_decks
from tests.manual import PAGES, ROOT, blocks, commands, spans

COMMANDS, FORMATS = PAGES["docs/commands.md"], PAGES["docs/formats.md"]
FUDABA = typer.main.get_command(app)

RUN_ELSEWHERE = {
    r"fudaba .* kites\b": "tests/next_game runs it, in a copy that has that game",
    r"fudaba .*mybot:": "tests/library/test_library_page.py has that bot",
    r"fudaba bench": "test_bench.py runs it on a small budget",
    r"\./check|(\S+/)?pytest": "it is what runs these tests",
    r"(\S+/)?pip |npm |python3\.11 -m venv": "it downloads packages",
    r"\./make-site": "tests/site runs it",
    r"cd |mv |\{ head": "a step between two that download packages",
    r"dask |fudaba .*--scheduler": "it needs other machines; tests/lab uses a local cluster",
    r"python -m tests\.app\.tables\.make_sample": "a sample is made once, and never again",
    r"python (-m tools\.|examples/)": "it measures for minutes, or rewrites the manual",
}
LAUNCHER = r"^(\./play|\.\\play\.cmd)( \[arguments\])?"  # tests/tools runs the launchers
SHOWN = sorted({re.sub(LAUNCHER, "fudaba", it) for page in PAGES.values() for it in commands(page)})
TO_RUN = [line for line in SHOWN if not any(re.match(it, line) for it in RUN_ELSEWHERE)]

PLACEHOLDERS = {"GAME": "dk", "DECK": "starter-1", "[DECK...]": "", "[OPTION...]": "round_end"}
FILES = {
    "cards check": "dk-cards.csv",
    "cards import": "dk-cards.csv",
    "cards export": "out.csv",
    "cards template": "out.xlsx",
    "print": "out.pdf",
    "replay": "game.json",
    "restore": "backup.zip",
    "review": "game.json",
    "scenario": "dk-chain.toml",
}
# The last value of a flag counts, so these cut a long run short.
BUDGETS = {"--games": "2", "--jobs": "1", "--effort": "1"}


def leaves(command=FUDABA, name=""):
    if not hasattr(command, "commands"):
        return {name: command}
    below = (leaves(it, f"{name} {word}".strip()) for word, it in command.commands.items())
    return {name: it for found in below for name, it in found.items()}


LEAVES = leaves()


def flags_of(command):
    return {flag for parameter in command.params for flag in parameter.opts if flag[:2] == "--"}


def name_in(line):
    return next((name for name in LEAVES if f"{line} ".startswith(f"fudaba {name} ")), "serve")


def prepare(run, line):
    """Makes the files and sets that a line names."""
    if "game.json" in line:
        run("match dk starter-1 starter-2 --bots greedy --games 2 --save-game 1 game.json")
    if "mine.txt" in line:
        shutil.copy(starter_decks(find_game("dk"))["starter-3"], "mine.txt")
    if "shoebox.xlsx" in line:
        run("cards export dk --cards dk-cards.csv -o shoebox.xlsx")
    if "import dk shoebox.fudaba" in line:
        run("cards export dk --cards dk-cards.csv -o shoebox.fudaba")
    if "puzzle.toml" in line:
        shutil.copy(puzzles.scenario_path(find_game("dk"), 1), "puzzle.toml")
        shutil.copy(puzzles.folder_of(find_game("dk")) / puzzles.CARDS, ".")
    if "backup.zip" in line:
        shutil.copy("release-1/backup.zip", ".")
    if "--cards Shoebox" in line:
        run("cards import dk dk-cards.csv --set Shoebox --yes")


def needs_more(name, words):
    """Whether a sentence only mentions the command, or a flag that takes a value."""
    parameters = LEAVES[name].params
    if words == name.split():
        return any(it.required for it in parameters)
    return any(words[-1] in it.opts and not it.is_flag for it in parameters if it.opts[0][0] == "-")


@pytest.mark.slow
@pytest.mark.parametrize("line", TO_RUN)
def test_a_command_that_is_shown_runs(run, monkeypatch, line):
    assert line.split()[0] == "fudaba", "run it here, or give the reason in RUN_ELSEWHERE"
    name = name_in(line)
    filled = PLACEHOLDERS | dict.fromkeys(["FILE", "FILE..."], FILES.get(name, ""))
    words = [word for it in shlex.split(line)[1:] if (word := filled.get(it, it))]
    if words and (words == ["--help"] or needs_more(name, words)):
        # The first --help may be taken as the missing value.
        assert "Usage:" in run(shlex.join([*words, "--help", "--help"])).stdout
    elif name == "serve":  # --lan would leave loopback; test_process.py starts a real server
        served = []
        monkeypatch.setattr(
            "fudaba.hosts.http.server.run_server", lambda asked, _: served.append(asked)
        )
        run(shlex.join(words))
        assert [it.lan for it in served] == ["--lan" in words]
    else:
        words += [
            it for flag in flags_of(LEAVES[name]) & set(BUDGETS) for it in (flag, BUDGETS[flag])
        ]
        if "--bots" in flags_of(LEAVES[name]) - set(words):
            words += ["--bots", "greedy"]
        words += ["--yes"] * (name == "cards import")
        quick = re.sub(r"\b(easy|normal|hard)\b(:\d+)?", r"\1:1", shlex.join(words))
        prepare(run, quick)
        assert run(quick, typed="q\n").output
        assert "-o" not in words or Path(words[words.index("-o") + 1]).stat().st_size


def test_what_is_not_run_is_shown_and_exists():
    assert [it for it in RUN_ELSEWHERE if not any(re.match(it, line) for line in SHOWN)] == []
    shown = "\n".join(SHOWN)
    assert all(importlib.util.find_spec(it) for it in re.findall(r"-m (\w+\.[\w.]+)", shown))
    assert not re.search(r"pip install \W?fudaba", shown), "it is not on PyPI"


def test_every_block_of_code_has_a_test():
    found = {(name, kind) for name, page in PAGES.items() for kind, _ in blocks(page)}
    assert {it for it in found if it[1] not in ("sh", "")} == {
        *(("docs/formats.md", kind) for kind in ("csv", "text", "toml")),
        *((name, "text") for name in ("docs/decks.md", "docs/ja/decks.md")),
        ("docs/architecture.md", "text"),  # the diagram, whose folders the next test checks
        ("docs/library.md", "python"),  # tests/library/test_library_page.py
        *(("docs/add-a-game.md", kind) for kind in ("python", "tsx")),  # tests/next_game
    }


def test_the_architecture_page_names_only_what_exists():
    page = PAGES["docs/architecture.md"]
    [(_, diagram)] = blocks(page)
    layers = re.findall(r"hosts/\w+", diagram) + re.findall(r"^\| `(\w+)/", page, re.MULTILINE)
    paths = layers + [it for it in spans(page) if re.fullmatch(r"\w+/\S+/\S+\.(py|ts)", it)]
    folders = [ROOT, ROOT / "src/fudaba"]
    assert len(paths) > 20
    assert [it for it in paths if not any([*at.glob(f"{it}*")] for at in folders)] == []


def test_the_commands_page_lists_each_command_once():
    rows = re.findall(r"^\| (?:`fudaba`, or )?`(fudaba .*?)`", COMMANDS, re.MULTILINE)
    assert sorted(map(name_in, rows)) == sorted(LEAVES)


def test_every_flag_is_listed_and_none_that_is_gone():
    flags = {"--help"}.union(*map(flags_of, LEAVES.values()))
    quoted = [it for page in PAGES.values() for it in spans(page)]
    listed = {it.split()[0] for it in quoted if re.match("--[a-z]", it)}
    assert flags - listed == set()
    assert listed - flags <= {"--quick", "--least-board"}  # a tool's and a style sheet's


@pytest.mark.parametrize("name", [name for name in game_names() if f"`{name}`" in FORMATS])
def test_every_column_of_a_game_that_the_page_covers_is_listed(name):
    for column in find_game(name).columns:
        assert re.search(rf"`{column.name}`[^|]*\|[^|]*{column.header.label.ja}", FORMATS)


def test_the_levels_iterations_are_as_stated():
    for level, iterations in LEVELS.items():
        assert re.search(rf"`{level}`.* {iterations:,} ", PAGES["docs/playing.md"])


def test_the_example_files(run, folder):
    for name, language in [("cards.csv", "csv"), ("deck.txt", "text"), ("position.toml", "toml")]:
        (folder / name).write_text(dict(blocks(FORMATS))[language], "utf-8")
    report = json.loads(run("deck check musha deck.txt --cards cards.csv --json").stdout)
    assert report["deck"] == ["1", "1", "1", "2", "2", "2@闇"]
    report = json.loads(run("scenario position.toml --json").stdout)
    assert [player["sortie"] for player in report["players"]] == [["1"], ["2"]]


@pytest.mark.parametrize("page", ["docs/decks.md", "docs/ja/decks.md"])
def test_the_example_owned_list_covers_the_example_saved_deck(run, folder, page):
    deck, owned = (code for kind, code in blocks(PAGES[page]) if kind == "text")
    saved = data_folder() / "decks" / "musha" / "saved.txt"
    saved.parent.mkdir(parents=True)
    saved.write_text(deck, "utf-8")
    (folder / "owned.txt").write_text(owned, "utf-8")
    cards = "番号,名前,属性,武者魂\n8,影の足軽,闇,400\n11,暁の旗手,光,500"
    (folder / "cards.csv").write_text(cards, "utf-8")
    line = "deck check musha saved --cards cards.csv --owned owned.txt --rule min_deck=4 --json"
    report = json.loads(run(line).stdout)
    assert (report["deck"], report["warnings"]) == (["8", "8", "8", "11@闇"], [])
