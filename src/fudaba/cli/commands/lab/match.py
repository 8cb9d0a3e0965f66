"""`fudaba match` and `fudaba league`."""

from typing import Annotated

import typer

from fudaba.cli.arguments import DECK_HELP, AsJson, Cards, GameName, Rules, decks_for, usage
from fudaba.cli.commands.lab.files import Named
from fudaba.cli.commands.lab.flags import (
    MOST_GAMES,
    How,
    Html,
    Jobs,
    Resume,
    SaveGame,
    Scheduler,
    Seed,
    bots_option,
    games_option,
    lab_setup,
    named_or_starters,
    read_bots,
    two_bots,
)
from fudaba.cli.output.terminal import localised, reporting_problems
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import bad_input
from fudaba.lab.studies.defaults import BOT


def match(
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
    from fudaba.lab.studies.match import FINEST, Match

    names = two_bots(bots)
    if precision is not None and not FINEST <= precision <= 0.5:
        with usage("--precision"):
            raise bad_input(
                "Give a share from {finest} to 0.5, such as 0.02 for 2 points", finest=FINEST
            )
    games = games or (MOST_GAMES if precision else 0)
    with reporting_problems(as_json=as_json):
        setup = lab_setup(game, cards, rule)
        study = Match(setup, decks_for(setup, [first, second]), names, games, seed, precision)
        inputs: list[Named] = [cards, first, second]
        conduct(study, How(jobs, scheduler, resume, html, save_game, as_json, inputs))


def league(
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
    from fudaba.lab.studies.league import League

    names = read_bots(bots)
    with reporting_problems(as_json=as_json):
        setup = lab_setup(game, cards, rule)
        entered = named_or_starters(setup, decks, "DECK...")
        with usage("DECK"):
            study = League(setup, entered, names, games or 0, seed)
        inputs: list[Named] = [cards, *(decks or [])]
        conduct(study, How(jobs, scheduler, resume, html, save_game, as_json, inputs))
