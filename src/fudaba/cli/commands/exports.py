"""`fudaba cards export` and `template`."""

import tempfile
from pathlib import Path
from typing import IO, Annotated

import typer

from fudaba.cli.arguments import Cards, GameName, NoCards, Rules, game_and_rules
from fudaba.cli.card_files import card_file
from fudaba.cli.output.terminal import (
    language,
    localised,
    mention_kept,
    reporting_problems,
    say,
    warn,
    write_output,
)
from fudaba.core.cards.columns import LONGEST_NAME
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.disk import write_keeping, writing
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.cells import Cells
from fudaba.formats.sheets.exports import KINDS, SheetKind, write_sheet, write_template
from fudaba.storage.data_folder import data_folder
from fudaba.storage.decks.saved import saved_decks
from fudaba.storage.lookup import saved_set_for
from fudaba.storage.set_files.archive import is_set_file
from fudaba.storage.set_files.sending import write_set_file
from fudaba.storage.sets.cardsets import CardSet, new_set, open_set
from fudaba.storage.sets.imports import Choices

_WRITTEN = tr("Wrote {path}")
_WITH_DECKS = tr("Wrote {path}, with these decks: {decks}")


def _output(text: Text) -> object:
    return typer.Option("-o", "--output", metavar="FILE", readable=False, help=localised(text))


def export_cards(
    game: GameName,
    output: Annotated[Path, _output(tr("An .xlsx, .csv or .fudaba file to write."))],
    cards: Cards = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=localised(tr("A deck for a set file, in place of all the set's. Repeatable.")),
        ),
    ] = None,
    no_decks: Annotated[
        bool, typer.Option("--no-decks", help=localised(tr("Put no decks in a set file.")))
    ] = False,
    rule: Rules = None,
) -> None:
    title, data, decks = game_and_rules(game, rule)[0], data_folder(), list[str]()
    wrong = tr("End the name with .xlsx, .csv or .fudaba")
    kind = None if is_set_file(output) else _kind_of(output, wrong)
    if kind and deck:
        raise typer.BadParameter(localised(tr("Only a set file holds decks")), param_hint="--deck")
    with reporting_problems(as_json=False):
        saved = saved_set_for(title, cards, data) if cards else None
        card_set = open_set(title, saved, data) if saved else None
        if kind:
            rows = [*card_set.cards.values()] if card_set else _cards_in(title, cards)
            write_output(output, write_sheet(title, rows, kind, language()))
        else:
            decks = deck or ([*saved_decks(title, data, saved)] if saved and not no_decks else [])
            with writing(output), tempfile.TemporaryFile(suffix=".part", dir=output.parent) as file:
                for warning in _write_set_file(file, title, card_set or cards, decks):
                    warn(warning)
                file.seek(0)
                mention_kept(output, write_keeping(output, file))
    say((_WITH_DECKS if decks else _WRITTEN).fill(path=output, decks=join([*map(same, decks)])))


def _cards_in(game: Game, path: Path | None) -> list[Cells]:
    if path is None:
        return built_in_cards(game)
    with card_file(game, path) as incoming:
        if incoming.sent:
            return [*incoming.sent.cards.values()]
        sheet = incoming.sheet()
    sheet.playable_rows(path.name)
    return [reading.cells for reading in sheet.readings.values()]


def _write_set_file(
    file: IO[bytes], game: Game, cards: CardSet | Path | None, decks: list[str]
) -> list[Problem]:
    data = data_folder()
    if not isinstance(cards, Path):
        card_set = cards or new_set(game, game.name, built_in_cards(game))
        return write_set_file(file, card_set, data, decks)
    with card_file(game, cards) as incoming:
        # As a deleted set, whose name may be that of a saved one.
        unsaved = CardSet(game, cards.stem[:LONGEST_NAME], deleted=True)
        plan = incoming.planning(unsaved, data)(Choices())
        if plan.problems:
            raise InputError([problem.within(cards.name) for problem in plan.problems])
        return plan.warnings + write_set_file(file, plan.after, data, decks, plan.photos)


def template(
    game: GameName,
    output: Annotated[Path, _output(tr("An .xlsx or .csv file to write."))],
    cards: NoCards = None,
    rule: Rules = None,
) -> None:
    title = game_and_rules(game, rule)[0]
    kind = _kind_of(output, tr("End the name with .xlsx or .csv"))
    with reporting_problems(as_json=False):
        write_output(output, write_template(title, kind, language()))
    say(_WRITTEN.fill(path=output))


def _kind_of(output: Path, wrong: Text) -> SheetKind:
    for kind in KINDS:
        if output.suffix.lower() == f".{kind}":
            return kind
    raise typer.BadParameter(localised(wrong), param_hint="-o")
