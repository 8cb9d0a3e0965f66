"""Fudaba (札場): two out-of-print trading card games, playable again.

The names in `__all__`, here and in the modules of `fudaba.adapters`, are the whole public library.
Every other subpackage is private and may change.
"""

import importlib as _importlib
import typing as _typing

__all__ = [
    "COMPILED",
    "Game",
    "IllegalMove",
    "InputError",
    "Move",
    "State",
    "View",
    "bot",
    "hint",
    "load",
    "match",
    "replay",
    "review",
]

if _typing.TYPE_CHECKING:
    from fudaba.core.contract.moves import IllegalMove, Move
    from fudaba.core.contract.state import State
    from fudaba.core.contract.view import View
    from fudaba.core.text.problems import InputError
    from fudaba.lab.library_match import match
    from fudaba.library.analysis import hint, replay, review
    from fudaba.library.functions import COMPILED, bot, load
    from fudaba.library.game import LoadedGame as Game
else:
    # They load the whole engine, which `fudaba --help` must not wait for.
    _HOMES = {
        "COMPILED": ("library.functions", "COMPILED"),
        "Game": ("library.game", "LoadedGame"),
        "IllegalMove": ("core.contract.moves", "IllegalMove"),
        "InputError": ("core.text.problems", "InputError"),
        "Move": ("core.contract.moves", "Move"),
        "State": ("core.contract.state", "State"),
        "View": ("core.contract.view", "View"),
        "bot": ("library.functions", "bot"),
        "hint": ("library.analysis", "hint"),
        "load": ("library.functions", "load"),
        "match": ("lab.library_match", "match"),
        "replay": ("library.analysis", "replay"),
        "review": ("library.analysis", "review"),
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module, attribute = _HOMES[name]
        globals()[name] = getattr(_importlib.import_module(f"{__name__}.{module}"), attribute)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
