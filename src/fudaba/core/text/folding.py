"""Loose matching of what people type."""

import unicodedata
from typing import Final

# NFKC leaves these look-alikes apart. Every entry maps one character to one character.
_LOOK_ALIKES: Final = {
    "○": "◯〇⚪",
    "×": "✕✖✗╳",
    "~": "〜∼",
    "-": "‐‑‒–—―−",
    "'": "‘’",
    "・": "·•",
}
_KATAKANA: Final = range(ord("ァ"), ord("ヶ") + 1)
_KANA_GAP: Final = ord("ァ") - ord("ぁ")
_SAME: Final[dict[int, int]] = {
    **{ord(other): ord(usual) for usual, others in _LOOK_ALIKES.items() for other in others},
    **{code: code - _KANA_GAP for code in _KATAKANA},
    **{code: ord(chr(code).lower()) for code in range(ord("A"), ord("Z") + 1)},
}
_INVISIBLE: Final[dict[int, None]] = dict.fromkeys(
    map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")
)


def tidy(typed: str) -> str:
    """Bring full-width and half-width forms to their usual width, and trim."""
    return unicodedata.normalize("NFKC", typed.translate(_INVISIBLE)).strip()


def blur(tidied: str) -> str:
    """Unify case, kana and look-alikes, keeping every character in its place."""
    return tidied.translate(_SAME)


def fold(typed: str) -> str:
    """The key by which names are matched. It is never shown."""
    return "".join(blur(tidy(typed)).casefold().split())


def excerpt(typed: str, longest: int = 60) -> str:
    """Enough of a user's text for a message to point at it."""
    return typed if len(typed) <= longest else typed[:longest] + "…"
