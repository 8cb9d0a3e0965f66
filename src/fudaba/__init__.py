"""Fudaba (札場): two out-of-print trading card games, playable again.

The names in `__all__` are the whole public library. Every subpackage is private and may change.
"""

from fudaba._library import COMPILED, bot, load
from fudaba.core.moves import IllegalMove
from fudaba.core.problems import InputError

__all__ = ["COMPILED", "IllegalMove", "InputError", "bot", "load"]
