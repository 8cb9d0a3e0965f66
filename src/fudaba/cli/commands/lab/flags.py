"""Arguments that the lab's commands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from fudaba.cli.arguments import (
    BOT_HELP,
    SEED_HELP,
    AsJson,
    Cards,
    Rules,
    decks_for,
    file_option,
    game_and_rules,
    setup_for,
    usage,
)
from fudaba.cli.output.terminal import localised, reporting_problems
from fudaba.core.cards.card import Deck
from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, bad_input
from fudaba.lab.execution.processes import MOST_JOBS
from fudaba.play.record import Setup
from fudaba.storage.lookup import starter_decks

MOST_GAMES = 1_000_000_000


def games_option(text: Text) -> Any:
    usual = localised(tr(" Default: enough to answer within five minutes."))
    return typer.Option(min=1, max=MOST_GAMES, metavar="N", help=localised(text) + usual)


def bots_option(text: Text) -> Any:
    own = localised(tr(" module:Class is a bot of your own."))
    return typer.Option(metavar="A,B", help=localised(text) + BOT_HELP + own)


Seed = Annotated[int, typer.Option(metavar="S", help=SEED_HELP)]
Jobs = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MOST_JOBS,
        metavar="J",
        help=localised(
            tr("How many processes play. Default: one for each core."),
        ),
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help=localised(tr("Play on this Dask cluster.")),
    ),
]
Resume = Annotated[
    bool,
    typer.Option(
        "--resume",
        help=localised(
            tr("Go on from this same command's games, whether it was stopped or finished."),
        ),
    ),
]
Html = Annotated[
    Path | None,
    file_option(tr("Also write the report, with plots, here.")),
]
SaveGame = Annotated[
    tuple[int, Path] | None,
    typer.Option(
        metavar="N FILE",
        help=localised(
            tr("In place of the report, save game N of this run for `fudaba replay`."),
        ),
    ),
]


@dataclass(frozen=True)
class SharedFlags:
    """The flags that every study's command takes, after its own."""

    seed: Seed = 0
    cards: Cards = None
    rule: Rules = None
    jobs: Jobs = None
    scheduler: Scheduler = None
    resume: Resume = False
    html: Html = None
    save_game: SaveGame = None
    as_json: AsJson = False

    def setup(self, game: str) -> Setup:
        """Like `setup_for`, with the lab's own defaults. Raises InputError."""
        from fudaba.lab.studies.study import lab_rules

        rules, defaults = self.rule or [], lab_rules(game_and_rules(game, self.rule)[0])
        typed = {fold(rule.partition("=")[0]).replace("-", "_") for rule in map(tidy, rules)}
        added = [f"{option}={value}" for option, value in defaults.items() if option not in typed]
        return setup_for(game, self.cards, [*added, *rules])


def study_command(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each shared flag in place of the command's first parameter, which gets them."""
    _, *own = inspect.signature(command).parameters.values()
    shared = inspect.signature(SharedFlags).parameters

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        flags = SharedFlags(**{name: given.pop(name) for name in shared})
        with reporting_problems(as_json=flags.as_json):
            command(flags, **given)

    vars(with_flags)["__signature__"] = inspect.Signature([*own, *shared.values()])
    return with_flags


def named_or_starters(setup: Setup, names: list[str] | None, argument: str) -> list[Deck]:
    """`argument` is how the command takes the names. Raises InputError."""
    if names:
        return decks_for(setup, names)
    try:
        return decks_for(setup, list(starter_decks(setup.game)))
    except InputError:
        raise bad_input(
            "The starters, which play by default, cannot be made with these cards and rules. "
            "Name decks of your own: {argument}",
            argument=argument,
        ) from None


def read_bots(typed: str, flag: str = "--bots") -> list[str]:
    from fudaba.library.own_bots import check_bot_name

    names = [name.strip() for name in tidy(typed).replace("、", ",").split(",")]
    with usage(flag):
        for name in names:
            check_bot_name(name)
    return names


def two_bots(typed: str, flag: str = "--bots") -> list[str]:
    names = read_bots(typed, flag)
    if len(names) > 2:
        with usage(flag):
            raise bad_input("Name one bot for both decks, or two")
    return [names[0], names[-1]]
