"""Scenario files: a position and some moves."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from fudaba.core.contract.referee import Layout
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import join, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.decklists.lists import MOST_CARDS
from fudaba.formats.disk import read_text
from fudaba.formats.fields import Fields
from fudaba.play.record import Setup

MOST_MEGABYTES = 1

LoadSetup = Callable[[str, Path | None, Mapping[str, object]], Setup]

_TWO_PLAYERS = tr("There must be exactly two players")
_TOO_MANY = tr("A zone holds at most {most_cards} cards", most_cards=MOST_CARDS)
_NOT_TOML = tr("This is not valid TOML: {cause}")
# The usual slips in the line that TOML stops at.
_HINTS = {
    "[“”‘’「」\u3000\xa0\uff01-\uff5e、]": tr(
        'Look for full-width or curly characters, and use plain " = , [ ] digits and spaces'
    ),
    r"\\": tr("Write / between folders"),
    r"[\[,=]\s?(?:0[0-9]|[0-9]+@)|=\s?\[?[^\W\d]": tr(
        'Put text, and a card such as "007" or "7@闇", in quotation marks'
    ),
}


@dataclass(frozen=True)
class Scenario:
    setup: Setup
    layouts: list[Layout]
    moves: list[str]


def read_scenario(path: Path, load_setup: LoadSetup) -> Scenario:
    """`load_setup` takes the game, the cards that are named and the rules. Raises InputError."""
    fields = Fields(_parse(read_text(path, MOST_MEGABYTES)))
    fields.allow_only(["game", "cards", "moves", "rules", "players"])
    cards = fields.text("cards", default="")
    # A scenario written on Windows should run anywhere.
    sheet = path.parent / cards.replace("\\", "/") if cards else None
    setup = load_setup(fields.text("game"), sheet, fields.table("rules").values)
    return Scenario(setup, read_layouts(setup, fields.tables("players")), fields.texts("moves"))


def _parse(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line ([0-9]+)", str(error))
        row = int(place[1]) if place else 0
        line = text.split("\n")[row - 1] if row else ""
        hints = [hint for slip, hint in _HINTS.items() if re.search(slip, line)]
        message = join([_NOT_TOML.fill(cause=excerpt(str(error), 200)), *hints[:1]], ". ", "。")
        raise InputError([Problem(message, row=row)]) from None


def read_layouts(setup: Setup, players: list[Fields]) -> list[Layout]:
    if len(players) != 2:
        raise InputError([Problem(_TWO_PLAYERS)])
    game, layouts, problems = setup.game, [], []
    for player in players:
        player.allow_only(game.zones + game.counts)
        zones = {zone: player.references(zone) for zone in game.zones}
        for zone, references in zones.items():
            found = unknown_cards(setup, references)
            problems += [problem.within(player.name_of(zone)) for problem in found]
        layouts.append(Layout(zones, {name: player.count(name, default=0) for name in game.counts}))
    if problems:
        raise InputError(problems)
    return layouts


def unknown_cards(setup: Setup, references: list[str]) -> list[Problem]:
    if len(references) > MOST_CARDS:
        return [Problem(_TOO_MANY)]
    problems = []
    for reference in dict.fromkeys(references):
        try:
            setup.referee.find_card(reference)
        except InputError as error:
            problems += error.problems
    return problems
