"""Pickling for compiled classes."""

import copyreg
from typing import Any


def with_every_attribute(thing: Any) -> tuple[Any, ...]:
    """For `__reduce__`. Left alone, a compiled class drops what a plain subclass has added."""
    state = {**thing.__getstate__(), **getattr(thing, "__dict__", {})}
    return copyreg.__newobj__, (type(thing),), state  # type: ignore[attr-defined]


def made_and_filled(thing: Any, *arguments: object) -> tuple[Any, ...]:
    """For `__reduce__`, with any arguments that make such a thing.

    It saves marking a class `serializable`, after which mypyc checks every read of an attribute.
    """
    return type(thing), arguments, thing.__getstate__()
