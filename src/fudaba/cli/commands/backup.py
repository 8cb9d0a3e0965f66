"""`fudaba backup`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from fudaba.cli.arguments import AsJson, file_argument
from fudaba.cli.output.terminal import (
    HAS_PROBLEMS,
    localised,
    mention_kept,
    print_json,
    problem_lines,
    problems_json,
    remark,
    reporting_problems,
    say,
)
from fudaba.core.text.messages import tr
from fudaba.storage.data_folder import data_folder

_WRITTEN = tr(
    "Wrote {path}. Keep it private: it holds your key and every hidden card. To restore it, "
    "use “fudaba restore” or the page's Backup button."
)
_DAMAGED = tr(
    "Wrote {path}, with all that is sound and the damaged files as they are. Keep your earlier "
    "backups: they may hold those files whole."
)

Target = Annotated[
    Path,
    file_argument(
        tr("The ZIP file to write, or a folder for one named by the time."),
    ),
]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", readable=False, help=localised(tr("The data folder."))),
]


def backup(file: Target = Path(), data: Data = None, as_json: AsJson = False) -> None:
    from fudaba.storage.backups.writing import write_backup

    data = data or data_folder()
    if file.is_dir():
        file /= time.strftime("fudaba-%Y%m%d-%H%M%S.zip")
    with reporting_problems(as_json=as_json):
        made = write_backup(data, file)
    mention_kept(made.path, made.kept)
    if as_json:
        found = {"problems": problems_json(made.damage), "warnings": problems_json(made.doubts)}
        print_json({"backup": str(made.path), "files": made.files, **found})
    else:
        for line in problem_lines(made.damage, made.doubts):
            remark(line)
        say((_DAMAGED if made.damage else _WRITTEN).fill(path=made.path))
    if made.damage:
        raise typer.Exit(HAS_PROBLEMS)
