"""Compiles the engine with mypyc when a wheel is built, or else leaves it as plain Python.

FUDABA_PLAIN=1 skips the compiling.
"""

import ast
import gc
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from setuptools import setup

PACKAGE = Path("src/fudaba")
CORES = os.cpu_count() or 1
# What moves and searches run through: these modules, and all that they import.
ROOTS = ["core/ai/episodes.py", "games/*/referee.py", "games/*/ai/encoding.py", "bots/*.py"]
# They import these too, but only for constants, to load cards, to put things in words, or once a
# decision.
LEFT_PLAIN = [
    "**/__init__.py",
    "bots/rival.py",
    *(f"core/ai/{name}.py" for name in ["odds_fit", "skill"]),
    "core/language/*.py",
    *(f"core/cards/{name}.py" for name in ["checks", "columns", "references"]),
    *(f"core/contract/{name}.py" for name in ["adjusting", "boards", "game", "options"]),
    "core/decks/*.py",
    *(f"core/effects/{name}.py" for name in ["general/listing", "loading", "messages", "quick"]),
    "games/*/cards/quick.py",
    *(f"core/text/{name}.py" for name in ["numerals", "problems", "vocabulary"]),
    "locales/*.py",
    "games/*/cards/phrases.py",
    "games/*/presentation/*.py",
    "games/*/rules/decks.py",
    "games/*/rules/faults.py",
]
# The C functions that no move or search runs through, by name. Optimising them would only make
# the first start longer.
SELDOM_RUN = [
    r"\w+__top_level__|CPy(Init|Exec|GlobalsInit)\w*|\w+_trait_vtable_setup",  # importing
    r"\w+?___(?P<base>[A-Z]\w*?)___\w+__(?P=base)_glue",  # calls to a plain subclass
    r"CPyPy_(?!\w*state___)\w+",  # calls from plain Python, except those on a State
    r"\w+_set_\w+(?=\(.*closure)",  # plain Python setting an attribute
    r"\w+(Card|Combo|Clause|Agreed|Referee|Verb|UsualValues)_____init__",  # loading cards
    r"\w+_(parts|steps)___\w+",  # making a card's parts
    r"\w+___(usual_value|families_of|card_values____\w+|every_clause|note_situations)",
    r"\w+___(arrange|deck_problems|deck_warnings|face|fit|read_move|report|stickered|summary)",
    r"\w+(___(to_json|touches|refusal|fault|members)|View____?(board|player))",  # for a page
]
# The C functions that nearly every move runs through. GCC is asked to inline them, since the
# checks that mypyc adds make even the shortest look too long.
OFTEN_RUN = [
    r"\w*(rules___(play|position)|legal_moves|combos|lineup|keeping|_policy)___\w+",
    r"\w*(chance|offers|changes|piles|features|interpreter|evaluation|cards___effects)___\w+",
    r"\w*___(place_of|first_place|take_out|offer|fits|has|swing|push|tell|tell_card)",
    r"\w*___(_options|take_planned|battle_gain|_value_now|next_to_deploy|next_to_fight)",
]
OFTEN_RUN_HELPERS = ["CPyList_GetItemInt64", "CPyList_SetItemInt64"]
OFTEN_RUN_HELPERS += ["CPyByteArray_GetItem", "CPyByteArray_SetItem"]
# And to keep the code that calls these out of the way.
RAISING = ["CPy_AddTraceback", "CPy_AttributeError", "CPy_TypeError", "CPy_TypeErrorTraceback"]
RAISING += ["PyErr_SetString", "PyErr_Occurred", "CPy_DecRef", "CPyTagged_FromInt64"]
# Call Python's library directly, and allow for those checks in inlining.
GCC_SPEED = ["-fno-plt", "--param=max-inline-insns-auto=30", "--param=max-inline-insns-single=200"]
# The build environment lacks Fudaba's libraries, and the engine uses nothing above it.
MYPY_CONFIG = """
[mypy]
ignore_missing_imports = True
follow_imports = silent
[mypy-fudaba.library.*,fudaba.lab.*]
follow_imports = skip
"""
UNOPTIMISED = """
#if defined(__clang__)
#define SELDOM_RUN __attribute__((noinline, optnone))
#elif defined(__GNUC__)
#define SELDOM_RUN __attribute__((noinline, optimize("O0")))
#else
#define SELDOM_RUN
#endif
"""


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


def mark_seldom_run(source: Path) -> None:
    definition = rf"(?m)^(?=(?:(?:static )?\w+ \*?)?(?:{'|'.join(SELDOM_RUN)})\(.*\)\s\{{)"
    code = re.sub(definition.encode(), b"SELDOM_RUN ", source.read_bytes())
    source.write_bytes(UNOPTIMISED.encode() + code)


def mark_for_gcc(source: Path) -> None:
    """Declares functions again, with how often they are run."""
    code = source.read_bytes()
    definition = rf"(?m)^\w+ \*?(CPyDef_(?:{'|'.join(OFTEN_RUN)}))\(.*\) \{{"
    often = [found[1].decode() for found in re.finditer(definition.encode(), code)]
    lines = [f"extern inline __typeof__({it}) {it};" for it in often + OFTEN_RUN_HELPERS]
    lines += [f"__attribute__((cold)) __typeof__({it}) {it};" for it in RAISING]
    source.write_bytes(code + "\n".join(["", *lines, ""]).encode())


def gcc_flags() -> list[str]:
    """mypyc writes one C file. GCC can share it among the cores, if it has `make` to run them."""
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    version = subprocess.run([*compiler, "--version"], capture_output=True, check=False).stdout
    if sys.platform != "linux" or b"Free Software Foundation" not in version:
        return []
    return [*GCC_SPEED, *([f"-flto={CORES}"] if CORES > 1 and shutil.which("make") else [])]


def engine_in_c(folder: str) -> list[Any]:
    """mypyc's extensions: the engine's one library, then a stub for each module."""
    gc.disable()  # mypyc keeps nearly all that it makes, so collecting would only take time
    from mypyc.build import mypycify  # noqa: PLC0415 - only wheels need it

    config = Path(folder, "mypy.ini")
    config.write_text(MYPY_CONFIG, encoding="utf-8")
    extensions: list[Any] = mypycify(
        [f"--config-file={config}", f"--cache-dir={os.devnull}", *engine_modules()],
        opt_level="2",
        debug_level="0",
        group_name="fudaba._engine",
        target_dir=f"{folder}/c",
    )
    gc.freeze()  # nor at exit
    mark_seldom_run(Path(extensions[0].sources[0]))
    return extensions


def compiled_engine(folder: str) -> list[Any]:
    extensions = engine_in_c(folder)
    engine = extensions[0]
    if "-Werror" in engine.extra_compile_args:  # GCC or Clang
        quiet = ["-w", "-Wno-misleading-indentation"]  # looking for warnings is slow
        shared = gcc_flags()
        if shared:
            mark_for_gcc(Path(engine.sources[0]))
        engine.extra_compile_args = [*engine.extra_compile_args, *quiet, *shared]
        engine.extra_link_args = ["-O2", "-g0", "-w", *shared]
    return extensions


def build_wheel(*, compiled: bool) -> None:
    # A fresh folder each time: a stale build/ would silently install an old binary.
    with tempfile.TemporaryDirectory() as folder:
        setup(
            ext_modules=compiled_engine(folder) if compiled else [],
            options={"build": {"build_base": folder, "parallel": str(CORES)}},
        )


def main() -> None:
    if "bdist_wheel" not in sys.argv:
        setup()
    elif os.environ.get("FUDABA_PLAIN") == "1":
        build_wheel(compiled=False)
    else:
        try:
            build_wheel(compiled=True)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - any failure means the same
            print(
                f"Fudaba could not be compiled ({error}); building plain Python.", file=sys.stderr
            )
            build_wheel(compiled=False)


if __name__ == "__main__":  # ./make-site imports this file
    main()
