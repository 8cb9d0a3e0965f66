"""The code of docs/library.md is run, and its lists are held against the product."""

import inspect
import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import fudaba
from fudaba import adapters
from fudaba.adapters import gymnasium, openspiel, pettingzoo
from fudaba.cli import app
from fudaba.games import find_game

PAGE = (Path(__file__).parents[2] / "docs" / "library.md").read_text("utf-8")
FIRST, SAMPLES, OWN_BOT, *ADAPTED = re.findall("```python\n(.*?)```", PAGE, re.DOTALL)
ROWS = [line.strip("| ").split(" | ") for line in PAGE.splitlines() if line.startswith("| `")]


@pytest.mark.parametrize("level", ["hard:5", pytest.param("hard:2000", marks=pytest.mark.slow)])
def test_the_first_example(capsys, level):
    exec(FIRST.replace("hard:2000", level).replace("random.choice", "random.Random(1).choice"), {})
    winner, reason = capsys.readouterr().out.split()
    assert winner in ("0", "1", "None")
    assert reason in find_game("dk").endings


@pytest.mark.slow
def test_the_example_of_hints_and_matches(capsys):
    exec(SAMPLES, {})
    *_, chance, score = capsys.readouterr().out.split()
    assert 0 < float(chance) < 1
    assert float(score) > 0.5


def test_the_own_bot_beats_random(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(OWN_BOT, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    line = re.search("```sh\nfudaba (match .*)", PAGE)[1]
    result = CliRunner().invoke(app, [*shlex.split(line), "--jobs", "1", "--json"])
    del sys.modules["mybot"]
    assert json.loads(result.stdout)["interval"][0] > 0.5


@pytest.mark.parametrize(
    ("code", "printed"),
    list(
        zip(
            ADAPTED,
            [
                r"(player_\d -?[01]\.0\n){2}",
                r"-?[01]\.0 [a-z-]+\n",
                r"\(8, \d+\)\n",
                r"\[.+, .+\]\n",
            ],
            strict=True,
        )
    ),
    ids=["pettingzoo", "gymnasium", "self-play", "openspiel"],
)
def test_an_adapters_example(capsys, code, printed):
    exec(code, {})
    assert re.fullmatch(printed, capsys.readouterr().out)


def test_every_listed_name_exists_and_every_public_name_is_listed():
    game = fudaba.load("musha")
    state = game.start(game.deck("starter-1"), game.deck("starter-2"), 1)
    things = {"game": game, "state": state, "view": state.view(0), "env": gymnasium.env("dk")}
    things["encoder"] = gymnasium.encoder("dk")
    things["bot"] = fudaba.bot("random", game, 1)
    while state.result is None:
        state.play(things["bot"].choose(state.view(state.to_move)))
    modules = {"pettingzoo": pettingzoo, "gymnasium": gymnasium, "openspiel": openspiel}
    files = Path(adapters.__file__).parent.glob("[!_]*.py")
    assert {path.stem for path in files} == set(modules)
    modules["fudaba"] = fudaba
    things |= modules | {"result": state.result}
    listed = [it for row in ROWS for it in re.findall(r"`(\w+)\.(\w+)(\(.*?\))?`", row[0])]
    for owner, name, arguments in listed:
        thing = getattr(things[owner], name)
        if arguments:
            parameters = list(inspect.signature(thing).parameters)
            assert re.findall(r"[(, ](\w+)", arguments) == parameters
    for owner, module in modules.items():
        assert {name for it, name, _ in listed if it == owner} == set(module.__all__)


@pytest.mark.parametrize(
    "row", [it for it in ROWS if re.fullmatch(r"`\w+`", it[0])], ids=lambda row: row[0]
)
def test_a_boards_keys_and_the_reasons_are_as_listed(row):
    (name,), keys, of_players, reasons = (set(re.findall("`(.+?)`", cell)) for cell in row)
    game = fudaba.load(name)
    board = game.start(game.deck("starter-1"), game.deck("starter-2"), 1).view(0).board()
    assert keys <= set(board)
    assert of_players <= set(board["players"][1])
    assert reasons == set(find_game(name).endings)
