"""When ./play sets up again, and how it hands over. pip and the compiler are stood in for."""

import json
import runpy
import shutil
import signal
import subprocess
import sys
import threading
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools import play, sources
from tools.environment import Environment
from tools.sources import ROOT, package_files, read_tree, write_tree
from tools.steps import NetworkError, SetupError, locked

MAIN = b"""
import json, os, sys
try:
    print(json.dumps([os.getcwd(), sys.argv[1:], input()]), flush=True)
    sys.stdin.read()
except KeyboardInterrupt:
    sys.exit(42)
sys.exit(7)
"""
PROJECT = {
    "LICENSE": b"",
    "README.md": b"",
    "constraints.txt": b"rich==1\n",
    "pyproject.toml": b"[project]\ndependencies = ['rich']\n",
    "setup.py": b"",
    "src/fudaba/__init__.py": b"",
    "src/fudaba/__main__.py": MAIN,
    "src/fudaba/core/contract/moves.py": b"",
    "src/fudaba/games/dk/data/cards.csv": b"",
    "src/fudaba/hosts/http/page/old.js": b"",
}
EVERYTHING = ["create", "pinned", "build"]


class Pretend(Environment):
    def __init__(self, root, failures):
        super().__init__(root / ".envs" / "play")
        self.failures = failures
        self.steps = []

    def do(self, name):
        self.steps.append(name)
        if name in self.failures:
            raise self.failures[name]

    def create(self):
        self.do("create")
        venv.create(self.folder, clear=True, symlinks=True)

    def pip(self, *arguments):
        self.do("pinned" if "-c" in arguments else "unpinned")

    def build(self, files):
        return files

    def install(self, build):
        self.do("build")
        write_tree(self.package_folder(), package_files(build()) | {"core/moves.so": b"binary"})


def prepare(root, **failures):
    environment = Pretend(root, failures)
    play.prepare(root, environment)
    return environment.steps


@pytest.fixture
def fresh(tmp_path):
    root = tmp_path / "札場 の folder"
    write_tree(root, PROJECT)
    shutil.copytree(ROOT / "tools", root / "tools", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "play", root)
    return root


@pytest.fixture
def ready(fresh):
    assert prepare(fresh) == EVERYTHING
    return fresh


@pytest.mark.parametrize(
    ("changes", "steps"),
    [
        ({}, []),
        (PROJECT, []),  # new times, same content
        ({"README.md": b"new"}, []),
        ({"src/fudaba/core/__pycache__/moves.pyc": b"", "src/fudaba/core/.#moves.py": b""}, []),
        ({"src/fudaba/core/contract/moves.py": b"new"}, ["build"]),
        ({"src/fudaba/bots/added.py": b""}, ["build"]),
        ({"setup.py": b"new"}, ["build"]),
        ({"constraints.txt": b"rich==2\n"}, EVERYTHING),
        ({"pyproject.toml": b"[project]\ndependencies = ['typer']\n"}, EVERYTHING),
    ],
)
def test_a_change_redoes_only_what_depends_on_it(ready, changes, steps):
    write_tree(ready, changes)
    assert prepare(ready) == steps


def test_the_libraries_are_installed_while_the_engine_compiles(fresh):
    both = threading.Barrier(2, timeout=60)
    environment = Pretend(fresh, {})
    environment.pip = lambda *_: both.wait()
    environment.build = lambda files: (both.wait(), files)[1]
    play.prepare(fresh, environment)
    assert prepare(fresh) == []


def test_removing_an_engine_module_builds_again(ready):
    (ready / "src/fudaba/core/contract/moves.py").unlink()
    assert prepare(ready) == ["build"]


def test_other_changes_are_copied_in_beside_the_binaries(ready):
    (ready / "src/fudaba/hosts/http/page/old.js").unlink()
    write_tree(ready / "src/fudaba", {"cli/added.py": b"1", "games/dk/data/cards.csv": b"2"})
    assert prepare(ready) == []
    installed = Pretend(ready, {}).package_folder()
    assert read_tree(installed) == read_tree(ready / "src/fudaba")
    assert (installed / "core/moves.so").exists()


def test_the_engine_is_the_one_that_setup_py_compiles(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setitem(sys.modules, "setuptools", SimpleNamespace(setup=lambda: None))
    compiled = runpy.run_path("setup.py")["engine_modules"]()
    assert {Path(module).parts[2] for module in compiled} == set(sources.ENGINE)


@pytest.mark.parametrize(("stopped_in", "redone"), [("pinned", EVERYTHING), ("build", ["build"])])
def test_an_interrupted_step_is_redone(fresh, stopped_in, redone):
    with pytest.raises(KeyboardInterrupt):
        prepare(fresh, **{stopped_in: KeyboardInterrupt()})
    assert prepare(fresh) == redone


def test_an_interrupted_build_is_redone_even_if_the_edit_is_undone(ready):
    write_tree(ready, {"src/fudaba/core/contract/moves.py": b"new"})
    with pytest.raises(KeyboardInterrupt):
        prepare(ready, build=KeyboardInterrupt())
    write_tree(ready, PROJECT)
    assert prepare(ready) == ["build"]


def test_an_environment_whose_python_is_gone_is_made_again(ready):
    Pretend(ready, {}).python.unlink()
    assert prepare(ready) == EVERYTHING


def test_pins_give_way_when_they_cannot_be_installed(fresh):
    assert prepare(fresh, pinned=SetupError("", "")) == ["create", "pinned", "unpinned", "build"]


def test_pins_do_not_give_way_to_a_bad_network(fresh):
    with pytest.raises(NetworkError):
        prepare(fresh, pinned=NetworkError())


def start(root, *arguments, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([root / "play", *arguments], encoding="utf-8", **pipes, **options)


def test_a_moved_checkout_passes_on_folder_arguments_input_and_status(ready, tmp_path):
    moved = ready.rename(tmp_path / "引っ越し 先")
    (tmp_path / "json.py").write_text("raise SystemExit('taken from the current folder')")
    with start(moved, "a b", "", "*", "闇", cwd=tmp_path) as process:
        output, errors = process.communicate("typed\n")
    assert (process.returncode, errors) == (7, "")
    assert json.loads(output) == [str(tmp_path), ["a b", "", "*", "闇"], "typed"]


def test_ctrl_c_reaches_fudaba(ready):
    # A shell starts background jobs, and so perhaps these tests, with SIGINT ignored.
    with start(ready, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        print(file=process.stdin, flush=True)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 42


def test_a_second_run_waits_for_the_first(ready):
    with locked(ready / ".envs" / "play.lock"):
        process = start(ready)
        process.stdin.write("\n")
        process.stdin.close()
        said = ""
        while "Waiting" not in said and (letter := process.stderr.read(1)):
            said += letter
        assert "Waiting" in said
        assert process.poll() is None
    with process:
        assert process.wait() == 7
