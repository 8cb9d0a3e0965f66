"""Compiles the engine with mypyc when a wheel is built, or else leaves it as plain Python.

FUDABA_PLAIN=1 skips the compiling.
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from setuptools import setup

ENGINE = ["core", "games", "bots"]
# Modules that no move or search runs through: compiling them would only slow the first start.
LEFT_PLAIN = [
    "**/__init__.py",
    "core/language/*.py",
    *(
        f"core/{name}.py"
        for name in [
            "building",
            "columns",
            "game",
            "numerals",
            "phrase_columns",
            "problems",
            "references",
            "resize",
            "vocabulary",
        ]
    ),
    *(
        f"games/*/{name}.py"
        for name in ["building", "decks", "game", "phrases", "printing", "sheet", "texts"]
    ),
]


def compiled_engine(folder: str) -> list[Any]:
    from mypyc.build import mypycify  # noqa: PLC0415 - only wheels need it

    package = Path("src/fudaba")
    plain = {path for pattern in LEFT_PLAIN for path in package.glob(pattern)}
    modules = {path for part in ENGINE for path in (package / part).rglob("*.py")} - plain
    # The build environment lacks the packages that the rest of Fudaba imports.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(
        [*flags, f"--cache-dir={folder}/cache", *sorted(map(str, modules))],
        opt_level="2",
        debug_level="0",
        group_name="fudaba._engine",
        target_dir=f"{folder}/c",
    )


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
