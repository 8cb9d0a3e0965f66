"""`fudaba match` and `fudaba league`."""

from typing import Annotated

import typer

from fudaba.cli.arguments import DECK_HELP, GameName, decks_for, usage
from fudaba.cli.commands.lab.flags import (
    MOST_GAMES,
    SharedFlags,
    bots_option,
    games_option,
    named_or_starters,
    read_bots,
    study_command,
    two_bots,
)
from fudaba.cli.output.terminal import localised
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import bad_input
from fudaba.lab.studies.defaults import BOT


@study_command
def match(
    flags: SharedFlags,
    game: GameName,
    first: Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)],
    second: Annotated[str, typer.Argument(metavar="DECK", help=localised(tr("Its opponent.")))],
    bots: Annotated[str, bots_option(tr("Who plays each deck: "))] = BOT,
    games: Annotated[
        int | None,
        games_option(
            tr("How many games. With --precision, at most so many."),
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(
            metavar="P",
            help=localised(
                tr("Play until the score is known this closely: 0.02 is 2 points each way."),
            ),
        ),
    ] = None,
) -> None:
    from fudaba.cli.commands.lab.running import run_study
    from fudaba.lab.studies.building import build_study
    from fudaba.lab.studies.match import FINEST

    names = two_bots(bots)
    if precision is not None and not FINEST <= precision <= 0.5:
        with usage("--precision"):
            raise bad_input(
                "Give a share from {finest} to 0.5, such as 0.02 for 2 points", finest=FINEST
            )
    games = games or (MOST_GAMES if precision else None)
    setup = flags.setup(game)
    decks = decks_for(setup, [first, second])
    study = build_study("match", setup, decks, names, games, flags.seed, precision=precision)
    run_study(study, flags, [first, second], exact=bool(games))


@study_command
def league(
    flags: SharedFlags,
    game: GameName,
    decks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DECK]...",
            help=DECK_HELP + localised(tr(" Default: the starters.")),
        ),
    ] = None,
    bots: Annotated[str, bots_option(tr("Every deck enters with each of these: "))] = BOT,
    games: Annotated[int | None, games_option(tr("Games for each pairing."))] = None,
) -> None:
    from fudaba.cli.commands.lab.running import run_study
    from fudaba.lab.studies.building import build_study

    names = read_bots(bots)
    setup = flags.setup(game)
    entered = named_or_starters(setup, decks, "DECK...")
    with usage("DECK"):
        study = build_study("league", setup, entered, names, games, flags.seed)
    run_study(study, flags, decks or [], exact=bool(games))
