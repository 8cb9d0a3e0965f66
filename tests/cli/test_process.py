"""What only a real process shows: locales, pipes, signals and imports."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from fudaba.cli.output.terminal import language

COMMAND = [sys.executable, "-m", "fudaba"]
CHECK = ["cards", "check", "musha", str(Path(__file__).parents[1] / "examples/musha-cards.csv")]
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux files or signals")


def fudaba(*arguments, stdout=PIPE, **environment):
    return subprocess.run(
        [*COMMAND, *arguments],
        stdout=stdout,
        stderr=PIPE,
        env=os.environ | environment,
        check=False,
    )


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "fr_FR"}, "en"),
        ({"LC_ALL": "en_GB", "FUDABA_LANG": "ja"}, "ja"),
    ],
)
def test_the_language(monkeypatch, environment, expected):
    for name in ["FUDABA_LANG", "LC_ALL", "LC_MESSAGES", "LANG"]:
        monkeypatch.setenv(name, environment.get(name, ""))
    assert language() == expected


def test_help_is_in_japanese_and_imports_nothing_slow():
    done = fudaba("--help", FUDABA_LANG="ja", PYTHONIOENCODING="cp932", PYTHONPROFILEIMPORTTIME="1")
    assert "保存した対戦を再生します" in done.stdout.decode("cp932")
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "typer" in imported
    assert not imported & {"openpyxl", "rich.console", "fastapi", "uvicorn", "platformdirs"}
    ours = {name.removeprefix("fudaba.") for name in imported if name.startswith("fudaba.")}
    allowed = {"cli", "cli.command_list", "cli.output", "cli.output.terminal", "locales"}
    allowed |= {"cli.commands", "cli.commands.serve", "core", "core.text"}
    assert ours - {"_engine__mypyc"} <= allowed | {"core.text.messages", "core.text.problems"}


def test_every_option_has_japanese_help():
    script = """
import typer
from fudaba.cli import app
commands = [typer.main.get_command(app)]
for command in commands:
    commands += getattr(command, "commands", {}).values()
    print(*{it.metavar or it.name for it in command.params if it.help and it.help.isascii()})
"""
    in_japanese = os.environ | {"FUDABA_LANG": "ja"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=in_japanese)
    assert set(printed.split()) == {b"GAME"}  # its help is the games' names


def test_json_is_utf8_in_any_locale():
    done = fudaba(*CHECK, "--json", **ASCII)
    assert json.loads(done.stdout.decode("utf-8"))["cards"][0]["name"] == "武者丸"


def test_text_that_the_terminal_cannot_show_is_escaped():
    done = fudaba(*CHECK, FUDABA_LANG="ja", **ASCII)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(rb"No.1 \u6b66\u8005\u4e38")


@linux_only
def test_an_undecodable_file_name():
    done = fudaba("scenario", b"\x95\x90.toml", "--json")
    [problem] = json.loads(done.stdout)["problems"]
    assert (done.returncode, problem["message"]) == (1, "There is no file \udc95\udc90.toml")


@linux_only
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(flags):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = fudaba(*CHECK, *flags, stdout=pipe)
    assert (done.returncode, done.stderr) == (1, b"")


@linux_only
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        done = fudaba(*CHECK, stdout=full, LC_ALL="C")
    assert done.returncode == 1
    assert done.stderr == b"Fudaba had to stop: [Errno 28] No space left on device\n"


@linux_only
@pytest.mark.parametrize(
    ("line", "status", "last_words"),
    [
        ("play musha --bot random", 0, b"You left the game unfinished."),
        ("match dk starter-1 starter-1 --games 9999999 --rule deck_size=10", 130, b""),
    ],
)
def test_ctrl_c(line, status, last_words):
    with subprocess.Popen(
        [*COMMAND, *line.split()],
        stdin=PIPE,
        stdout=PIPE,
        stderr=subprocess.STDOUT,
        # A shell makes its background jobs ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        for shown in process.stdout:
            if shown.startswith((b" 1)", b"Warning: starter-1")):  # the command is under way
                break
        process.send_signal(signal.SIGINT)
        rest = process.stdout.read()
    assert process.returncode == status
    assert rest.strip().endswith(last_words)
    assert b"Traceback" not in rest
