"""Compiles the engine with mypyc when a wheel is built, or else leaves it as plain Python.

FUDABA_PLAIN=1 skips the compiling.
"""

import ast
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from setuptools import setup

PACKAGE = Path("src/fudaba")
# What moves and searches run through: these modules, and all that they import.
ROOTS = ["core/contract/state.py", "games/*/referee.py", "games/*/ai/encoding.py", "bots/*.py"]
# They import these too, but only to load cards or to put things in words.
LEFT_PLAIN = [
    "**/__init__.py",
    "core/language/*.py",
    "core/cards/checks.py",
    "core/cards/columns.py",
    "core/cards/references.py",
    *(f"core/contract/{name}.py" for name in ["adjusting", "boards", "game", "options"]),
    "core/decks/*.py",
    *(f"core/text/{name}.py" for name in ["numerals", "problems", "vocabulary"]),
    "locales/*.py",
    "games/*/cards/phrases.py",
    "games/*/presentation/*.py",
    "games/*/rules/decks.py",
]
# The C functions that are left unoptimised, by name, to shorten the first start.
SELDOM_RUN = [
    r"\w+__top_level__",
    r"\w+?___(?P<base>[A-Z]\w*?)___\w+__(?P=base)_glue",  # calls to a plain subclass
    r"CPyPy_(?!core___contract___state___)\w+",  # calls from plain Python, except those on a State
    r"\w+(Card|Agreed|Referee)_____init__",
    r"\w+___(arrange|deck_problems|deck_warnings|face|fit|read_move|report|stickered|summary)",
]


def matching(patterns: list[str]) -> set[Path]:
    return {path for pattern in patterns for path in PACKAGE.glob(pattern)}


def imported_by(module: Path) -> set[Path]:
    names: list[str] = []
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    paths = {PACKAGE.parent / f"{name.replace('.', '/')}.py" for name in names}
    return {path for path in paths if path.is_file()}


def engine_modules() -> list[str]:
    """The rest stays plain, since compiling it would only slow the first start."""
    plain = matching(LEFT_PLAIN)
    found: set[Path] = set()
    new = matching(ROOTS) - plain
    while new:
        found |= new
        new = {path for module in new for path in imported_by(module)} - plain - found
    return sorted(map(str, found))


def add_shortcuts(source: Path) -> None:
    """Put shortcuts.h between mypyc's runtime and the engine's code."""
    last_include = b'#include "__native_internal__engine.h"'
    before, found, code = source.read_bytes().partition(last_include)
    if not found:
        raise ValueError("mypyc wrote C in an unknown form")
    seldom = rf"(?m)^(?=\w+ \*?(?:{'|'.join(SELDOM_RUN)})\(.*\) \{{)"
    code = re.sub(seldom.encode(), b"SELDOM_RUN ", code)
    source.write_bytes(before + found + b"\n" + (PACKAGE / "core/shortcuts.h").read_bytes() + code)


def compiled_engine(folder: str) -> list[Any]:
    from mypyc.build import mypycify  # noqa: PLC0415 - only wheels need it

    # The build environment lacks the packages that the rest of Fudaba imports.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    extensions: list[Any] = mypycify(
        [*flags, f"--cache-dir={folder}/cache", *engine_modules()],
        opt_level="2",
        debug_level="0",
        group_name="fudaba._engine",
        target_dir=f"{folder}/c",
    )
    engine = extensions[0]
    add_shortcuts(Path(engine.sources[0]))
    if "-Werror" in engine.extra_compile_args:  # GCC or Clang, where this check is very slow
        engine.extra_compile_args.append("-Wno-misleading-indentation")
    return extensions


def build_wheel(*, compiled: bool) -> None:
    # A fresh folder each time: a stale build/ would silently install an old binary.
    with tempfile.TemporaryDirectory() as folder:
        setup(
            ext_modules=compiled_engine(folder) if compiled else [],
            options={"build": {"build_base": folder, "parallel": str(os.cpu_count() or 1)}},
        )


if "bdist_wheel" not in sys.argv:
    setup()
elif os.environ.get("FUDABA_PLAIN") == "1":
    build_wheel(compiled=False)
else:
    try:
        build_wheel(compiled=True)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - any failure means the same
        print(f"Fudaba could not be compiled ({error}); building plain Python.", file=sys.stderr)
        build_wheel(compiled=False)
