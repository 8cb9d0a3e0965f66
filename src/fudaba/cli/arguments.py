"""Arguments that several commands share. A wrong one is wrong usage: exit status 2."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from fudaba.bots import read_bot_name
from fudaba.cli.output import printable, problem_lines, remark
from fudaba.core.cards import Deck
from fudaba.core.game import Game
from fudaba.core.options import Settings, settle
from fudaba.core.problems import InputError, bad_input
from fudaba.core.text import excerpt, join, tidy
from fudaba.files.library import data_folder, find_deck, load_setup
from fudaba.games import find_game, game_names
from fudaba.play.record import Setup

DECK_HELP = "A deck file, a saved deck's name, or starter-1 to starter-4."
BOT_HELP = "random, greedy, easy, normal or hard; hard:2000 sets the iterations."

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(game_names()) + ".")]
Cards = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A card sheet, in place of the built-in set.")
]
Rules = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rule option. Repeatable.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


@contextlib.contextmanager
def _usage(argument: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        causes = join([problem.in_full() for problem in error.problems], "; ", "。")
        raise typer.BadParameter(printable(causes), param_hint=argument) from None


def game_and_rules(name: str, rules: list[str] | None) -> tuple[Game, Settings]:
    with _usage("GAME"):
        game = find_game(name)
    with _usage("--rule"):
        return game, settle(game.options, dict(map(_split_rule, rules or [])))


def _split_rule(typed: str) -> tuple[str, str]:
    name, equals, value = tidy(typed).partition("=")
    if not equals:
        raise bad_input(
            f"“{excerpt(typed)}” is not of the form NAME=VALUE",
            f"「{excerpt(typed)}」は 名前=値 の形ではありません",
        )
    return name, value


def setup_for(name: str, cards: Path | None, rules: list[str] | None) -> Setup:
    """Raises InputError for a card sheet with problems."""
    game, settings = game_and_rules(name, rules)
    return load_setup(game.name, cards, settings)


def decks_for(setup: Setup, names: list[str]) -> list[Deck]:
    """Raises InputError."""
    lists = [find_deck(setup, name, data_folder()) for name in names]
    for name, found in zip(names, lists, strict=True):
        for line in problem_lines([], [warning.within(name) for warning in found.warnings]):
            remark(line)
    return [found.whole_deck() for found in lists]


def check_bot(name: str, argument: str) -> None:
    with _usage(argument):
        read_bot_name(name)
