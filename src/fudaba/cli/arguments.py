"""Arguments that several commands share. A wrong one is wrong usage: exit status 2."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from fudaba.bots import read_bot_name
from fudaba.cli.output.terminal import localised, printable, warn
from fudaba.core.cards.card import Deck
from fudaba.core.contract.game import Game
from fudaba.core.contract.options import Settings, settle
from fudaba.core.text.folding import excerpt, tidy
from fudaba.core.text.messages import Text, join, tr
from fudaba.core.text.problems import InputError, bad_input
from fudaba.games import find_game, game_names
from fudaba.play.record import Setup
from fudaba.storage.data_folder import data_folder
from fudaba.storage.lookup import find_deck, load_setup

DECK_HELP = localised(
    tr("A deck file, a saved deck's name, or starter-1 to starter-4."),
)
BOT_HELP = localised(
    tr("random, greedy, easy, normal or hard; hard:2000 sets the iterations."),
)


# readable=False leaves an unreadable file to our readers: it is a problem, not wrong usage.
def file_argument(text: Text, metavar: str = "FILE") -> Any:
    return typer.Argument(metavar=metavar, readable=False, help=localised(text))


def file_option(text: Text) -> Any:
    return typer.Option(metavar="FILE", readable=False, help=localised(text))


GameName = Annotated[str, typer.Argument(metavar="GAME", help=" / ".join(game_names()))]
Cards = Annotated[
    Path | None,
    file_option(
        tr("A card sheet or a saved set's name, in place of the built-in set."),
    ),
]
NoCards = Annotated[Path | None, typer.Option(hidden=True)]  # every GAME command takes --cards
KeepAsText = Annotated[
    bool,
    typer.Option(
        "--keep-as-text",
        help=localised(
            tr("Keep wording that is not a known effect as the card's text."),
        ),
    ),
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=VALUE",
        help=localised(tr("A rule option. Repeatable.")),
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help=localised(tr("Print JSON alone.")))]
Seat = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=1,
        metavar="N",
        help=localised(tr("Show only what this seat may know.")),
    ),
]
SEED_HELP = localised(tr("The same seed gives the same deals."))


@contextlib.contextmanager
def usage(argument: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        causes = join([problem.in_full() for problem in error.problems], "; ", "。")
        raise typer.BadParameter(printable(causes), param_hint=argument) from None


def game_and_rules(name: str, rules: list[str] | None) -> tuple[Game, Settings]:
    with usage("GAME"):
        game = find_game(name)
    with usage("--rule"):
        return game, settle(game.options, dict(map(_split_rule, rules or [])))


def _split_rule(typed: str) -> tuple[str, str]:
    name, equals, value = tidy(typed).partition("=")
    if not equals:
        raise bad_input("“{typed}” is not of the form NAME=VALUE", typed=excerpt(typed))
    return name, value


def setup_for(name: str, cards: Path | None, rules: list[str] | None) -> Setup:
    """Raises InputError for a card sheet with problems."""
    game, settings = game_and_rules(name, rules)
    return load_setup(game.name, cards, settings, warn)


def decks_for(setup: Setup, names: list[str]) -> list[Deck]:
    """Legal decks. Raises InputError with the problems of them all."""
    lists = {name: find_deck(setup, name, data_folder()) for name in names}
    problems = []
    for name, found in lists.items():
        for warning in found.warnings + setup.referee.deck_warnings(found.deck):
            warn(warning.within(name))
        faults = found.problems or setup.referee.deck_problems(found.deck)
        problems += [problem.within(name) for problem in faults]
    if problems:
        raise InputError(problems)
    return [lists[name].deck for name in names]


def check_bot(name: str, argument: str) -> None:
    with usage(argument):
        read_bot_name(name)
