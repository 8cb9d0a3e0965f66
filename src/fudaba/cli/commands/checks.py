"""`fudaba cards check` and `fudaba deck check`."""

from pathlib import Path
from typing import Annotated

import typer

from fudaba.cli.arguments import (
    DECK_HELP,
    AsJson,
    Cards,
    GameName,
    KeepAsText,
    NoCards,
    Rules,
    file_argument,
    file_option,
    game_and_rules,
    setup_for,
)
from fudaba.cli.output.import_previews import advice_on
from fudaba.cli.output.terminal import (
    HAS_PROBLEMS,
    print_json,
    problem_lines,
    problems_json,
    say,
    summary_of,
)
from fudaba.core.cards.card import Json
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, count_cards, join, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.sheets.reading import Sheet, read_sheet
from fudaba.storage.data_folder import data_folder
from fudaba.storage.decks.owned import lacking, read_owned_file
from fudaba.storage.lookup import find_deck
from fudaba.storage.set_files.archive import is_set_file
from fudaba.storage.set_files.reading import set_file_at

_CARD = tr("No.{number} {name}: {summary}")
_READ = tr("Read {count}. Problems: {problems}.")
_INVENTED = tr("Invented stand-ins, not printed cards: {count}.")
_LEGAL = tr("{name} is legal. {sizes}.")
_NOT_LEGAL = tr("The deck cannot be played.")


def check_cards(
    game: GameName,
    file: Annotated[
        Path,
        file_argument(tr("A workbook, a CSV file, a table as text or a set file.")),
    ],
    keep_as_text: KeepAsText = False,
    cards: NoCards = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    title, settings = game_and_rules(game, rule)
    sheet = _read_cards(title, file, keep_as_text)
    lines = []
    if not sheet.problems and not as_json:
        lines = [
            _CARD.fill(number=card.number, name=card.name, summary=summary_of(card))
            for card in title.make_referee(sheet.rows, settings).cards
        ]
    lines.append(_READ.fill(count=count_cards(len(sheet.rows)), problems=len(sheet.problems)))
    if invented := sum(bool(row["invented"]) for row in sheet.rows):
        lines.append(_INVENTED.fill(count=count_cards(invented)))
    lines += advice_on(title, sheet.problems)
    _report({"cards": sheet.rows} if as_json else lines, sheet.problems, sheet.warnings)


def _read_cards(game: Game, file: Path, keep_as_text: bool) -> Sheet:
    if not is_set_file(file):
        return read_sheet(game, file, keep_as_text=keep_as_text)
    try:
        return set_file_at(game, file).playable()
    except InputError as error:
        return Sheet(problems=error.problems)


def check_deck(
    game: GameName,
    deck: Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)],
    owned: Annotated[
        Path | None,
        file_option(
            tr("Warn of what this list of owned cards lacks."),
        ),
    ] = None,
    cards: Cards = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    try:
        setup = setup_for(game, cards, rule)
        collection = read_owned_file(setup, owned) if owned else None
    except InputError as error:
        sections = {section.name: list[str]() for section in game_and_rules(game, rule)[0].sections}
        _report({"legal": False, **sections} if as_json else [_NOT_LEGAL], error.problems, [])
        return
    found = find_deck(setup, deck, data_folder())
    # Sizes counted from a list with unread lines would only mislead.
    problems = found.problems or setup.referee.deck_problems(found.deck)
    warnings = found.warnings + setup.referee.deck_warnings(found.deck)
    if collection is not None:
        warnings += collection.warnings
        warnings += [Problem(line) for line in lacking(setup, found.deck, collection)]
    sizes = [
        join([section.heading.label, count_cards(len(found.deck.sections[section.name]))], ": ", "")
        for section in setup.game.sections
    ]
    verdict = _NOT_LEGAL if problems else _LEGAL.fill(name=found.deck.name, sizes=join(sizes))
    _report(
        {"legal": not problems, **found.deck.sections} if as_json else [verdict], problems, warnings
    )


def _report(result: Json | list[Text], problems: list[Problem], warnings: list[Problem]) -> None:
    if isinstance(result, dict):
        print_json(
            result | {"problems": problems_json(problems), "warnings": problems_json(warnings)}
        )
    else:
        for line in result + problem_lines(problems, warnings):
            say(line)
    if problems:
        raise typer.Exit(HAS_PROBLEMS)
