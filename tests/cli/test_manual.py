"""The manual's examples are run, and its lists are held against the product."""

import json
import re
from pathlib import Path

import pytest
import typer

import fudaba
from fudaba.cli import app
from fudaba.games import find_game, game_names

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS, FORMATS = ((DOCS / name).read_text("utf-8") for name in ("commands.md", "formats.md"))


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


def flags_of(command):
    own = {flag for parameter in command.params for flag in parameter.opts if flag[:2] == "--"}
    return own.union(*map(flags_of, getattr(command, "commands", {}).values()))


@pytest.mark.parametrize("level", ["hard:5", pytest.param("hard:2000", marks=pytest.mark.slow)])
def test_the_python_example(capsys, level):
    code = block(COMMANDS, "python").replace("hard:2000", level)
    exec(code.replace("random.choice", "random.Random(1).choice"), {})
    winner, reason = capsys.readouterr().out.split()
    assert winner in ("0", "1", "None")
    assert reason in find_game("dk").endings


def test_every_listed_name_exists_and_every_public_name_is_listed():
    game = fudaba.load("musha")
    state, bot = (
        game.start(game.deck("starter-1"), game.deck("starter-2"), 1),
        fudaba.bot("random", game, 1),
    )
    view = state.view(0)
    while state.result is None:
        state.play(bot.choose(state.view(state.to_move)))
    things = {"game": game, "state": state, "view": view, "bot": bot, "result": state.result}
    things["fudaba"] = fudaba
    listed = set(re.findall(r"`(\w+)\.(\w+)", COMMANDS.partition("| Name | Is |")[2]))
    assert [pair for pair in listed if not hasattr(things[pair[0]], pair[1])] == []
    assert {name for owner, name in listed if owner == "fudaba"} == set(fudaba.__all__)


def test_every_flag_is_listed():
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    flags = flags_of(typer.main.get_command(app))
    assert flags - set(re.findall("`(--[a-z-]+)", manual)) == set()
    assert set(re.findall("`(--[a-z-]+)", COMMANDS)) - flags == set()


@pytest.mark.parametrize("name", game_names())
def test_every_column_and_ending_is_listed(name):
    game = find_game(name)
    for column in game.columns:
        assert re.search(rf"`{column.name}`[^|]*\|[^|]*{column.header.label.ja}", FORMATS)
    assert [reason for reason in game.endings if f"`{reason}`" not in COMMANDS] == []


def test_the_example_files(run, folder):
    for name, language in [("cards.csv", "csv"), ("deck.txt", "text"), ("position.toml", "toml")]:
        (folder / name).write_text(block(FORMATS, language), "utf-8")
    report = json.loads(run("deck check musha deck.txt --cards cards.csv --json").stdout)
    assert report["deck"] == ["1", "1", "1", "2", "2", "2@闇"]
    report = json.loads(run("scenario position.toml --json").stdout)
    assert [player["sortie"] for player in report["players"]] == [["1"], ["2"]]
