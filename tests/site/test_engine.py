"""The site's Python is the desktop's: compiled, whole, and making the same moves."""

import ast
import json
import sys

import pytest

from fudaba.games import game_names
from fudaba.lab.execution.batches import code_digest
from tools.site.python_files import own_files
from tools.site_benchmark import pages, searches
from tools.sources import ROOT, read_sources

pytestmark = pytest.mark.slow

FOR_PROCESSES = ("ctypes", "multiprocessing")  # the lab on a desktop
MISSING = """
import importlib, json
def is_missing(name):
    try:
        importlib.import_module(name)
    except ImportError:
        return True
json.dumps([name for name in {names} if is_missing(name)])"""


def standard_modules_imported():
    sources = own_files(read_sources(ROOT))
    trees = [ast.parse(content) for name, content in sources.items() if name.endswith(".py")]
    names = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names |= {node.module} if hasattr(node, "module") else {it.name for it in node.names}
    return sorted(name for name in names if name.split(".")[0] in sys.stdlib_module_names)


def test_the_engine_on_a_host_that_does_not_know_webassembly(visit, host):
    pages.expose_python(host)
    host.types[".wasm"] = "application/octet-stream"
    page = visit().page
    page.wait_for_selector(".titles")
    page.wait_for_selector(".engine-bar", state="detached")

    for name in game_names():
        for seed, bot in enumerate(["greedy", "easy", "hard:40"]):
            there = pages.search_in(page, name, seed, bot, 60)
            assert there["compiled"]
            assert there["moves"] == json.loads(searches.search(name, seed, bot, 60))["moves"]
    missing = pages.run_python(page, MISSING.format(names=standard_modules_imported()))
    assert [it for it in json.loads(missing) if not it.startswith(FOR_PROCESSES)] == []
    digest = "from fudaba.lab.execution.batches import code_digest; code_digest()"
    assert pages.run_python(page, digest) == code_digest()
