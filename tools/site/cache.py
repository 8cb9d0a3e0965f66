"""The results of slow steps, each in a folder named after its inputs."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from tools.sources import ROOT
from tools.steps import locked

CACHE = (ROOT / ".envs" / "site").resolve()
_KEPT = 16  # of each step, so that going back to a branch costs nothing


def cached(name: str, inputs: object, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for these inputs. An interrupted step is done again."""
    key = hashlib.sha256(ascii(inputs).encode()).hexdigest()[:16]
    folder, stamp = CACHE / name / key, CACHE / name / f"{key}.done"
    if not stamp.exists():
        with locked(CACHE / f"{name}.lock"):
            if not stamp.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(parents=True)
                make(folder)
                stamp.touch()
                _forget_old(folder.parent)
    stamp.touch()
    return folder


def _forget_old(step: Path) -> None:
    for stamp in sorted(step.glob("*.done"), key=lambda it: it.stat().st_mtime)[:-_KEPT]:
        stamp.unlink()
        shutil.rmtree(stamp.with_suffix(""))
