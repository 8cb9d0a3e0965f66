"""Gathers the site's files. It runs on the Python that `toolchain.py` provides."""

import hashlib
import json
import sys
import tempfile
from pathlib import Path
from typing import TypedDict

from tools.site import python_files
from tools.site.answers import answers
from tools.site.destination import write_site
from tools.site.engine import PYODIDE
from tools.site.finish import finish
from tools.site.licences import licences
from tools.sources import PACKAGE, ROOT, Files, fingerprint, read_sources, read_tree
from tools.steps import run_quietly, step


class Download(TypedDict):
    name: str
    size: int


def main(arguments: list[str]) -> int:
    folder = Path(arguments[0])
    write_site(folder, finish(site_files(read_sources(ROOT))))
    print(f"サイトを書き出しました / The site is in: {folder}", file=sys.stderr)
    return 0


def site_files(sources: Files) -> Files:
    files: Files = {}

    def add(name: str, content: bytes) -> Download:
        stem, suffix = name.split(".")
        name = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{suffix}"
        files[f"assets/{name}"] = content
        return {"name": name, "size": len(content)}

    known = answers(sources)
    written = {
        "fudaba/locales/__init__.py": f"JAPANESE = {known['japanese']}".encode(),
        "fudaba/code-digest.txt": known["digest"].encode(),
    }
    puzzles = add("puzzles.bin", python_files.puzzles(sources))
    # Some hosts do not know .mjs, and some unpack .gz on the way.
    python = {
        "loader": add("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "runtime": add("pyodide-runtime.js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "interpreter": add("python.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "standardLibrary": add("standard-library.bin", python_files.standard_library()),
        "packages": [
            add("libraries.bin", python_files.libraries(python_files.AT_START)),
            add("fudaba.bin", python_files.application(sources, written)),
        ],
        "parts": {
            part: {"modules": modules, **add(f"{part}.bin", python_files.libraries(names))}
            for part, (names, modules) in python_files.PARTS.items()
        }
        | {"puzzles": {"modules": python_files.PUZZLE_MODULES, **puzzles}},
    }
    version = fingerprint(python_files.own_files(sources))[:16]
    files |= _page({"SITE_TITLES": known["titles"], "SITE_PYTHON": python, "SITE_VERSION": version})
    files["licences.md"] += licences(sources)
    return files | _art(sources) | read_tree(ROOT / "web" / "public")


def _page(values: dict[str, object]) -> Files:
    with (
        step("ページを作っています", "Building the page"),
        tempfile.TemporaryDirectory() as scratch,
    ):
        named, built = Path(scratch, "values.json"), Path(scratch, "page")
        named.write_text(json.dumps({key: json.dumps(it) for key, it in values.items()}), "utf-8")
        vite = ["npm", "run", "--prefix", str(ROOT / "web"), "build", "--", "--mode", "site"]
        run_quietly(*vite, "--outDir", built, FUDABA_SITE_VALUES=named.as_uri())
        return read_tree(built)


def _art(sources: Files) -> Files:
    return {
        name.removeprefix(PACKAGE).replace("/data/", "/"): content
        for name, content in sources.items()
        if "/data/art/" in name
    }
