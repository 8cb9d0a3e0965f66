"""Naming a set or a deck whose name another already has."""

import itertools
import re
from collections.abc import Container

from fudaba.core.text.folding import fold


def unused_name(wanted: str, taken: Container[str], longest: int) -> str:
    """`wanted`, or else `wanted (2)` and so on. `taken` are folded."""
    stem = re.sub(r" \([0-9]\)$", "", wanted)
    endings = (f" ({number})" for number in itertools.count(2))
    numbered = (stem[: longest - len(ending)] + ending for ending in endings)
    return next(it for it in itertools.chain([wanted], numbered) if fold(it) not in taken)
