"""`fudaba print`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from fudaba.app.decks.printing import lay_out_deck
from fudaba.cli.arguments import DECK_HELP, AsJson, Cards, GameName, Rules, setup_for, usage
from fudaba.cli.output.terminal import (
    language,
    localised,
    print_json,
    problems_json,
    reporting_problems,
    say,
    warn,
    write_output,
)
from fudaba.core.text.messages import Text, count_cards, tr
from fudaba.formats.pdf.layout import USUAL_SIZE, grid_for, read_card_size, read_paper
from fudaba.hosts.pictures import PillowPictures
from fudaba.storage.data_folder import data_folder
from fudaba.storage.lookup import find_deck

_WRITTEN = tr("Wrote {path}: {cards}. Pages: {pages}. Print it at actual size (100%).")


def _option(metavar: str, text: Text, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, readable=False, help=localised(text))


def print_deck(
    game: GameName,
    deck: Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)],
    output: Annotated[Path, _option("FILE", tr("The PDF to write."), "-o", "--output")],
    paper: Annotated[str, _option("NAME", tr("A4 or Letter."))] = "A4",
    card_size: Annotated[str, _option("WxH", tr("A card's size in mm."))] = USUAL_SIZE,
    card_language: Annotated[
        Literal["ja", "en"] | None,
        _option("ja|en", tr("The cards' language."), "--language"),
    ] = None,
    cards: Cards = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    if output.suffix.lower() != ".pdf":  # or a slip could overwrite the deck list
        wrong = localised(tr("The name must end in .pdf"))
        raise typer.BadParameter(wrong, param_hint="--output")
    with usage("--paper"):
        page = read_paper(paper)
    with usage("--card-size"):
        grid = grid_for(page, read_card_size(card_size))
    with reporting_problems(as_json=as_json):
        setup = setup_for(game, cards, rule)
        found = find_deck(setup, deck, data_folder())
        printed_in, pictures = card_language or language(), PillowPictures()
        made = lay_out_deck(pictures, setup, found.whole_deck(), grid, printed_in)
        write_output(output, pictures.pdf(made.printout))
    # A few cards to complete a deck are worth printing too, so a broken rule only warns.
    warnings = found.warnings + setup.referee.deck_problems(found.deck) + made.warnings
    if as_json:
        sizes = {"cards": made.cards, "pages": made.pages}
        print_json({**sizes, "problems": [], "warnings": problems_json(warnings)})
        return
    for warning in warnings:
        warn(warning)
    say(_WRITTEN.fill(path=output, cards=count_cards(made.cards), pages=made.pages))
