"""Pickling for classes that plain Python may extend."""

import copyreg
from typing import Any


def with_every_attribute(thing: Any) -> tuple[Any, ...]:
    """For `__reduce__`. Left alone, a compiled class drops what a plain subclass has added."""
    state = {**thing.__getstate__(), **getattr(thing, "__dict__", {})}
    return copyreg.__newobj__, (type(thing),), state  # type: ignore[attr-defined]
