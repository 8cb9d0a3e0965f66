"""The licences of what the site holds besides its page, whose own Vite lists."""

import importlib.metadata
import json
import re
import sysconfig
from pathlib import Path

from tools.site.engine import PYODIDE
from tools.site.python_files import AT_START, PARTS, installed
from tools.sources import Files

_PYODIDE = """Pyodide is under the Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/

Its source, and the licences of the libraries that are built into it, are at
https://github.com/pyodide/pyodide/tree/{version}

Its standard library is here as bytecode, less the modules that Fudaba does not use.
"""


def licences(sources: Files) -> bytes:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    compiler = importlib.metadata.files("mypy") or []
    texts = {
        "Fudaba": sources["LICENSE"].decode(),
        f"Pyodide {version}": _PYODIDE.format(version=version),
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8"),
        "mypyc's runtime": next(it for it in compiler if it.name == "LICENSE").read_text("utf-8"),
    }
    for names in [AT_START, *(names for names, _ in PARTS.values())]:
        for path, content in installed(names).items():
            if found := re.match(r"(.+)\.dist-info/.*(LICEN[CS]E|COPYING)", path):
                texts[found[1]] = texts.get(found[1], "") + content.decode()
    return "".join(f"\n## {name}\n\n{text.strip()}\n" for name, text in texts.items()).encode()
