"""A backup checks what it holds, and never costs an earlier one."""

import contextlib
import errno
import json
import sqlite3
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fudaba.cli import app
from fudaba.storage.lab_jobs import path_of
from fudaba.storage.merging.holdings import note_states

FIRST_RELEASE = Path(__file__).parents[1] / "examples" / "release-1" / "backup.zip"
SET = "sets/dk/5daa8693ce3e.json"
PHOTO = "sets/musha/photos/ee9a8bdfbae71d2917cdae6c1c121964.jpg"
OWNED = "owned/musha/249d5a13af6e.txt"
DECK = "decks/dk/Barrels.txt"


@pytest.fixture
def data(tmp_path, monkeypatch):
    with zipfile.ZipFile(FIRST_RELEASE) as archive:
        archive.extractall(tmp_path / "data")
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    monkeypatch.setenv("FUDABA_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def back_up(status=0):
    done = CliRunner().invoke(app, ["backup", "b.zip", "--json"], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return json.loads(done.stdout), done.stderr


def held(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def written():
    return [path.name for path in Path().iterdir()]


def cut(size):
    return lambda path: path.write_bytes(path.read_bytes()[:size])


def zeroed(path):
    path.write_bytes(bytes(path.stat().st_size))


def spoil_a_move(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript("UPDATE entries SET entry = x'7bff' WHERE step = 57")


def test_an_earlier_backup_is_kept_unless_nothing_has_changed(data):
    report, _ = back_up()
    assert report == {"backup": "b.zip", "files": 9, "problems": [], "warnings": []}
    first = Path("b.zip").read_bytes()
    assert (back_up()[1], written()) == ("", ["b.zip"])
    (data / DECK).unlink()
    assert "kept as b.old-1.zip" in back_up()[1]
    assert (Path("b.old-1.zip").read_bytes(), len(held("b.zip"))) == (first, 8)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "harm"),
    [
        *(("games.sqlite", harm) for harm in [cut(0), cut(1), cut(8192), cut(-1), zeroed]),
        ("games.sqlite", spoil_a_move),
        *((SET, harm) for harm in [cut(0), cut(900), zeroed]),
        *((PHOTO, harm) for harm in [cut(300), Path.unlink]),
        *((DECK, harm) for harm in [cut(0), zeroed]),
        (OWNED, zeroed),
    ],
)
def test_damage_is_named_and_the_rest_is_saved_under_another_name(data, name, harm):
    back_up()
    good = Path("b.zip").read_bytes()
    harm(data / name)
    report, _ = back_up(status=1)
    assert [str(data / name) in it["message"] for it in report["problems"]] == [True]
    assert (report["backup"], Path("b.zip").read_bytes()) == ("b.damaged.zip", good)
    saved = held("b.damaged.zip")
    assert [it for it, content in held("b.zip").items() if saved.get(it) != content] == [name]
    assert (name in saved) == (data / name).exists()


def test_lab_reports_are_carried_and_checked(data):
    report = path_of("a" * 32, data)
    report.parent.mkdir(parents=True)
    report.write_bytes(b"PK cut short")
    assert [str(report) in it["message"] for it in back_up(status=1)[0]["problems"]] == [True]
    assert report.relative_to(data).as_posix() in held("b.damaged.zip")


def test_an_unreadable_file_is_named_and_the_rest_is_saved(data, monkeypatch):
    def opening(path, *arguments, open_=Path.open, **options):
        if path == data / DECK:
            raise PermissionError(errno.EACCES, "denied")
        return open_(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", opening)
    report, _ = back_up(status=1)
    assert [f"read {data / DECK}" in it["message"] for it in report["problems"]] == [True]
    assert len(held(report["backup"])) == 8


@pytest.mark.parametrize(("name", "harm"), [(DECK, cut(-3)), (OWNED, cut(0)), (SET, Path.unlink)])
def test_what_a_person_may_have_done_on_purpose_is_a_warning(data, name, harm):
    harm(data / name)
    assert [str(data / name) in it["message"] for it in back_up()[0]["warnings"]] == [True]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="there a draft is deleted by its age")
@pytest.mark.parametrize(("during", "left"), [("zipfile.ZipFile.writestr", 0), ("os.fsync", 1)])
def test_killed_backups_leave_nothing_hidden_and_do_not_pile_up(data, during, left):
    killed = f"import os, zipfile, fudaba.cli; {during} = lambda *_: os._exit(9); fudaba.cli.main()"
    note_states(data)  # so that the backup's own file is the first to be written
    for _ in range(2):
        done = subprocess.run([sys.executable, "-c", killed, "backup", "b.zip"], check=False)
        assert done.returncode == 9
        assert [name[:13] for name in written()] == ["fudaba-draft-"] * left
    back_up()
    assert written() == ["b.zip"]
