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
from fudaba.core.text.problems import bad_input
from fudaba.lab.studies.defaults import BOT


def match(
    game: GameName,
    first: Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)],
    second: Annotated[
        str, typer.Argument(metavar="DECK", help=localised("Its opponent.", "相手のデッキ。"))
    ],
    bots: Annotated[str, bots_option("Who plays each deck: ", "各デッキの担当: ")] = BOT,
    games: Annotated[
        int | None,
        games_option(
            "How many games. With --precision, at most so many.",
            "対戦の回数。--precision と併用すると上限になります。",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(
            metavar="P",
            help=localised(
                "Play until the score is known this closely: 0.02 is 2 points each way.",
                "勝率がこの精度でわかるまで対戦します。0.02 なら上下2ポイント。",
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
                f"Give a share from {FINEST} to 0.5, such as 0.02 for 2 points",
                f"{FINEST}から0.5までの割合で指定してください（2ポイントなら 0.02）",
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
            help=DECK_HELP + localised(" Default: the starters.", "標準は全スターター。"),
        ),
    ] = None,
    bots: Annotated[
        str, bots_option("Every deck enters with each of these: ", "各デッキを担当させるもの: ")
    ] = BOT,
    games: Annotated[
        int | None, games_option("Games for each pairing.", "組み合わせごとの対戦数。")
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
    from fudaba.lab.studies.league import League

    names = read_bots(bots)
    with reporting_problems(as_json=as_json):
        setup = lab_setup(game, cards, rule)
        entered = named_or_starters(setup, decks, "DECK...")
        with usage("DECK"):
            study = League(setup, entered, names, games or 0, seed)
        inputs: list[Named] = [cards, *(decks or [])]
        conduct(study, How(jobs, scheduler, resume, html, save_game, as_json, inputs))
