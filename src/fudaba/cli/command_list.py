"""The list of commands. Each one's module is imported only when it is asked for."""

import importlib
from collections import UserDict
from typing import Any

import typer
from typer.core import TyperGroup

from fudaba.cli.output.terminal import localised

_GROUPS = {
    "cards": ("Check, import and export cards.", "カードの確認・取り込み・書き出し。"),
    "deck": ("Check a deck list, or test its cards.", "デッキの確認とカードの評価。"),
}
# Each one's function in `commands/`, and its help.
_COMMANDS = {
    "serve": (
        "serve.serve",
        "Start the table and open it in the browser.",
        "ブラウザーで対戦台を開きます。",
    ),
    "play": (
        "play.play",
        "Play the computer in the terminal.",
        "この画面でコンピューターと対戦します。",
    ),
    "backup": (
        "backup.backup",
        "Copy all your games, cards and decks into one file.",
        "対戦・カード・デッキをまとめて1つのファイルに保存します。",
    ),
    "scenario": ("scenario.scenario", "Play out positions.", "シナリオの局面を進めます。"),
    "match": (
        "lab.match.match",
        "Play many games between two decks.",
        "2つのデッキを何度も戦わせます。",
    ),
    "league": (
        "lab.match.league",
        "Play several decks or bots against each other.",
        "複数のデッキやコンピューターで総当たり戦をします。",
    ),
    "deck cards": (
        "lab.decks.deck_cards",
        "Measure what each card does for a deck.",
        "デッキの各カードの働きを測ります。",
    ),
    "optimize": (
        "lab.decks.optimize",
        "Improve a deck by playing it.",
        "対戦を重ねてデッキを改良します。",
    ),
    "rulings": (
        "lab.rulings.rulings",
        "Compare the values of rule options.",
        "ルールオプションによる違いを比べます。",
    ),
    "bench": ("bench.bench", "Measure speed and strength.", "速さと強さを測ります。"),
    "replay": ("replay.replay", "Replay a saved game.", "保存した対戦を再生します。"),
    "review": (
        "review.review",
        "Review a finished game: chances and costly moves.",
        "終わった対戦の勝率の動きと悪手を調べます。",
    ),
    "cards check": (
        "checks.check_cards",
        "Read a card sheet and report on it.",
        "カード表を調べます。",
    ),
    "cards import": (
        "cards.import_cards",
        "Preview a sheet, and save it in a set.",
        "カード表の内容を確認して、セットに保存します。",
    ),
    "cards list": ("cards.list_sets", "List the saved sets.", "保存したセットを一覧します。"),
    "cards export": (
        "cards.export_cards",
        "Write a set as a sheet.",
        "セットを表に書き出します。",
    ),
    "cards template": (
        "cards.template",
        "Write a sheet to fill in.",
        "記入用のひな形を書き出します。",
    ),
    "print": (
        "printing.print_deck",
        "Make a PDF of cards to cut out.",
        "切り取って使えるカードの PDF を作ります。",
    ),
    "deck check": (
        "checks.check_deck",
        "Check a deck list against the rules.",
        "デッキがルールに合うか調べます。",
    ),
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
        groups[name] = typer.Typer(cls=LazyGroup, help=localised(*words), rich_markup_mode=None)
        app.add_typer(groups[name], name=name)
    for path, (_, en, ja) in _COMMANDS.items():
        group, _, name = path.rpartition(" ")
        groups[group].command(name, help=localised(en, ja))(lambda: None)
