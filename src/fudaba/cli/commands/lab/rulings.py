"""`fudaba rulings`."""

from typing import Annotated

import typer

from fudaba.cli.arguments import BOT_HELP, DECK_HELP, GameName, usage
from fudaba.cli.commands.lab.flags import (
    SharedFlags,
    games_option,
    named_or_starters,
    read_bots,
    study_command,
)
from fudaba.cli.output.terminal import localised
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import bad_input
from fudaba.lab.studies.defaults import BOT


@study_command
def rulings(
    flags: SharedFlags,
    game: GameName,
    options: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[OPTION]...",
            help=localised(
                tr("A rule option, or NAME=A,B for chosen values. Default: every option."),
            ),
        ),
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(
            "--deck",
            metavar="DECK",
            help=DECK_HELP + localised(tr(" Repeatable. Default: the starters.")),
        ),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="BOT", help=localised(tr("Who plays: ")) + BOT_HELP)
    ] = BOT,
    games: Annotated[int | None, games_option(tr("Games for each value."))] = None,
) -> None:
    from fudaba.cli.commands.lab.running import run_study
    from fudaba.lab.studies.building import build_study
    from fudaba.lab.studies.rulings import read_rulings

    names = list(dict.fromkeys(read_bots(bots)))
    if len(names) > 1:
        with usage("--bots"):
            raise bad_input("Name one bot for all decks")
    setup = flags.setup(game)
    with usage("OPTION"):
        read_rulings(setup.game, options or [], setup.referee.settings)
    decks = named_or_starters(setup, deck, "--deck DECK")
    study = build_study("rulings", setup, decks, names, games, flags.seed, options=options or [])
    run_study(study, flags, deck or [], exact=bool(games))
