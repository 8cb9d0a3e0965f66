"""What Fudaba imports, what it declares and what is pinned agree."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.utils import canonicalize_name

from tools.sources import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEVER_IMPORTED = {"websockets"}  # uvicorn loads it
STANDARD = {*sys.stdlib_module_names, "_typeshed"}  # the last is read by type checkers alone
MAY_USE_EXTRAS = ("adapters/", "lab/benchmark/openspiel.py", "lab/execution/cluster.py")


def names_in(requirements):
    return {canonicalize_name(re.match(r"[\w.-]+", it)[0]) for it in requirements}


def outside_imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = [node.module] if hasattr(node, "module") else [it.name for it in node.names]
            yield from {it.split(".")[0] for it in modules} - {"fudaba", *STANDARD}


@pytest.mark.slow
def test_the_source_imports_all_of_its_dependencies_and_nothing_else():
    providers, package = packages_distributions(), ROOT / "src" / "fudaba"
    needed = names_in(PROJECT["dependencies"])
    extras = names_in(it for extra in PROJECT["optional-dependencies"].values() for it in extra)
    used, undeclared = set(), []
    for path in package.rglob("*.py"):
        name = path.relative_to(package).as_posix()
        allowed = needed | extras if name.startswith(MAY_USE_EXTRAS) else needed
        for module in outside_imports(path):
            used |= (providing := names_in(providers.get(module, [module])))
            undeclared += [] if providing & allowed else [(name, module)]
    assert undeclared == []
    assert needed - used == NEVER_IMPORTED


def test_every_dependency_is_pinned():
    pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    assert names_in(PROJECT["dependencies"]) <= names_in(it for it in pins if "==" in it)
