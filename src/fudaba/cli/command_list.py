"""The list of commands. Each one's module is imported only when it is asked for."""

import importlib
from collections import UserDict
from typing import Any

import typer
from typer.core import TyperGroup

from fudaba.cli.output.terminal import localised
from fudaba.core.text.messages import tr

_GROUPS = {
    "cards": tr("Check, import and export cards."),
    "deck": tr("Check a deck list, or test its cards."),
}
# Each one's function in `commands/`, and its help.
_COMMANDS = {
    "serve": ("serve.serve", tr("Start the table and open it in the browser.")),
    "play": ("play.play", tr("Play the computer in the terminal.")),
    "backup": ("backup.backup", tr("Copy all your games, cards and decks into one file.")),
    "restore": ("restore.restore", tr("Preview a backup, and merge it into your data.")),
    "scenario": ("scenario.scenario", tr("Play out positions.")),
    "match": ("lab.match.match", tr("Play many games between two decks.")),
    "league": ("lab.match.league", tr("Play several decks or bots against each other.")),
    "deck cards": ("lab.decks.deck_cards", tr("Measure what each card does for a deck.")),
    "optimize": ("lab.decks.optimize", tr("Improve a deck by playing it.")),
    "rulings": ("lab.rulings.rulings", tr("Compare the values of rule options.")),
    "bench": ("bench.bench", tr("Measure speed and strength.")),
    "replay": ("replay.replay", tr("Replay a saved game.")),
    "review": ("review.review", tr("Review a finished game: chances and costly moves.")),
    "cards check": ("checks.check_cards", tr("Read a card sheet and report on it.")),
    "cards import": ("cards.import_cards", tr("Preview a sheet, and save it in a set.")),
    "cards list": ("cards.list_sets", tr("List the saved sets.")),
    "cards export": ("exports.export_cards", tr("Write a set as a sheet or a set file.")),
    "cards template": ("exports.template", tr("Write a sheet to fill in.")),
    "print": ("printing.print_deck", tr("Make a PDF of cards to cut out.")),
    "deck check": ("checks.check_deck", tr("Check a deck list against the rules.")),
}


class LazyGroup(TyperGroup):
    """It lists placeholders, and runs the real commands."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._placeholders = TyperGroup(commands=dict(self.commands))
        self.commands = _RealCommands(self.name or "", self._placeholders)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        self._placeholders.format_commands(ctx, formatter)


class _RealCommands(UserDict[str, Any]):
    def __init__(self, group: str, placeholders: TyperGroup) -> None:
        super().__init__(placeholders.commands)
        self._group = group

    def __getitem__(self, name: str) -> Any:
        listed = self.data[name]
        if isinstance(listed, TyperGroup):
            return listed
        module, function = _COMMANDS[f"{self._group} {name}".strip()][0].rsplit(".", 1)
        command = getattr(importlib.import_module(f"fudaba.cli.commands.{module}"), function)
        alone = typer.Typer(add_completion=False, rich_markup_mode=None)
        alone.command(name, help=listed.help)(command)
        return typer.main.get_command(alone)


def add_commands(app: typer.Typer) -> None:
    """The app's class must be LazyGroup."""
    groups = {"": app}
    for name, words in _GROUPS.items():
        groups[name] = typer.Typer(cls=LazyGroup, help=localised(words), rich_markup_mode=None)
        app.add_typer(groups[name], name=name)
    for path, (_, words) in _COMMANDS.items():
        group, _, name = path.rpartition(" ")
        groups[group].command(name, help=localised(words))(lambda: None)
