"""How a seat stands along a puzzle's line of play."""

from typing import NamedTuple

from fudaba.core.text.messages import Text


class Standing(NamedTuple):
    """A higher `lead` is better. Once it is `settled`, later moves add nothing to the story."""

    lead: int
    words: Text
    settled: bool
