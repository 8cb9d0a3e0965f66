"""Words in both languages, and loose matching of what people type."""

import unicodedata
from typing import Final

from mypy_extensions import mypyc_attr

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


@mypyc_attr(serializable=True)
class Text:
    """One message in English and in Japanese."""

    def __init__(self, en: str, ja: str) -> None:
        self.en = en
        self.ja = ja

    def say(self, language: str) -> str:
        return self.ja if language == "ja" else self.en

    def fill(self, **values: object) -> "Text":
        """Fill `{name}` fields. A value that is a Text follows the language."""
        return Text(
            self.en.format(**{k: v.en if isinstance(v, Text) else v for k, v in values.items()}),
            self.ja.format(**{k: v.ja if isinstance(v, Text) else v for k, v in values.items()}),
        )

    def to_json(self) -> dict[str, str]:
        return {"en": self.en, "ja": self.ja}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.en == other.en and self.ja == other.ja

    def __hash__(self) -> int:
        return hash((self.en, self.ja))

    def __repr__(self) -> str:
        return f"Text({self.en!r}, {self.ja!r})"


def same(words: str) -> Text:
    """Words that have no translation, such as a name that a user typed."""
    return Text(words, words)


def join(texts: list[Text], en: str = ", ", ja: str = "、") -> Text:
    return Text(en.join([text.en for text in texts]), ja.join([text.ja for text in texts]))


def count_cards(count: int) -> Text:
    return Text("1 card" if count == 1 else f"{count} cards", f"{count}枚")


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
