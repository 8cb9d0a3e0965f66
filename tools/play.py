"""`./play`: bring `.envs/play` up to date with the checkout, then become `fudaba`."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.environment import Environment
from tools.sources import (
    ROOT,
    compiler_input,
    fingerprint,
    mirror,
    package_files,
    read_sources,
    settings,
)
from tools.steps import NetworkError, SetupError, locked, own_variables, step, tell


def prepare(root: Path, environment: Environment) -> None:
    sources = read_sources(root)
    needs = settings(sources)["project"]["dependencies"]
    constraints = root / "constraints.txt"
    libraries = repr([needs, constraints.read_text("utf-8")])
    engine = fingerprint(compiler_input(sources))
    package = environment.package_folder()
    if package is None or not environment.has("libraries", libraries):
        tell(
            "Fudaba の準備をします。1分ほどかかりますが、次からはすぐに始まります。",
            "Setting Fudaba up. This takes about a minute; next time it starts at once.",
        )
        environment.create()
        with ThreadPoolExecutor(1) as background, environment.making("engine", engine):
            wheel = background.submit(environment.build, sources)
            with environment.making("libraries", libraries):
                install_libraries(environment, needs, constraints)
            environment.install(wheel.result)
    elif environment.has("engine", engine):
        mirror(package_files(sources), package)
    else:
        with environment.making("engine", engine):
            environment.install(lambda: environment.build(sources))


def install_libraries(environment: Environment, needs: list[str], constraints: Path) -> None:
    with step("部品をダウンロードしています", "Downloading libraries"):
        try:
            # Most of these files are never imported, so compiling them all would waste a wait.
            environment.pip(
                "install", "--no-compile", "--only-binary=:all:", "-c", constraints, *needs
            )
        except NetworkError:
            raise
        except SetupError:  # the tested versions have no wheels for a Python newer than they are
            tell("ほかのバージョンで試します。", "Trying other versions.")
            environment.pip("install", "--prefer-binary", *needs)


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT / ".envs" / "play")
    with locked(ROOT / ".envs" / "play.lock"):
        prepare(ROOT, environment)
    # -P: a file in the caller's folder must not stand in for a module.
    command = [str(environment.python), "-P", "-m", "fudaba", *arguments]
    if sys.platform != "win32":
        os.execve(command[0], command, own_variables())
    # Windows has no true exec. Ctrl-C reaches the child by itself, so just wait for it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=own_variables())
