"""`fudaba cards import`, `list`, `export` and `template`."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fudaba.app.sets.methods import Sets
from fudaba.cli.arguments import (
    AsJson,
    Cards,
    GameName,
    KeepAsText,
    NoCards,
    Rules,
    file_argument,
    game_and_rules,
)
from fudaba.cli.output.import_previews import advice_on_plan, plan_json, plan_lines, tally_line
from fudaba.cli.output.terminal import (
    HAS_PROBLEMS,
    language,
    localised,
    print_json,
    problem_lines,
    problems_json,
    remark,
    reporting_problems,
    say,
    warn,
    write_output,
)
from fudaba.cli.questions import agrees, settled
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.problems import Problem
from fudaba.formats.disk import MEGABYTE, read_bytes, within_limit
from fudaba.formats.sheets.exports import KINDS, SheetKind, write_sheet
from fudaba.formats.sheets.finding import find_card_grid
from fudaba.formats.sheets.reading import MOST_MEGABYTES, Sheet, read_card_grid
from fudaba.hosts.pictures import PillowPictures
from fudaba.storage.data_folder import data_folder
from fudaba.storage.lookup import saved_set_for
from fudaba.storage.sets.cardsets import CardSet, all_sets, open_set, set_called
from fudaba.storage.sets.imports import Choices, SheetFolder, carry_out, plan_import
from fudaba.storage.sets.matching import MatchBy

_PASTED = Path("-")
_ASK = tr("Save this? (y/n) ")
_ASK_COPIES = tr(
    "Take the column of copies as your owned counts? Cards: {count}. Counts that it replaces: "
    "{replaced}. (y/n) "
)
_COPIES = tr(
    "The sheet has a column of copies. To take it as your owned counts, add --take-copies."
)
_SAVED = tr('Saved. To use it, choose it in the page or add --cards "{name}".')
_NOT_SAVED = tr("Nothing was saved. To save, add --yes.")
_REFUSED = tr("Nothing was saved.")
_NO_SETS = tr("There are no saved sets yet.")
_WRITTEN = tr("Wrote {path}")

Output = Annotated[
    Path,
    typer.Option(
        "-o",
        "--output",
        metavar="FILE",
        readable=False,
        help=localised(tr("An .xlsx or .csv file to write.")),
    ),
]


def import_cards(
    game: GameName,
    file: Annotated[
        Path,
        file_argument(
            tr("A workbook, a CSV file or a table as text, or - for pasted rows."),
        ),
    ],
    name: Annotated[
        str,
        typer.Option(
            "--set",
            metavar="NAME",
            help=localised(
                tr("The set to make or merge into. Default: the file's name."),
            ),
        ),
    ] = "",
    replace: Annotated[
        bool,
        typer.Option(
            "--replace",
            help=localised(tr("Leave only the sheet's cards.")),
        ),
    ] = False,
    match_by: Annotated[
        MatchBy | None,
        typer.Option(
            "--match-by",
            help=localised(
                tr("Where it is unclear which card a row is, go by this."),
            ),
        ),
    ] = None,
    take_copies: Annotated[
        bool,
        typer.Option(
            "--take-copies",
            help=localised(tr("Take a column of copies as your owned counts.")),
        ),
    ] = False,
    keep_as_text: KeepAsText = False,
    yes: Annotated[
        bool,
        typer.Option("--yes", help=localised(tr("Save without asking."))),
    ] = False,
    cards: NoCards = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    title, data, pasted = game_and_rules(game, rule)[0], data_folder(), file == _PASTED
    if pasted and not name:
        raise typer.BadParameter(
            localised(tr("Name the set for the pasted rows")),
            param_hint="--set",
        )
    name = name.strip() or file.stem
    with reporting_problems(as_json=as_json):
        known = set_called(title, name, data)
        into = open_set(title, known, data) if known else CardSet(title, name)
        sheet = _read_drafts(title, file, keep_as_text, into.numbers())
        asking, choices = not yes and not as_json, Choices(replace, match_by=match_by)
        folder = SheetFolder(file.parent, PillowPictures().photo)
        planning = partial(plan_import, sheet, into, data, folder=folder)
        plan = settled(planning, choices) if asking else planning(choices)
        # One of these may be the set that was meant.
        unopened = [] if known else all_sets(title, data)[1]
        plan.warnings += [problem for error in unopened for problem in error.problems]
        problems = plan.obstacles()
        if not as_json:
            lines = advice_on_plan(plan) if problems else plan_lines(plan)
            for line in lines + problem_lines(problems, plan.warnings):
                say(line)
        saving = not problems and (yes or (asking and agrees(_ASK)))
        if saving:
            counts = {"count": len(plan.copies), "replaced": len(plan.recounted)}
            if plan.copies and not take_copies and asking:
                take_copies = agrees(_ASK_COPIES.fill(**counts))
            elif plan.copies and not take_copies:
                remark(_COPIES)
            carry_out(plan, data, take_copies=take_copies)
    if as_json:
        found = {"problems": problems_json(problems), "warnings": problems_json(plan.warnings)}
        print_json({"saved": saving, **plan_json(plan), **found})
    else:
        say(_SAVED.fill(name=into.name) if saving else _REFUSED if problems else _NOT_SAVED)
    if problems:
        raise typer.Exit(HAS_PROBLEMS)


def _read_drafts(
    game: Game, file: Path, keep_as_text: bool = False, numbers: Sequence[str] = ()
) -> Sheet:
    if file == _PASTED:
        typed = sys.stdin.buffer.read(MOST_MEGABYTES * MEGABYTE + 1)
        content = within_limit(typed, MOST_MEGABYTES, file)
    else:
        content = read_bytes(file, MOST_MEGABYTES)
    return read_card_grid(
        game, find_card_grid(game, content), keep_as_text=keep_as_text, drafts=True, numbers=numbers
    )


def list_sets(
    game: GameName, cards: NoCards = None, rule: Rules = None, as_json: AsJson = False
) -> None:
    listing = Sets(data_folder()).listing(game_and_rules(game, rule)[0].name)
    for problem in listing["problems"]:
        warn(Problem(Text(**problem)))
    sets = [it for it in listing["sets"] if not it["deleted"]]
    if as_json:
        print_json({"sets": [{"name": it["name"], **it["tally"]} for it in sets]})
        return
    lines = [join([same(it["name"]), tally_line(it["tally"])], ": ", ": ") for it in sets]
    for line in lines or [_NO_SETS]:
        say(line)


def export_cards(game: GameName, output: Output, cards: Cards = None, rule: Rules = None) -> None:
    title, kind = game_and_rules(game, rule)[0], _kind_of(output)
    with reporting_problems(as_json=False):
        saved = saved_set_for(title, cards, data_folder()) if cards else None
        if cards is None or saved:
            content = Sets(data_folder()).export(title.name, saved or "", kind, language())[
                "content"
            ]
        else:
            sheet = _read_drafts(title, cards)
            sheet.playable_rows(cards.name)
            chosen = [reading.cells for reading in sheet.readings.values()]
            content = write_sheet(title, chosen, kind, language())
        write_output(output, content)
    say(_WRITTEN.fill(path=output))


def template(game: GameName, output: Output, cards: NoCards = None, rule: Rules = None) -> None:
    title, kind = game_and_rules(game, rule)[0], _kind_of(output)
    with reporting_problems(as_json=False):
        write_output(output, Sets(data_folder()).template(title.name, kind, language())["content"])
    say(_WRITTEN.fill(path=output))


def _kind_of(output: Path) -> SheetKind:
    for kind in KINDS:
        if output.suffix.lower() == f".{kind}":
            return kind
    raise typer.BadParameter(localised(tr("End the name with .xlsx or .csv")), param_hint="-o")
