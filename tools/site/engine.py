"""Compiles the engine to WebAssembly: mypyc writes C, and Zig's Clang builds it for Pyodide."""

import contextlib
import importlib.metadata
import importlib.util
import json
import re
import runpy
import shutil
import sysconfig
import tempfile
import zipfile
from pathlib import Path

from tools.site.cache import cached
from tools.site.toolchain import run_on_copy
from tools.sources import ROOT, Files, compiler_input, fingerprint, read_tree
from tools.steps import run_quietly, step

PYODIDE = ROOT / "web" / "node_modules" / "pyodide"
LIBRARY = "fudaba/_engine__mypyc.cpython-314-wasm32-emscripten.so"
_STARTER = Path(__file__).with_name("runtime") / "start_module.c"
_CONFIGURATION = "_sysconfigdata__emscripten_wasm32-emscripten.py"
# Zig has no headers for Emscripten. WASI's are from the same C library, musl.
_HEADERS = ["include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl"]
_COMPILE = [
    *["--target=wasm32-unknown-emscripten", "-nostdinc", "-D__wasi__", "-D_WASI_EMULATED_SIGNAL"],
    *["-O2", "-DNDEBUG", "-fPIC", "-fwrapv", "-fvisibility=hidden", "-w"],
    "-Doptnone=minsize",  # setup.py's SELDOM_RUN saves compiling time; here the download counts
]
_LINK = [
    *["--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic"],
    *["--strip-all", "--compress-relocations"],
]


def compile_engine(sources: Files) -> tuple[bytes, list[str]]:
    """The library, and the paths of the modules that are in it."""
    versions = [importlib.metadata.version(name) for name in ("mypy", "ziglang")]

    def translate(folder: Path) -> None:
        with step("エンジンを C にしています", "Translating the engine to C"):
            run_on_copy("site.engine", sources, folder)

    wanted = {name: it for name, it in compiler_input(sources).items() if name.endswith(".py")}
    translated = cached("c", [fingerprint(wanted), versions], translate)
    # Many edits leave the C as it was.
    inputs = [fingerprint(read_tree(translated)), _STARTER.read_bytes(), _python_configuration()]
    built = cached("wasm", [inputs, versions, _COMPILE, _LINK], lambda it: _build(translated, it))
    modules = json.loads((translated / "modules.json").read_bytes())
    return (built / "engine.wasm").read_bytes(), modules


def main(arguments: list[str]) -> int:
    """Runs mypyc on a copy of the sources, in a process that takes itself to be 32-bit."""
    copy, folder = map(Path, arguments)
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4  # mypyc reads it when it is imported
    with contextlib.chdir(copy):
        setup = runpy.run_path("setup.py")
        setup["engine_in_c"](".")
        (folder / "modules.json").write_text(json.dumps(setup["engine_modules"]()), "utf-8")
    for path in (copy / "c" / "fudaba").glob("__native*"):
        shutil.copy(path, folder)
    return 0


def package_folder(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent


def _python_configuration() -> str:
    """The pyconfig.h that Pyodide was built with, from its record of that file."""
    names: dict[str, dict[str, object]] = {}
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        exec(library.read(_CONFIGURATION), names)
    native = Path(sysconfig.get_config_h_filename()).read_text("utf-8")
    # The record also holds the Makefile's variables, and gives 0 for what was left undefined.
    return "".join(
        f"#define {name} {value}\n"
        for name in dict.fromkeys(re.findall(r"# *(?:define|undef) (\w+)", native))
        if (value := names["build_time_vars"].get(name))
    )


def _build(translated: Path, folder: Path) -> None:
    zig = package_folder("ziglang")
    with (
        step("エンジンをコンパイルしています", "Compiling the engine to WebAssembly"),
        tempfile.TemporaryDirectory() as scratch,
    ):
        python = Path(shutil.copytree(sysconfig.get_path("include"), Path(scratch, "python")))
        (python / "pyconfig.h").write_text(_python_configuration(), "utf-8")
        headers = [python, package_folder("mypyc") / "lib-rt"]
        headers += [zig / "lib" / name for name in _HEADERS]
        objects = []
        for source in (translated / "__native__engine.c", _STARTER):
            objects.append(Path(scratch, f"{source.stem}.o"))
            flags = [*_COMPILE, *(f"-I{it}" for it in headers)]
            run_quietly(zig / "zig", "clang", *flags, "-c", source, "-o", objects[-1])
        run_quietly(zig / "zig", "wasm-ld", *_LINK, *objects, "-o", folder / "engine.wasm")
