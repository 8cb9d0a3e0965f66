"""Running the steps of a set-up: one run at a time, with progress and failures in both languages.

Everything goes to standard error, because standard output belongs to `fudaba`.
"""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

_NETWORK_TROUBLE = re.compile(
    r"connection broken|ConnectionError|ProxyError|SSLError|TimeoutError|Failed to connect",
    re.IGNORECASE,
)
_LINES_SHOWN = 25


class SetupError(Exception):
    def __init__(self, japanese: str, english: str) -> None:
        super().__init__(english)
        self.japanese = japanese
        self.english = english


class NetworkError(SetupError):
    def __init__(self) -> None:
        super().__init__(
            "必要な部品をダウンロードできませんでした。"
            "インターネットにつながっていることを確かめて、もう一度実行してください。",
            "Could not download what Fudaba needs. Check the internet connection and try again.",
        )


def tell(japanese: str, english: str) -> None:
    print(japanese, english, sep="\n", file=sys.stderr, flush=True)


@contextlib.contextmanager
def step(japanese: str, english: str) -> Iterator[None]:
    """Name a step, and print dots for as long as it takes."""
    done = threading.Event()

    def tick() -> None:
        while not done.wait(2):
            print(".", end="", file=sys.stderr, flush=True)

    print(f"- {japanese} / {english} ", end="", file=sys.stderr, flush=True)
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
        print(file=sys.stderr)


def own_variables() -> dict[str, str]:
    """The caller's variables, less those that would lead Python or pip out of an environment."""
    foreign = {"PYTHONHOME", "PYTHONPATH", "PIP_PREFIX", "PIP_TARGET"}
    kept = {name: value for name, value in os.environ.items() if name not in foreign}
    return kept | {"PIP_USER": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


def run_quietly(*command: str | Path, **more_variables: str) -> None:
    """Run a command whose output matters only if it fails."""
    variables = own_variables() | {"PYTHONIOENCODING": "utf-8"} | more_variables
    with tempfile.TemporaryFile() as log:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=variables, check=False
        )
        log.seek(0)
        output = log.read().decode(errors="replace")
    if done.returncode == 0:
        return
    if _NETWORK_TROUBLE.search(output):
        last = [line for line in output.splitlines() if _NETWORK_TROUBLE.search(line)][-1]
        print("", last.strip(), sep="\n", end="", file=sys.stderr)
        raise NetworkError
    print("", *output.splitlines()[-_LINES_SHOWN:], sep="\n", file=sys.stderr)
    raise SetupError(
        "準備に失敗しました。理由は上に表示されています。", "Set-up failed; the reason is above."
    )


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock that the system drops when its process ends, so that it is never stale."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        if not _try_lock(file):
            with step("もう一方の準備を待っています", "Waiting for another set-up"):
                while not _try_lock(file):
                    time.sleep(0.2)
        yield


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt  # noqa: PLC0415

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl  # noqa: PLC0415

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
