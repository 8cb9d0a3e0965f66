"""`fudaba restore`."""

import contextlib
import sqlite3
from pathlib import Path
from typing import Annotated

import typer

from fudaba.cli.arguments import AsJson, file_argument
from fudaba.cli.commands.backup import Data
from fudaba.cli.output.terminal import (
    HAS_PROBLEMS,
    language,
    localised,
    print_json,
    problem_lines,
    problems_json,
    reporting_problems,
    say,
)
from fudaba.cli.questions import agrees
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import Problem, bad_input
from fudaba.formats.disk import open_file
from fudaba.storage.backups.game_merge import held_games, held_games_in
from fudaba.storage.backups.reading import BackupContents, read_backup
from fudaba.storage.backups.restoring import Restore, plan_restore
from fudaba.storage.data_folder import data_folder
from fudaba.storage.games.database import NAME, cause_of
from fudaba.storage.games.transactions import GamesDatabase
from fudaba.storage.sets.changes import changed_meanwhile

_OLDER = tr("Left out, because yours has changed since: {it}")
_TAKE_OLDER = tr("To take those in too, beside yours, add --older.")
_UNCHANGED = tr("Already here: {count}")
_NOTHING = tr("There is nothing to restore.")
_ASK = tr("Restore this? (y/n) ")
_RESTORED = tr("Restored into {data}.")
_NOT_RESTORED = tr("Nothing was restored. To restore, add --yes.")


def restore(
    file: Annotated[Path, file_argument(tr("A backup, from this command line or from the page."))],
    yes: Annotated[
        bool, typer.Option("--yes", help=localised(tr("Restore without asking.")))
    ] = False,
    older: Annotated[
        bool,
        typer.Option(
            "--older", help=localised(tr("Also take what you have changed since, as copies."))
        ),
    ] = False,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    data = data or data_folder()
    with reporting_problems(as_json=as_json), open_file(file) as opened:
        backup = read_backup(opened)
        plan = plan_restore(backup, data, held_games_in(data), take_older=older)
        for line in [] if as_json else _preview(plan):
            say(line)
        saving = yes or (bool(plan.changes) and not as_json and agrees(_ASK))
        if saving and plan.changes:
            _carry_out(backup, data, plan)
    if as_json:
        said = {"changes": plan.changes, "older": plan.files.older}
        lines = {key: [line.say(language()) for line in it] for key, it in said.items()}
        problems = problems_json([*map(Problem, plan.problems)])
        print_json({"restored": saving, **lines, "unchanged": plan.unchanged, "problems": problems})
    elif not plan.changes:
        say(_NOTHING)
    else:
        say(_RESTORED.fill(data=data) if saving else _NOT_RESTORED)
    if plan.problems:
        raise typer.Exit(HAS_PROBLEMS)


def _preview(plan: Restore) -> list[Text]:
    older = [_OLDER.fill(it=line) for line in plan.files.older]
    return [
        *plan.changes,
        *([*older, _TAKE_OLDER] if older else []),
        *([_UNCHANGED.fill(count=plan.unchanged)] if plan.unchanged else []),
        *problem_lines([*map(Problem, plan.problems)], []),
    ]


def _carry_out(backup: BackupContents, data: Path, previewed: Restore) -> None:
    """With the folder held, so that no server changes it meanwhile. Raises InputError."""
    with contextlib.closing(GamesDatabase(data)) as database:
        try:
            games, older = database.read(held_games), previewed.files.take_older
            plan = plan_restore(backup, data, games, take_older=older)
            if plan.fingerprint() != previewed.fingerprint():
                raise changed_meanwhile()
            for copy in plan.copies:
                copy()
            plan.files.carry_out()
            database.write([plan.write])
        except sqlite3.Error as error:
            path, cause = data / NAME, cause_of(error)
            raise bad_input("Cannot write {path}: {cause}", path=path, cause=cause) from None
