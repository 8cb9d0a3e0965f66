"""The Python that builds the site. It has Pyodide's version, whose bytecode and C API it writes."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.environment import Environment
from tools.site.cache import CACHE, cached
from tools.sources import ROOT, Files, write_tree
from tools.steps import SetupError, run_quietly, step

PYTHON = "3.14"
_ZIG = "ziglang==0.17.1"
_TOOLS = ["mypy", "setuptools", "polib", "msgspec", "platformdirs", "ast_serialize", "librt"]
_HAS_HEADERS = (
    "import ensurepip, os, sysconfig; os.stat(sysconfig.get_path('include') + '/Python.h')"
)


def pinned(names: list[str]) -> list[str]:
    """Each at its version in constraints.txt, if it has one there."""
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = {line.partition("==")[0]: line for line in lines}
    return [pins.get(name, name) for name in names]


def provide_tools() -> Environment:
    needs = [_ZIG, *pinned(_TOOLS)]

    def install(folder: Path) -> None:
        environment = Environment(folder)
        environment.create(_provide_python())
        with step("コンパイラーを入れています", "Installing the compilers"):
            environment.pip("install", "--only-binary", ":all:", *needs, PIP_COMPILE="0")

    return Environment(cached("tools", [PYTHON, needs, str(CACHE)], install))


def run_on_copy(module: str, sources: Files, result: Path) -> None:
    """Runs a tool's `main` in a process of its own, with a copy of the sources and `result`."""
    with tempfile.TemporaryDirectory() as copy:
        write_tree(Path(copy), sources)
        run_quietly(sys.executable, "-I", ROOT / "tools" / "launch.py", module, copy, result)


def _provide_python() -> Path:
    found = shutil.which(f"python{PYTHON}")
    check = [found or "", "-I", "-c", _HAS_HEADERS]
    if found and subprocess.run(check, capture_output=True, check=False).returncode == 0:
        return Path(found)
    conda = shutil.which("micromamba")
    if conda is None:
        raise SetupError(
            f"サイトを作るには、ヘッダーと venv の付いた python{PYTHON} か、micromamba が "
            "PATH に必要です。どちらかをインストールして、もう一度実行してください。",
            f"Building the site needs python{PYTHON} with its headers and venv, or else "
            "micromamba, on PATH. Install either and try again.",
        )

    def install(folder: Path) -> None:
        with step(f"Python {PYTHON} を入れています", f"Installing Python {PYTHON}"):
            packages = [f"python={PYTHON}", "python-gil"]
            run_quietly(conda, "create", "-y", "-p", folder / "env", "-c", "conda-forge", *packages)

    return cached("python", [PYTHON, str(CACHE)], install) / "env" / "bin" / "python"
