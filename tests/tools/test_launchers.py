"""Finding a Python, and what is said when set-up cannot go on."""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest

from tools.environment import Environment
from tools.sources import ROOT
from tools.steps import NetworkError, SetupError, run_quietly

JAPANESE = re.compile("[ぁ-ん]")
# What each kind of Python does with the code that the launcher tries on it.
TOO_OLD = "exit 1"
NO_VENV = 'case "$3" in *ensurepip*) exit 1;; esac; echo "$0"'
GOOD = 'echo "$0"'


def launch(home, pythons):
    (home / "bin").mkdir()
    for name in ["sh", "dirname"]:
        (home / "bin" / name).symlink_to(shutil.which(name))
    for name, body in pythons.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(f"#!/bin/sh\n{body}\n")
        (home / name).chmod(0o755)
    variables = {"HOME": str(home), "PATH": f"{home}/bin:{home}/more bin"}
    return subprocess.run(
        [ROOT / "play"], env=variables, capture_output=True, encoding="utf-8", check=False
    )


@pytest.mark.parametrize(
    ("pythons", "chosen"),
    [
        ({"bin/python3": GOOD, "bin/python3.13": GOOD}, "bin/python3"),
        ({"bin/python3": TOO_OLD, "bin/python3.12": GOOD}, "bin/python3.12"),
        ({"bin/python3": NO_VENV, "more bin/python3": GOOD}, "more bin/python3"),
        ({"bin/python3": TOO_OLD, "more bin/python3": NO_VENV}, "more bin/python3"),
        ({".pyenv/versions/3.12.1/bin/python3": GOOD}, ".pyenv/versions/3.12.1/bin/python3"),
    ],
)
def test_the_first_suitable_python_is_chosen(tmp_path, pythons, chosen):
    assert launch(tmp_path, pythons).stdout == f"{tmp_path / chosen}\n"


def test_with_no_python_it_says_where_to_get_one(tmp_path):
    done = launch(tmp_path, {"bin/python3": TOO_OLD})
    assert (done.returncode, done.stdout) == (1, "")
    assert "Install it from https://www.python.org" in done.stderr
    assert JAPANESE.search(done.stderr)


def test_a_missing_venv_module_names_its_debian_package(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SetupError, match=r"apt install python3\.\d+-venv"):
        Environment(tmp_path / "env").create()


def test_pip_without_a_network_is_reported_as_that(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        pip = [sys.executable, "-m", "pip", "download", "--retries=1", "--dest", tmp_path]
        with pytest.raises(NetworkError):
            run_quietly(*pip, "--index-url", index, "rich")


def test_another_failure_shows_its_output_on_standard_error(capfd):
    with pytest.raises(SetupError, match="the reason is above"):
        run_quietly(sys.executable, "-c", "print('disk on fire'); raise SystemExit(3)")
    output, errors = capfd.readouterr()
    assert output == ""
    assert "disk on fire" in errors


def test_play_cmd_is_crlf_and_gives_cmd_exe_only_ascii():
    script = (ROOT / "play.cmd").read_bytes().decode()
    assert script.count("\n") == script.count("\r\n")
    code, _, messages = script.partition("\r\n::")
    assert code.isascii()
    topics = {line.split()[0] for line in f"::{messages}".splitlines()}
    assert topics == {f"::{topic}" for topic in re.findall(r"call :say_in_japanese (\w+)", code)}
