"""The files that a wheel is built from. They are read once, so an edit cannot race a build."""

import hashlib
import importlib.util
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "src/fudaba/"
ENGINE = ["core", "games", "bots"]  # the folders from which setup.py compiles
BINARIES = (".so", ".pyd")

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def read_tree(folder: Path) -> Files:
    """Every file in a folder, less binaries and what Python and editors leave behind."""
    files = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        litter = "__pycache__" in name.parts or path.name.startswith(".")
        if not litter and path.suffix not in BINARIES and path.is_file():
            files[name.as_posix()] = path.read_bytes()
    return files


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def differences(one: Files, other: Files) -> list[str]:
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))


def read_sources(root: Path) -> Files:
    beside = ["LICENSE", "README.md", "pyproject.toml", "setup.py"]
    return {name: (root / name).read_bytes() for name in beside} | {
        PACKAGE + name: content for name, content in read_tree(root / PACKAGE).items()
    }


def settings(sources: Files) -> dict[str, Any]:
    return tomllib.loads(sources["pyproject.toml"].decode())


def package_files(sources: Files) -> Files:
    return {
        name.removeprefix(PACKAGE): content
        for name, content in sources.items()
        if name.startswith(PACKAGE)
    }


def compiler_input(sources: Files) -> Files:
    """What the binaries depend on. mypyc inlines constants, so plain engine modules count too."""
    engine = tuple(f"{PACKAGE}{part}/" for part in ENGINE)
    return {
        name: content
        for name, content in sources.items()
        if name in {"pyproject.toml", "setup.py"}
        or (name.startswith(engine) and name.endswith(".py"))
    }


def fingerprint(files: Files) -> str:
    digests = sorted((name, hashlib.sha256(content).digest()) for name, content in files.items())
    return hashlib.sha256(ascii(digests).encode()).hexdigest()


def mirror(files: Files, folder: Path) -> None:
    """Make an installed package hold just these files, and its binaries."""
    for name in differences(files, read_tree(folder)):
        path = folder / name
        if path.suffix == ".py":  # Python's own test misses an edit within the same second
            Path(importlib.util.cache_from_source(str(path))).unlink(missing_ok=True)
        if name in files:
            write_tree(folder, {name: files[name]})
        else:
            path.unlink()
