import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fudaba.cli import app


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with the examples in it."""
    folder = shutil.copytree(Path(__file__).parents[1] / "examples", tmp_path / "作業 [1]")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def run(folder):
    """Runs a command line and checks its exit status."""

    def run(line, status=0, typed=""):
        result = CliRunner().invoke(app, shlex.split(line), input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
