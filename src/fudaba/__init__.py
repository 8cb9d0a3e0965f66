"""Fudaba (札場): two out-of-print trading card games, playable again.

The names in `__all__`, here and in the modules of `fudaba.adapters`, are the whole public library.
Every other subpackage is private and may change.
"""

from fudaba._library import COMPILED, bot, load
from fudaba.core.moves import IllegalMove, Move
from fudaba.core.problems import InputError
from fudaba.core.state import State
from fudaba.core.view import View
from fudaba.files.loaded import LoadedGame as Game

__all__ = ["COMPILED", "Game", "IllegalMove", "InputError", "Move", "State", "View", "bot", "load"]
