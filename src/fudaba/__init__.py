"""Fudaba (札場): two out-of-print trading card games, playable again.

The names in `__all__`, here and in the modules of `fudaba.adapters`, are the whole public library.
Every other subpackage is private and may change.
"""

import importlib as _importlib
import typing as _typing

__all__ = ["COMPILED", "Game", "IllegalMove", "InputError", "Move", "State", "View", "bot", "load"]

if _typing.TYPE_CHECKING:
    from fudaba._library import COMPILED, bot, load
    from fudaba.core.moves import IllegalMove, Move
    from fudaba.core.problems import InputError
    from fudaba.core.state import State
    from fudaba.core.view import View
    from fudaba.files.loaded import LoadedGame as Game
else:
    # They load the whole engine, which `fudaba --help` must not wait for.
    _HOMES = {
        "COMPILED": ("_library", "COMPILED"),
        "Game": ("files.loaded", "LoadedGame"),
        "IllegalMove": ("core.moves", "IllegalMove"),
        "InputError": ("core.problems", "InputError"),
        "Move": ("core.moves", "Move"),
        "State": ("core.state", "State"),
        "View": ("core.view", "View"),
        "bot": ("_library", "bot"),
        "load": ("_library", "load"),
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module, attribute = _HOMES[name]
        globals()[name] = getattr(_importlib.import_module(f"{__name__}.{module}"), attribute)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
