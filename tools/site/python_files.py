"""Which of Python's files go to the browser, and in which download."""

import sys
import zipfile
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path

from tools.site import archives
from tools.site.cache import cached
from tools.site.engine import LIBRARY, PYODIDE, compile_engine
from tools.site.toolchain import PYTHON, pinned
from tools.sources import PACKAGE, Files, fingerprint
from tools.steps import run_quietly, step

AT_START = ["msgspec", "mypy_extensions", "platformdirs"]
# Fetched when first wanted: the libraries, and the modules that Fudaba imports from them.
PARTS = {
    "encodings": (["beautifulsoup4", "soupsieve", "typing_extensions"], ["bs4"]),
    "grammar": (["lark"], ["lark"]),
    "rating": (["openskill"], ["openskill"]),
    "sheets": (
        ["defusedxml", "et_xmlfile", "openpyxl", "xlrd"],
        ["defusedxml", "openpyxl", "xlrd"],
    ),
}
# Also fetched when first wanted: these modules of Fudaba's own, with the data that only they use.
PUZZLE_MODULES = [
    f"fudaba.play.puzzles.{it}" for it in ("explaining", "proof", "solving", "worlds")
]
_PUZZLE_DATA = ("*/data/puzzles/*.toml", "*/data/puzzles/cards.csv")
_PLATFORM = "pyemscripten_2026_0_wasm32"
_DESKTOP_ONLY = ("cli/", "adapters/", "hosts/http/")
# Tools for programmers, and clients and servers of networks that a page cannot reach.
_UNUSED = [
    *["__hello__", "__phello__", "_pydatetime", "_pyio", "_pyrepl", "antigravity", "bdb"],
    *["cProfile", "cmd", "compileall", "doctest", "ftplib", "http/cookie", "http/server"],
    *["imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb", "pickletools"],
    *["plistlib", "poplib", "profile", "pstats", "pyclbr", "pydoc", "smtplib", "socketserver"],
    *["tabnanny", "tarfile", "this", "timeit", "trace.", "unittest", "wave", "wsgiref", "xmlrpc"],
    *["zipapp", "argparse", "configparser", "ctypes", "logging/config", "logging/handlers"],
    *["asyncio/__main__", "asyncio/proactor_events", "asyncio/tools", "asyncio/windows_"],
]
_RUNTIME = Path(__file__).with_name("runtime") / "compiled_engine.py"


def standard_library() -> bytes:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        names = [it for it in library.namelist() if not it.startswith(tuple(_UNUSED))]
        files = {name: library.read(name) for name in names if not name.endswith("/")}
    # Pyodide's own modules read their docstrings.
    own = {name: files.pop(name) for name in list(files) if "pyodide" in name}
    return _archive(
        "standard-library",
        files | own,
        lambda: archives.as_bytecode(files, docstrings=False) | archives.as_bytecode(own),
    )


def libraries(names: list[str]) -> bytes:
    files = {name: it for name, it in installed(names).items() if ".dist-info/" not in name}
    return _archive("libraries", files, lambda: archives.as_bytecode(files))


def installed(names: list[str]) -> Files:
    """The wheels of these libraries for Pyodide, unpacked."""
    needs = pinned(names)

    def download(folder: Path) -> None:
        with step("ライブラリを取得しています", f"Fetching {', '.join(names)}"):
            wheels = ["--only-binary", ":all:", "--platform", _PLATFORM, "--python-version", PYTHON]
            pip = [sys.executable, "-I", "-m", "pip", "download", "--no-deps"]
            run_quietly(*pip, *wheels, "--dest", folder, *needs)

    files: Files = {}
    for path in sorted(cached("wheels", [needs, _PLATFORM], download).glob("*.whl")):
        with zipfile.ZipFile(path) as wheel:
            names = [it for it in wheel.namelist() if not it.endswith(("/", ".pyi"))]
            files |= {name: wheel.read(name) for name in names}
    return files


def own_files(sources: Files) -> Files:
    return {
        name: content
        for name, content in sources.items()
        if name.startswith(PACKAGE) and not name.removeprefix(PACKAGE).startswith(_DESKTOP_ONLY)
    }


def application(sources: Files, written: Files) -> bytes:
    """Fudaba itself. `written` are the modules that the build writes for it."""
    engine, compiled = compile_engine(sources)
    files = {
        name.removeprefix("src/"): content
        for name, content in own_files(sources).items()
        if name not in compiled and not name.endswith(".po") and not _is_for_puzzles(name)
    }
    files |= written | {LIBRARY: engine, _RUNTIME.name: _RUNTIME.read_bytes()}
    return _archive("application", files, lambda: archives.as_bytecode(files))


def puzzles(sources: Files) -> bytes:
    files = {name.removeprefix("src/"): it for name, it in sources.items() if _is_for_puzzles(name)}
    return _archive("puzzles", files, lambda: archives.as_bytecode(files))


def _is_for_puzzles(name: str) -> bool:
    module = name.removeprefix("src/").removesuffix(".py").replace("/", ".")
    return module in PUZZLE_MODULES or any(fnmatchcase(name, it) for it in _PUZZLE_DATA)


def _archive(name: str, inputs: Files, contents: Callable[[], Files]) -> bytes:
    key = [fingerprint(inputs), Path(archives.__file__).read_bytes(), sys._xoptions]
    folder = cached(name, key, lambda it: (it / "archive").write_bytes(archives.pack(contents())))
    return (folder / "archive").read_bytes()
