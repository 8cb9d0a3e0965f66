"""`fudaba rulings`."""

from typing import Annotated

import typer

from fudaba.cli.arguments import BOT_HELP, DECK_HELP, AsJson, Cards, GameName, Rules, usage
from fudaba.cli.commands.lab.files import Named
from fudaba.cli.commands.lab.flags import (
    How,
    Html,
    Jobs,
    Resume,
    SaveGame,
    Scheduler,
    Seed,
    games_option,
    lab_setup,
    named_or_starters,
    read_bots,
)
from fudaba.cli.output.terminal import localised, reporting_problems
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import bad_input
from fudaba.lab.studies.defaults import BOT


def rulings(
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
    seed: Seed = 0,
    cards: Cards = None,
    rule: Rules = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    resume: Resume = False,
    html: Html = None,
    save_game: SaveGame = None,
    as_json: AsJson = False,
) -> None:
    from fudaba.cli.commands.lab.running import conduct
    from fudaba.lab.studies.rulings import Rulings, read_rulings

    names = list(dict.fromkeys(read_bots(bots)))
    if len(names) > 1:
        with usage("--bots"):
            raise bad_input("Name one bot for all decks")
    with reporting_problems(as_json=as_json):
        setup = lab_setup(game, cards, rule)
        with usage("OPTION"):
            compared = read_rulings(setup.game, options or [], setup.referee.settings)
        decks = named_or_starters(setup, deck, "--deck DECK")
        study = Rulings(setup, decks, names, games or 0, seed, compared)
        inputs: list[Named] = [cards, *(deck or [])]
        conduct(study, How(jobs, scheduler, resume, html, save_game, as_json, inputs))
