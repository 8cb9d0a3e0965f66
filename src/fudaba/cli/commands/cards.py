"""`fudaba cards import` and `list`."""

from pathlib import Path
from typing import Annotated

import typer

from fudaba.app.sets.methods import Sets
from fudaba.cli.arguments import (
    AsJson,
    GameName,
    KeepAsText,
    NoCards,
    Rules,
    file_argument,
    game_and_rules,
)
from fudaba.cli.card_files import PASTED, card_file
from fudaba.cli.output.import_previews import advice_on_plan, plan_json, plan_lines, tally_line
from fudaba.cli.output.terminal import (
    HAS_PROBLEMS,
    localised,
    print_json,
    problem_lines,
    problems_json,
    remark,
    reporting_problems,
    say,
    warn,
)
from fudaba.cli.questions import agrees, settled
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.problems import Problem
from fudaba.storage.data_folder import data_folder
from fudaba.storage.sets.cardsets import all_sets, set_names
from fudaba.storage.sets.imports import Choices, carry_out
from fudaba.storage.sets.matching import MatchBy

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


def import_cards(
    game: GameName,
    file: Annotated[
        Path,
        file_argument(
            tr("A workbook, a CSV file, a table as text or a set file, or - for pasted rows."),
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
    title, data, pasted = game_and_rules(game, rule)[0], data_folder(), file == PASTED
    if pasted and not name:
        raise typer.BadParameter(
            localised(tr("Name the set for the pasted rows")),
            param_hint="--set",
        )
    with reporting_problems(as_json=as_json), card_file(title, file) as incoming:
        into = incoming.destination(name.strip(), data)
        asking, choices = not yes and not as_json, Choices(replace, match_by=match_by)
        planning = incoming.planning(into, data, keep_as_text=keep_as_text)
        plan = settled(planning, choices) if asking else planning(choices)
        # One of these may be the set that was meant.
        unopened = [] if into.id in set_names(title, data) else all_sets(title, data)[1]
        plan.warnings += [problem for error in unopened for problem in error.problems]
        problems, decks = plan.obstacles(), incoming.decks(plan, data)
        if not as_json:
            lines = advice_on_plan(plan) if problems else plan_lines(plan) + decks.changes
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
            decks.carry_out()
    if as_json:
        found = {"problems": problems_json(problems), "warnings": problems_json(plan.warnings)}
        print_json({"saved": saving, **plan_json(plan), **found})
    else:
        say(_SAVED.fill(name=into.name) if saving else _REFUSED if problems else _NOT_SAVED)
    if problems:
        raise typer.Exit(HAS_PROBLEMS)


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
