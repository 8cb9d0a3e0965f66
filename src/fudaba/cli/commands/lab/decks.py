"""`fudaba deck cards` and `fudaba optimize`."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fudaba.cli.arguments import (
    DECK_HELP,
    GameName,
    decks_for,
    file_option,
    usage,
)
from fudaba.cli.commands.lab.files import Named, check_apart, check_output, is_among
from fudaba.cli.commands.lab.flags import (
    SharedFlags,
    bots_option,
    games_option,
    named_or_starters,
    study_command,
    two_bots,
)
from fudaba.cli.output.terminal import (
    language,
    localised,
    remark,
    warn,
    write_output,
)
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import bad_input
from fudaba.lab.studies.defaults import BOT
from fudaba.play.record import Setup

if TYPE_CHECKING:
    from fudaba.lab.reports.report import Report

_WROTE = tr("Wrote the deck to {path}")

OwnDeck = Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)]
Against = Annotated[
    list[str] | None,
    typer.Option(
        metavar="DECK...",
        help=localised(
            tr("One opponent or several. Default: the starters."),
        ),
    ),
]
# An option takes one word, so the other decks of `--against A B C` arrive as arguments.
MoreAgainst = Annotated[list[str] | None, typer.Argument(hidden=True, metavar="DECK")]
Bots = Annotated[str, bots_option(tr("Who plays the deck, and who its opponents: "))]


def _decks(setup: Setup, deck: str, opponents: list[str]) -> list[Deck]:
    if opponents:
        return decks_for(setup, [deck, *opponents])
    return decks_for(setup, [deck]) + named_or_starters(setup, None, "--against DECK...")


@study_command
def deck_cards(
    flags: SharedFlags,
    game: GameName,
    deck: OwnDeck,
    more: MoreAgainst = None,
    against: Against = None,
    by: Annotated[
        str | None,
        typer.Option(
            "--with",
            metavar="CARD",
            help=localised(
                tr("Replace each card with this one, and not with cards picked at random."),
            ),
        ),
    ] = None,
    bots: Bots = BOT,
    games: Annotated[int | None, games_option(tr("Games for each card."))] = None,
) -> None:
    from fudaba.cli.commands.lab.running import run_study
    from fudaba.lab.studies.building import build_study

    names = two_bots(bots)
    setup = flags.setup(game)
    number = "" if by is None else _card_number(setup, by)
    opponents = [*(against or []), *(more or [])]
    decks = _decks(setup, deck, opponents)
    study = build_study("cards", setup, decks, names, games, flags.seed, by=number)
    run_study(study, flags, [deck, *opponents], exact=bool(games))


def _card_number(setup: Setup, typed: str) -> str:
    from fudaba.core.text.folding import tidy
    from fudaba.formats.decklists.entries import EntryReader

    with contextlib.suppress(ValueError):  # a bare number is no count here
        return str(setup.referee.find_card(typed).number)
    with usage("--with"):
        for reference in EntryReader(setup.referee).read(tidy(typed)):
            return str(setup.referee.find_card(reference).number)
        raise bad_input("Give a card's name or number")


@study_command
def optimize(
    flags: SharedFlags,
    game: GameName,
    deck: OwnDeck,
    more: MoreAgainst = None,
    against: Against = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            readable=False,
            help=localised(tr("Write the deck list here.")),
        ),
    ] = None,
    owned: Annotated[
        Path | None,
        file_option(
            tr("Use only the cards and stickers in this list."),
        ),
    ] = None,
    any_size: Annotated[
        bool,
        typer.Option("--any-size", help=localised(tr("Let the deck's size change."))),
    ] = False,
    any_stickers: Annotated[
        bool,
        typer.Option(
            "--any-stickers",
            help=localised(tr("Let the number of stickers change.")),
        ),
    ] = False,
    bots: Bots = BOT,
    screen: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help=localised(
                tr(
                    "Who plays the search, whose result --bots then checks. Default: the same "
                    "bots, with greedy in place of easy, normal and hard."
                ),
            ),
        ),
    ] = None,
    games: Annotated[
        int | None,
        games_option(tr("The budget, the last check included.")),
    ] = None,
) -> None:
    from fudaba.cli.commands.lab.running import run_study
    from fudaba.formats.decklists.lists import write_deck_list
    from fudaba.lab.optimizer.deck_changes import DeckLimits
    from fudaba.lab.studies.building import build_study
    from fudaba.storage.decks.owned import read_owned_file

    def keep(report: "Report") -> None:
        if output is None or report.deck is None:
            return
        # Written again, the user's own file would lose its comments for nothing.
        if report.data["swaps"] or not is_among(output, [deck]):
            write_output(output, write_deck_list(setup, report.deck, language()))
            remark(_WROTE.fill(path=output))

    names, screeners = two_bots(bots), [] if screen is None else two_bots(screen, "--screen")
    setup = flags.setup(game)
    opponents = [*(against or []), *(more or [])]
    decks = _decks(setup, deck, opponents)
    limits = DeckLimits(read_owned_file(setup, owned) if owned else None, any_size, any_stickers)
    for warning in limits.owned.warnings if limits.owned else []:
        warn(warning)
    study = build_study(
        "optimize", setup, decks, names, games, flags.seed, limits=limits, screen=screeners
    )
    inputs: list[Named] = [owned, deck, *opponents]
    if output is not None:
        check_output(output, [] if is_among(output, [deck]) else [flags.cards, *inputs])
        check_apart(output, flags.html)
    run_study(study, flags, inputs, exact=bool(games), keep=keep)
