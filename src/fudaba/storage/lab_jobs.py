"""The page's lab jobs in the data folder: one ZIP file each, whose checksums show damage."""

import contextlib
import io
import json
import re
import zipfile
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from fudaba.core.text.messages import Translated, tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.archives import Archive
from fudaba.formats.disk import MEGABYTE, patiently, read_bytes, write_bytes, writing

FORMAT = "fudaba-lab-job"
FORMAT_VERSION = 1
MOST_MEGABYTES = 100
INPUTS, STAGES, REPORT = "inputs.json", "stages.json", "report.json"
_SUMMARY = "job.json"
_ID = re.compile("[0-9a-f]{32}")
_NEWER = tr("The lab report {path} was saved by a newer Fudaba. Update Fudaba to open it")

Files = dict[str, bytes]  # by their names in the archive
JobState = Literal["waiting", "running", "stopping", "stopped", "interrupted", "done", "failed"]
_Names = Annotated[list[str], Meta(max_length=25)]


class NewerJobError(InputError):
    """It cannot be opened, but is not damaged."""


class LabQuestion(Struct):
    """For cards and optimize, the first deck meets the others. No `games` means the default."""

    kind: Literal["match", "league", "cards", "optimize", "rulings"]
    game: str
    decks: _Names
    bots: _Names | None = None
    card_set: str = ""
    rules: dict[str, str] = field(default_factory=dict)
    games: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    seed: Annotated[int, Meta(ge=0, lt=1 << 53)] = 0
    options: Annotated[list[str], Meta(max_length=100)] = field(default_factory=list)
    owned: bool = False
    any_size: bool = False
    any_stickers: bool = False


class JobInputs(Struct):
    """The cards and decks as they were when a job began, so that no later edit changes it."""

    cards: list[dict[str, Any]]
    keys: dict[str, str]  # by number: what names a card even after a renumbering
    labels: dict[str, tuple[str, str]]  # by key
    rules: dict[str, Any]
    decks: list[tuple[Translated, dict[str, list[str]]]]
    owned: tuple[dict[str, int], dict[str, int]] | None  # cards, and stickers


class JobSummary(Struct):
    """`version` is of the code that played the games, and `timed` puts a limit on the clock."""

    question: LabQuestion = field(name="ask")
    decks: list[Translated]
    made: float
    version: str
    size: dict[Literal["games", "whole_rounds", "shortlist", "search"], bool | int]
    timed: bool
    state: JobState = "waiting"
    count: tuple[int, int, bool] = (0, 0, False)  # played, planned, and whether in screening
    problems: list[Translated] = field(default_factory=list)


def job_paths(data: Path) -> list[Path]:
    return [it for it in path_of("", data).parent.glob("*.zip") if _ID.fullmatch(it.stem)]


def path_of(job: str, data: Path) -> Path:
    return data / "lab" / "reports" / f"{job}.zip"


def write_job(path: Path, summary: JobSummary, files: Files) -> None:
    """Raises InputError."""
    stored = {"format": FORMAT, "format_version": FORMAT_VERSION, **msgspec.to_builtins(summary)}
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, file in {_SUMMARY: json.dumps(stored).encode(), **files}.items():
            archive.writestr(name, file)
    write_bytes(path, content.getvalue(), make_folder=True)


def read_job(path: Path) -> tuple[JobSummary, Files]:
    """Raises InputError."""
    return _job_in(path, read_bytes(path, MOST_MEGABYTES))


def is_damaged_job(content: bytes) -> bool:
    try:
        _job_in(Path(), content)
    except InputError as error:
        return not isinstance(error, NewerJobError)
    return False


def _job_in(path: Path, content: bytes) -> tuple[JobSummary, Files]:
    """Anyone may have made it, since it can come in a backup."""
    try:
        archive = Archive(io.BytesIO(content), "(?s:.*)")
        if sum(archive.sizes.values()) > MOST_MEGABYTES * MEGABYTE:
            raise _damaged(path)
        files = {name: archive.read(name, MOST_MEGABYTES) for name in archive.sizes}
        stored = json.loads(files.pop(_SUMMARY))
    except (KeyError, RecursionError, ValueError):
        raise _damaged(path) from None
    match stored:
        case {"format_version": int(number)} if number > FORMAT_VERSION:
            raise NewerJobError([Problem(_NEWER.fill(path=path))])
        case {"format": str(kind)} if kind == FORMAT and {INPUTS, STAGES} <= files.keys():
            with contextlib.suppress(msgspec.ValidationError):
                return msgspec.convert(stored, JobSummary), files
    raise _damaged(path)


def damaged_jobs(data: Path) -> list[Problem]:
    found: list[Problem] = []
    with contextlib.suppress(OSError):
        for path in job_paths(data):
            try:
                read_job(path)
            except InputError as error:
                found += error.problems
    return found


def delete_job(path: Path) -> None:
    """Raises InputError."""
    with writing(path):
        patiently(lambda: path.unlink(missing_ok=True))


def _damaged(path: Path) -> InputError:
    return bad_input(
        "The lab report {path} is damaged. Restore it from a backup, or delete it", path=path
    )
