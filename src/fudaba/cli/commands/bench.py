"""`fudaba bench`."""

import contextlib
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from fudaba import COMPILED
from fudaba.cli.arguments import AsJson
from fudaba.cli.commands.lab.flags import MOST_GAMES, Jobs
from fudaba.cli.output.terminal import (
    language,
    localised,
    mention_plain_build,
    print_json,
    reporting_problems,
)
from fudaba.core.text.messages import tr

if TYPE_CHECKING:
    from fudaba.lab.benchmark.report import BenchGame


def bench(
    rounds: Annotated[
        int,
        typer.Option(
            min=0,
            max=1000,
            metavar="N",
            help=localised(
                tr("How often each speed is measured. 0 leaves speed out."),
            ),
        ),
    ] = 7,
    games: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=MOST_GAMES,
            metavar="N",
            help=localised(
                tr(
                    "Games in each match between levels. Default: a few seconds' worth. 0 "
                    "plays none."
                ),
            ),
        ),
    ] = None,
    hard: Annotated[
        bool,
        typer.Option(
            "--hard",
            help=localised(
                tr("Play hard's matches too. They are slow, so give --games."),
            ),
        ),
    ] = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    from fudaba.cli.output.lab_reports import print_report
    from fudaba.cli.output.progress import progress_bar
    from fudaba.lab.benchmark.openspiel import reference_games
    from fudaba.lab.benchmark.report import (
        HARD_MATCHES,
        MATCHES,
        new_report,
        report_speed,
        report_strength,
    )
    from fudaba.lab.execution.process_workers import Processes
    from fudaba.lab.execution.processes import cores

    mention_plain_build()
    report = new_report(compiled=COMPILED)
    with reporting_problems(as_json=as_json), progress_bar() as bar:
        entries = _entries()
        pairings = [] if games == 0 else MATCHES + (HARD_MATCHES if hard else [])
        matches = [(entry, bots) for entry in entries for bots in pairings]
        advance = partial(bar.advance, bar.add_task("", total=rounds + len(matches)))
        if rounds:
            report_speed(report, entries, reference_games(), rounds, advance)
        if matches:
            with contextlib.closing(Processes(jobs or cores())) as workers:
                report_strength(report, matches, games, workers, advance)
    if as_json:
        print_json(report.to_json(language()))
    else:
        print_report(report)


def _entries() -> "list[BenchGame]":
    """Each game that has starter decks, with its first two."""
    from fudaba.games import game_names
    from fudaba.lab.benchmark.report import BenchGame
    from fudaba.lab.benchmark.speed import OurGame
    from fudaba.library.game import LoadedGame
    from fudaba.storage.lookup import load_setup, named_deck, starter_decks

    entries = []
    for name in game_names():
        setup = load_setup(name, None, {})
        starters = ([*starter_decks(setup.game)] * 2)[:2]
        if decks := [named_deck(setup, it, None).whole_deck() for it in starters]:
            start = partial(LoadedGame(setup).start, decks[0], decks[1])
            entries.append(BenchGame(setup, decks, OurGame(setup, start)))
    return entries
