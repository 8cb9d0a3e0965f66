"""`./make-site DIR`: install what is needed, then build the site."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools import web
from tools.site.cache import CACHE
from tools.site.destination import check_destination
from tools.site.toolchain import provide_tools
from tools.sources import ROOT
from tools.steps import locked, own_variables

_SMALL_BYTECODE = ["-X", "no_debug_ranges"]  # a traceback keeps its lines, and loses its columns


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("make-site", description="Build Fudaba as a static site.")
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier site")
    folder = parser.parse_args(arguments).folder
    if sys.platform == "win32":
        parser.error("on Windows, run this in WSL")
    check_destination(folder)
    tools = provide_tools()
    with locked(CACHE / "node.lock"):
        node = web.provide_node(tools)
        web.provide_packages(ROOT, node)
    return subprocess.call(
        [tools.python, "-I", *_SMALL_BYTECODE, ROOT / "tools" / "launch.py", "site.build", folder],
        env=own_variables() | {"PATH": web.path_with(node)},
    )
