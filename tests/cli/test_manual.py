"""The manual's examples are run, and its lists are held against the product."""

import json
import re
from pathlib import Path

import pytest
import typer

from fudaba.cli import app
from fudaba.games import find_game, game_names

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS, FORMATS = ((DOCS / name).read_text("utf-8") for name in ("commands.md", "formats.md"))


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


def flags_of(command):
    own = {flag for parameter in command.params for flag in parameter.opts if flag[:2] == "--"}
    return own.union(*map(flags_of, getattr(command, "commands", {}).values()))


def test_every_flag_is_listed():
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    flags = flags_of(typer.main.get_command(app))
    assert flags - set(re.findall("`(--[a-z-]+)", manual)) == set()
    assert set(re.findall("`(--[a-z-]+)", COMMANDS)) - flags == set()


@pytest.mark.parametrize("name", [name for name in game_names() if f"`{name}`" in FORMATS])
def test_every_column_of_a_game_that_the_page_covers_is_listed(name):
    for column in find_game(name).columns:
        assert re.search(rf"`{column.name}`[^|]*\|[^|]*{column.header.label.ja}", FORMATS)


def test_the_example_files(run, folder):
    for name, language in [("cards.csv", "csv"), ("deck.txt", "text"), ("position.toml", "toml")]:
        (folder / name).write_text(block(FORMATS, language), "utf-8")
    report = json.loads(run("deck check musha deck.txt --cards cards.csv --json").stdout)
    assert report["deck"] == ["1", "1", "1", "2", "2", "2@闇"]
    report = json.loads(run("scenario position.toml --json").stdout)
    assert [player["sortie"] for player in report["players"]] == [["1"], ["2"]]
