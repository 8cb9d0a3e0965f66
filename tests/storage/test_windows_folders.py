"""Windows's folders, made up here as Microsoft's and Python's manuals describe them."""

import contextlib
import errno
import os
import shutil
import sys

import platformdirs
import pytest

from fudaba.formats import disk
from fudaba.storage import data_folder
from fudaba.storage.games.database import hold_folder
from fudaba.storage.windows_folders import settle

WORK = {"games.sqlite": "games", "games.sqlite-wal": "moves", "decks/dk/型.txt": "deck"}


@pytest.fixture
def local(tmp_path):
    return tmp_path / "AppData" / "Local"


def package(local, version):
    name = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return local / "Packages" / name / "LocalCache" / "Local" / "fudaba"


def fill(folder, files, changed=1e9):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
        os.utime(folder / name, (changed, changed))
    return folder


def held(folder):
    files = filter(os.path.isfile, folder.rglob("*"))
    return {it.relative_to(folder).as_posix(): it.read_text("utf-8") for it in files}


def test_windows_keeps_its_data_outside_appdata(tmp_path, local, monkeypatch):
    monkeypatch.delenv("FUDABA_DATA")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: local / "fudaba")
    monkeypatch.setattr(data_folder.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "win32")
    assert data_folder.find_data_folder() == (tmp_path / "fudaba-data", [])


@pytest.mark.parametrize("seen", ["real", "redirected", "laid over"])
def test_old_data_comes_along_once(tmp_path, local, seen):
    if seen != "redirected":
        fill(local / "fudaba", WORK | {"games.sqlite-shm": "index"})
    if seen != "real":  # a Store Python sees its package's files in the real folder too
        fill(package(local, "3.12"), WORK if seen == "redirected" else {"decks/dk/型.txt": "deck"})
    fill(tmp_path / "fudaba-data.1.part", {"games.sqlite": "of a killed copy"})
    before = held(local)
    new, told = settle(tmp_path, local)
    assert (new, held(new)) == (tmp_path / "fudaba-data", WORK)
    assert [str(new) in it.en and str(new) in it.ja for it in told] == [True]
    assert before.items() <= held(local).items()
    assert sorted(it.name for it in tmp_path.iterdir()) == ["AppData", "fudaba-data"]
    shutil.rmtree(new)  # moved aside, for a restore or a fresh start
    assert (settle(tmp_path, local), new.exists()) == ((new, []), False)


def test_each_pythons_data_survives_and_the_latest_is_used(tmp_path, local):
    fill(local / "fudaba", {"plain-build-mentioned": ""})
    fill(package(local, "3.11"), WORK, changed=2e9)
    older = fill(package(local, "3.13"), {"games.sqlite": "older"})
    new, told = settle(tmp_path, local)
    place = f"from-other-pythons/{older.parents[2].name}"
    assert held(new) == WORK | {f"{place}/games.sqlite": "older"}
    assert f'--data "{new / place}"' in told[1].en


def test_the_new_folder_is_never_written_over(tmp_path, local):
    fill(local / "fudaba", WORK)
    new = fill(tmp_path / "fudaba-data", {"games.sqlite": "restored"})
    assert (settle(tmp_path, local), held(new)) == ((new, []), {"games.sqlite": "restored"})


def test_a_failed_copy_leaves_the_old_folder_in_use(tmp_path, local, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    old = fill(local / "fudaba", WORK)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "sync", full)
        folder, told = settle(tmp_path, local)
    assert (folder, held(old), [*tmp_path.iterdir()]) == (old, WORK, [local.parent])
    assert "the disk is full" in told[0].en
    assert held(settle(tmp_path, local)[0]) == WORK


def test_nothing_is_copied_from_under_a_running_server(tmp_path, local):
    old = fill(local / "fudaba", WORK)
    with contextlib.closing(hold_folder(old)):
        assert settle(tmp_path, local)[0] == old
    assert held(settle(tmp_path, local)[0]) == WORK
