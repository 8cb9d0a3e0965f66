"""The page's lab jobs in the data folder: one ZIP file each, whose checksums show damage."""

import contextlib
import io
import json
import re
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from fudaba.app.lab.requests import Ask, Inputs, Words
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.disk import MEGABYTE, patiently, read_bytes, write_bytes, writing
from fudaba.lab.execution.runner import Count
from fudaba.lab.studies.study import Study

FORMAT = "fudaba-lab-job"
FORMAT_VERSION = 1
MOST_MEGABYTES = 100
INPUTS, STAGES, SHOWN = "inputs.json", "stages.json", "report.json"
_SUMMARY = "job.json"
_ID = re.compile("[0-9a-f]{32}")

Files = dict[str, bytes]  # by their names in the archive
State = Literal["waiting", "running", "stopping", "stopped", "interrupted", "done", "failed"]


class Summary(BaseModel):
    """`version` is of the code that played the games, and `timed` puts a limit on the clock."""

    ask: Ask
    decks: list[Words]
    made: float
    version: str
    size: dict[Literal["games", "whole_rounds", "shortlist", "search"], bool | int]
    timed: bool
    state: State = "waiting"
    count: Count = Count(0, 0)
    problems: list[Words] = []

    def study(self, files: Files) -> Study:
        """Raises InputError."""
        size: dict[str, Any] = {str(name): it for name, it in self.size.items()}
        return replace(self.ask.study(Inputs.model_validate_json(files[INPUTS])), **size)


def job_paths(data: Path) -> list[Path]:
    return [it for it in path_of("", data).parent.glob("*.zip") if _ID.fullmatch(it.stem)]


def path_of(job: str, data: Path) -> Path:
    return data / "lab" / "reports" / f"{job}.zip"


def write_job(path: Path, summary: Summary, files: Files) -> None:
    """Raises InputError."""
    stored = {"format": FORMAT, "format_version": FORMAT_VERSION, **summary.model_dump()}
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, file in {_SUMMARY: json.dumps(stored).encode(), **files}.items():
            archive.writestr(name, file)
    write_bytes(path, content.getvalue(), make_folder=True)


def read_job(path: Path) -> tuple[Summary, Files]:
    """Raises InputError."""
    content = read_bytes(path, MOST_MEGABYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(it.file_size for it in archive.infolist()) > MOST_MEGABYTES * MEGABYTE:
                raise _damaged(path)
            files = {name: archive.read(name) for name in archive.namelist()}
        stored = json.loads(files.pop(_SUMMARY))
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError):
        raise _damaged(path) from None
    match stored:
        case {"format_version": int(number)} if number > FORMAT_VERSION:
            raise bad_input(
                "The lab report {path} was saved by a newer Fudaba. Update Fudaba to open it",
                path=path,
            )
        case {"format": str(kind)} if kind == FORMAT and {INPUTS, STAGES} <= files.keys():
            with contextlib.suppress(ValidationError):
                return Summary.model_validate(stored), files
    raise _damaged(path)


def delete_job(path: Path) -> None:
    """Raises InputError."""
    with writing(path):
        patiently(lambda: path.unlink(missing_ok=True))


def _damaged(path: Path) -> InputError:
    return bad_input(
        "The lab report {path} is damaged. Restore it from a backup, or delete it", path=path
    )
