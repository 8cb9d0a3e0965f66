"""`fudaba match`."""

from typing import Annotated

import typer

from fudaba.cli.arguments import (
    BOT_HELP,
    DECK_HELP,
    SEED_HELP,
    AsJson,
    Cards,
    GameName,
    Rules,
    check_bot,
    decks_for,
    setup_for,
    usage,
)
from fudaba.cli.output import (
    localised,
    mention_plain_build,
    mention_text_only,
    print_json,
    reporting_problems,
    say,
)
from fudaba.core.problems import bad_input
from fudaba.core.text import Text, tidy
from fudaba.files.library import count_text_only

_SIDE = Text("{deck} ({bot}): won {wins}", "{deck}（{bot}）: {wins}勝")
_DRAWS = Text("Drawn: {draws} of {games}", "引き分け: {draws}（全{games}戦）")
_SCORE = Text(
    "The first deck scored {score:.1%} (95% interval: {low:.1%} to {high:.1%}).",
    "1つ目のデッキの勝率は {score:.1%}（引き分けは0.5勝。95%区間: {low:.1%}から{high:.1%}）。",
)


def match(
    game: GameName,
    first: Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)],
    second: Annotated[
        str, typer.Argument(metavar="DECK", help=localised("Its opponent.", "相手のデッキ。"))
    ],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B", help=localised("Who plays each deck: ", "各デッキの担当: ") + BOT_HELP
        ),
    ] = "greedy,greedy",
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help=localised("How many games.", "対戦の回数。"))
    ] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help=SEED_HELP)] = 0,
    cards: Cards = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from fudaba.lab.match import play_match

    names = _two_bots(bots)
    console = Console(stderr=True)
    with reporting_problems(as_json=as_json):
        setup = setup_for(game, cards, rule)
        decks = decks_for(setup, [first, second])
        mention_plain_build()
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("", total=games)
            tally = play_match(setup.referee, decks, names, games, seed, lambda: bar.advance(task))
    low, high = tally.interval
    ignored = count_text_only(setup, decks)
    if as_json:
        counts = {"games": tally.games, "wins": tally.wins, "draws": tally.draws}
        print_json({**counts, "score": tally.score, "interval": [low, high], "text_only": ignored})
        return
    for deck, bot, wins in zip(decks, names, tally.wins, strict=True):
        say(_SIDE.fill(deck=deck.name, bot=bot, wins=wins))
    say(_DRAWS.fill(draws=tally.draws, games=tally.games))
    say(_SCORE.fill(score=tally.score, low=low, high=high))
    mention_text_only(ignored)


def _two_bots(typed: str) -> list[str]:
    names = [name.strip() for name in tidy(typed).replace("、", ",").split(",")]
    if len(names) > 2:
        with usage("--bots"):
            raise bad_input(
                "Name one bot for both decks, or two", "コンピューターは1つか2つ指定してください"
            )
    for name in names:
        check_bot(name, "--bots")
    return [names[0], names[-1]]
