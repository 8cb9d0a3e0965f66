"""./make-site loses nobody's files, and trusts no half-done step."""

import json
import subprocess

import pytest

from tools import web
from tools.site import cache, toolchain
from tools.site.destination import write_site
from tools.sources import ROOT, read_tree, write_tree
from tools.steps import SetupError

FIRST = {"index.html": b"1", "assets/a.js": b"a", "relays.json": b"[1]"}
SECOND = {"index.html": b"2", "assets/b.js": b"b", "relays.json": b"[2]"}


def test_a_build_replaces_the_last_one_and_keeps_the_publishers_own_files(tmp_path):
    write_tree(tmp_path, {".git/HEAD": b"main"})
    write_site(tmp_path, FIRST)
    write_tree(tmp_path, {"CNAME": b"example.org"})
    write_site(tmp_path, SECOND)
    assert read_tree(tmp_path) == SECOND | {"CNAME": b"example.org", ".git/HEAD": b"main"}


def test_edited_relays_outlast_every_later_build(tmp_path):
    write_site(tmp_path, FIRST)
    (tmp_path / "relays.json").write_bytes(b"[3]")
    for files in (SECOND, SECOND, FIRST):
        write_site(tmp_path, files)
        assert read_tree(tmp_path) == files | {"relays.json": b"[3]"}


@pytest.mark.parametrize("named", ["", "index.html"])
def test_another_folder_or_a_file_is_refused_before_anything_is_installed(tmp_path, named):
    write_tree(tmp_path, {"index.html": b"my own page"})
    run = subprocess.run(
        [ROOT / "make-site", tmp_path / named], capture_output=True, text=True, check=False
    )
    assert run.returncode == 1
    assert run.stderr.endswith("is neither a Fudaba site nor an empty folder. Name a new folder.\n")
    assert read_tree(tmp_path) == {"index.html": b"my own page"}


def test_a_step_is_done_once_for_its_inputs_and_again_if_it_was_interrupted(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    made = []

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("step", 1, interrupted)
    one, two, again = (cache.cached("step", inputs, made.append) for inputs in (1, 2, 1))
    assert made == [one, two]
    assert one == again != two
    assert list(one.iterdir()) == []


def test_without_the_right_python_or_micromamba_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match=r"needs python3\.14 .* or else micromamba"):
        toolchain.provide_tools()


@pytest.mark.parametrize(("installed", "runs"), [({"a": "1"}, 0), ({"a": "0"}, 1), ({}, 1)])
def test_npm_installs_only_when_the_packages_differ(tmp_path, monkeypatch, installed, runs):
    wanted = {"": {}, "a": {"version": "1"}, "for-windows": {"version": "1", "optional": True}}
    have = {name: {"version": version} for name, version in installed.items()}
    locks = {"web/package-lock.json": wanted, "web/node_modules/.package-lock.json": have}
    write_tree(
        tmp_path, {name: json.dumps({"packages": it}).encode() for name, it in locks.items()}
    )
    ran = []
    monkeypatch.setattr(web, "run_quietly", lambda *command, **_: ran.append(command))
    web.provide_packages(tmp_path, tmp_path)
    assert len(ran) == runs
