"""A virtual environment that remembers which of its set-up steps are done."""

import contextlib
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.sources import Files, write_tree
from tools.steps import SetupError, run_quietly, step


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        windows = sys.platform == "win32"
        self.scripts = folder / ("Scripts" if windows else "bin")
        self.python = self.scripts / ("python.exe" if windows else "python")

    def has(self, name: str, key: str) -> bool:
        """Whether the step `name` was finished with the inputs that `key` stands for."""
        stamp = self.folder / f"{name}.stamp"
        return stamp.is_file() and stamp.read_bytes() == ascii(key).encode()

    @contextlib.contextmanager
    def making(self, name: str, key: str) -> Iterator[None]:
        """A step counts as undone from its start to its end, so an interrupted one is redone."""
        stamp = self.folder / f"{name}.stamp"
        stamp.unlink(missing_ok=True)
        yield
        stamp.write_bytes(ascii(key).encode())

    def package_folder(self) -> Path | None:
        """Where Fudaba goes, or None if the Python that made the environment is gone."""
        code = "import sys, sysconfig; sys.stdout.write(sysconfig.get_path('purelib'))"
        try:
            answer = subprocess.check_output(
                [self.python, "-I", "-X", "utf8", "-c", code],
                stdin=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        except (OSError, subprocess.CalledProcessError):
            return None
        packages = Path(answer.decode(errors="surrogateescape"))
        # After an upgrade of the system's Python, it names a folder that was never made.
        return packages / "fudaba" if packages.is_dir() else None

    def create(self, python: str | Path = sys.executable) -> None:
        if python == sys.executable and importlib.util.find_spec("ensurepip") is None:
            command = "sudo apt install python{}.{}-venv".format(*sys.version_info)
            raise SetupError(
                f"Python の venv モジュールがありません。Debian や Ubuntu では: {command}",
                f"Python's venv module is missing. On Debian or Ubuntu, run: {command}",
            )
        with step("専用の環境を作っています", "Making an environment"):
            for stamp in self.folder.glob("*.stamp"):  # first, in case this is interrupted
                stamp.unlink()
            if self.folder.exists():
                shutil.rmtree(self.folder)
            run_quietly(python, "-I", "-m", "venv", self.folder)

    def pip(self, *arguments: str | Path, **variables: str) -> None:
        # Not the pip script, which stops working when the folder is moved.
        run_quietly(self.python, "-P", "-m", "pip", *arguments, **variables)

    def build_wheel(self, sources: Files, folder: Path) -> Path:
        """Build from a copy, to keep build/ and egg-info out of the checkout."""
        if folder.exists():
            shutil.rmtree(folder)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as copy:
            write_tree(Path(copy), sources)
            # pip would byte-compile all of the build tools, which are thrown away afterwards.
            self.pip("wheel", "--no-deps", "--wheel-dir", folder, copy, PIP_COMPILE="0")
        return next(folder.glob("*.whl"))

    @property
    def wheel(self) -> Path:
        """The wheel that `build` last built."""
        return next((self.folder / "wheel").glob("*.whl"))

    def build(self, sources: Files) -> Path:
        """It needs none of the environment's libraries, and changes none."""
        return self.build_wheel(sources, self.folder / "wheel")

    def install(self, build: Callable[[], Path]) -> None:
        """`build` gives the wheel, or waits for one that is being built."""
        with step("Fudaba を組み立てています（約1分）", "Building Fudaba (about a minute)"):
            wheel = build()
            # pip would keep files that it did not put there, and trips over half an install.
            package = self.package_folder()
            for old in package.parent.glob("fudaba*") if package else []:
                shutil.rmtree(old)
            self.pip("install", "--no-deps", wheel)
