"""`./check`: install what is needed, then run every check, even after one has failed."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import web
from tools.environment import Environment
from tools.sources import ROOT, Files, fingerprint, read_sources, settings
from tools.steps import locked, own_variables, step

Checks = dict[str, Callable[[], bool]]

_IS_COMPILED = "import fudaba; assert fudaba.COMPILED, 'pip wheel -v shows why it did not compile'"
_MOST_WORKERS = 4  # each may run a server and a browser


def install_tools(environment: Environment, sources: Files) -> None:
    project = settings(sources)
    needs = project["project"]["dependencies"] + project["dependency-groups"]["check"]
    for extra in project["project"]["optional-dependencies"].values():
        needs += extra
    constraints = ROOT / "constraints.txt"
    # The tools' scripts name their folder, so a moved checkout needs new ones.
    key = repr([needs, constraints.read_text("utf-8"), environment.folder])
    if environment.package_folder() is None or not environment.has("tools", key):
        with environment.making("tools", key):
            environment.create()
            with step("ツールを入れています", "Installing the tools"):
                environment.pip("install", "-c", constraints, *needs)


def command(variables: dict[str, str], *words: str, folder: Path = ROOT) -> Callable[[], bool]:
    return lambda: subprocess.call(words, cwd=folder, env=variables) == 0


def begun(variables: dict[str, str], *words: str) -> Callable[[], bool]:
    """A command that starts now, on a core that would be idle. Its output waits for its turn."""
    running = ThreadPoolExecutor(1).submit(
        subprocess.run,
        words,
        cwd=ROOT,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )

    def passes() -> bool:
        done = running.result()
        print(done.stdout.decode(errors="replace"), end="", flush=True)
        return done.returncode == 0

    return passes


def with_path(variables: dict[str, str], first: Path) -> dict[str, str]:
    return variables | {"PATH": f"{first}{os.pathsep}{variables['PATH']}"}


def plan(environment: Environment, *, quick: bool) -> Checks:
    """Install what the checks need, and list them."""
    sources = read_sources(ROOT)
    install_tools(environment, sources)
    installed = with_path(own_variables(), environment.scripts)
    plain = installed | {"PYTHONPATH": str(ROOT / "src")}
    pytest = ["pytest", "-q", "-n", str(min(os.cpu_count() or 1, _MOST_WORKERS))]
    pytest += ["--dist", "worksteal"]  # or one worker is left with all the browser tests
    linters = {
        "ruff check": command(plain, "ruff", "check"),
        "ruff format": command(plain, "ruff", "format", "--check"),
        "mypy": command(installed, "mypy"),
        "lint-imports": command(plain, "lint-imports", "--no-logo"),
    }
    if quick:
        return linters | {"pytest": command(plain, *pytest, "-m", "not slow")}

    node_folder = web.provide_node(environment)
    node = with_path(installed, node_folder)
    web.provide_packages(ROOT, node_folder)
    site = ROOT / ".envs" / "checked-site"
    site_is_built = begun(node, str(ROOT / "make-site"), str(site))
    web.provide_browser(environment)
    web.provide_other_browsers()
    key = fingerprint(sources) + os.environ.get("FUDABA_PLAIN", "")
    if not environment.has("fudaba", key):
        with environment.making("fudaba", key):
            environment.install(lambda: environment.build(sources))
    built = {"FUDABA_WHEEL": str(environment.wheel), "FUDABA_SITE": str(site)}
    page_checks = "python -m tools.page_types && npm run --prefix web check"
    return linters | {
        "page types and npm run check": begun(node, "sh", "-c", page_checks),
        "committed page": lambda: web.bundle_is_fresh(ROOT, node),
        "compiled": command(installed, "python", "-c", _IS_COMPILED),
        "site": site_is_built,
        "pytest": command(installed | built, *pytest),
    }


def run_all(checks: Checks) -> int:
    failed = []
    for name, passes in checks.items():
        print(f"\n== {name}", flush=True)
        if not passes():
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("check", description="Run the linters and the tests.")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="only Python's linters and the fast tests, with no compiler, Node or browser",
    )
    quick = parser.parse_args(arguments).quick
    if sys.platform == "win32":
        parser.error("on Windows, run this in WSL")
    with locked(ROOT / ".envs" / "check.lock"):
        return run_all(plan(Environment(ROOT / ".envs" / "check"), quick=quick))
