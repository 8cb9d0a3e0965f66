"""The files that a lab command writes, checked before the games and not after an hour of them."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

from fudaba.core.text.problems import bad_input
from fudaba.formats.disk import write_bytes

Named = str | Path | None  # as typed; a deck may lack its .txt, or be no file at all


def is_among(path: Path, named: Iterable[Named]) -> bool:
    for name in filter(None, named):
        for other in (name, f"{name}.txt"):
            with contextlib.suppress(OSError, ValueError):
                if Path(other).is_file():
                    if path.samefile(other):
                        return True
                    break
    return False


def check_output(path: Path, inputs: Iterable[Named]) -> None:
    """Raises InputError."""
    if is_among(path, inputs):
        raise bad_input(
            "{path} is one of this command's inputs, and would be lost. Write to another file",
            path=path,
        )
    if not os.path.isfile(path):  # noqa: PTH113 - this never raises
        write_bytes(path, b"")
        path.unlink()


def check_apart(one: Path, other: Path | None) -> None:
    """Raises InputError."""
    if other and len({os.path.normcase(os.path.realpath(it)) for it in (one, other)}) == 1:
        raise bad_input("The deck and the report cannot both be written to {one}", one=one)
