"""Fudaba works when installed outside the checkout, with only what it declares and no Node."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest

from tools.environment import Environment
from tools.sources import ROOT, differences, package_files, read_sources, read_tree, write_tree
from tools.steps import own_variables

pytestmark = pytest.mark.slow

MATCH = ["match", "dk", "starter-1", "starter-2", "--games", "2", "--bots", "greedy", "--json"]
PLAIN_NOTICE = "running as plain Python"
UNCOMPILED = {"PIP_COMPILE": "0"}  # most of the libraries' modules are never imported


class Installed(Environment):
    def __init__(self, home):
        super().__init__(home / "env")
        self.create()
        self.options = {
            "cwd": home,
            "env": {"PATH": str(self.scripts), "FUDABA_DATA": str(home), "FUDABA_LANG": "en"},
            "encoding": "utf-8",
        }

    def add(self, requirement):
        self.pip("install", "-c", ROOT / "constraints.txt", requirement, **UNCOMPILED)

    def run(self, *command):
        done = subprocess.run(command, capture_output=True, check=False, **self.options)
        assert done.returncode == 0, done.stderr
        return done

    def compiled(self):
        return self.run("python", "-c", "import fudaba; print(fudaba.COMPILED)").stdout.strip()


def assert_plays(installed):
    """Returns what was said on standard error."""
    expected = package_files(read_sources(ROOT))
    assert differences(read_tree(installed.package_folder()), expected) == []
    done = installed.run("fudaba", *MATCH)
    assert json.loads(done.stdout)["games"] == 2
    return done.stderr


def assert_serves(installed):
    """Returns what was said on standard error."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = ["fudaba", "serve", "--no-browser", "--port", str(port)]
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, **installed.options) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
    ):
        try:
            assert wait_for_health(server, client).status_code == 200
            page = client.get("/").raise_for_status().text
            script = re.search(r'<script[^>]* src="([^"]+)"', page)[1]
            assert "javascript" in client.get(urljoin("/", script)).headers["content-type"]
            picture = client.get("/_api/games/dk/art/mossback-gorilla.svg").raise_for_status()
            assert "<svg" in picture.text
        finally:
            server.terminate()
        return server.stderr.read()


def wait_for_health(server, client):
    for _ in range(1200):
        assert server.poll() is None, server.stderr.read()
        try:
            return client.get("/healthz")
        except httpx.ConnectError:
            time.sleep(0.1)
    pytest.fail("the server never answered")


def test_a_built_wheel_is_compiled_and_runs(tmp_path):
    installed = Installed(tmp_path)
    given = os.environ.get("FUDABA_WHEEL")  # ./check has compiled one already
    wheel = Path(given) if given else installed.build_wheel(read_sources(ROOT), tmp_path / "dist")
    installed.add(wheel)
    assert installed.compiled() == "True"
    assert PLAIN_NOTICE not in assert_plays(installed) + assert_serves(installed)


def test_a_git_url_with_no_compiler_runs_plain_and_says_so_once(tmp_path, monkeypatch):
    repository = tmp_path / "repository"
    write_tree(repository, read_sources(ROOT))
    for name in [".gitignore", ".gitattributes"]:  # either could drop or alter a file
        shutil.copy(ROOT / name, repository)
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)  # in a hook, they point at the real repository
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for words in [["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]]:
        subprocess.run([*git, *words], check=True)

    monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    installed = Installed(tmp_path)
    installed.add(f"git+{repository.as_uri()}")
    assert installed.compiled() == "False"
    [record] = installed.package_folder().parent.glob("fudaba-*.dist-info/WHEEL")
    assert "Tag: py3-none-any" in record.read_text("utf-8")
    assert assert_plays(installed).count(PLAIN_NOTICE) == 1
    assert PLAIN_NOTICE not in assert_serves(installed)


def test_a_first_play_shows_progress_apart_from_the_output(tmp_path):
    root = tmp_path / "札場 の folder"
    write_tree(root, read_sources(ROOT))
    shutil.copytree(ROOT / "tools", root / "tools", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ["play", "constraints.txt"]:
        shutil.copy(ROOT / name, root)
    before = read_tree(root).keys()
    chosen = {"FUDABA_PLAIN": "1", "FUDABA_DATA": str(tmp_path), "FUDABA_LANG": "en"}

    def play():
        command, variables = [root / "play", *MATCH], own_variables() | UNCOMPILED | chosen
        done = subprocess.run(command, env=variables, capture_output=True, check=False)
        assert done.returncode == 0, done.stderr.decode()
        assert json.loads(done.stdout)["games"] == 2
        return done.stderr.decode()

    first, second = play(), play()
    assert "組み立てています" in first
    assert "Building Fudaba" in first
    assert "Building Fudaba" not in second
    assert (first + second).count(PLAIN_NOTICE) == 1
    assert {name.split("/")[0] for name in read_tree(root).keys() - before} == {".envs"}
