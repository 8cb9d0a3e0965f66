"""Fitting text into a box. Sizes are in the units of the drawing."""

import re
import unicodedata
from typing import NamedTuple, Protocol

LEADING = 1.25
NO_GLYPH = "〓"  # the Japanese printer's sign for a missing letter

_SHRINK = 0.94
# A Latin word stays whole, an opening bracket with what follows, and closing marks with what went.
_UNBROKEN = re.compile(
    r"[（「『【(\[]*(?:[!-~¡-ɏ]+|.)"
    r"[、。，．・：；！？）」』】ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]* *"
)
_VARIATION = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class Font(Protocol):
    """The font that a host prints with."""

    name: str

    def has(self, letter: str) -> bool: ...

    def ems(self, text: str) -> float:
        """The text's width at size 1."""


def printable(font: Font, text: str) -> tuple[str, list[str]]:
    """The text as the font can show it, and the letters that it has no glyph for."""
    letters, missing = list[str](), []
    for letter in _VARIATION.sub("", text):
        if letter.isspace():
            letters.append(letter if letter in "\n\u3000" else " ")
        elif unicodedata.combining(letter) and letters:  # as macOS writes が
            letters[-1:] = unicodedata.normalize("NFC", letters[-1] + letter)
        elif unicodedata.category(letter) not in ("Cc", "Cf"):
            letters.append(letter)
    for place, letter in enumerate(letters):
        if letter != "\n" and not font.has(letter):
            missing.append(letter)
            letters[place] = NO_GLYPH
    return "".join(letters), missing


class Fitted(NamedTuple):
    lines: list[str]
    size: float
    cut: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def fit(
    font: Font, text: str, width: float, height: float, largest: float, smallest: float
) -> Fitted:
    """At the largest size that fits. What does not fit at the smallest is cut."""
    size = largest
    while True:
        lines = [line for part in text.splitlines() for line in _wrap(font, part, width / size)]
        most = max(1, int(height / (size * LEADING)))
        if len(lines) <= most:
            return Fitted(lines, size, cut=False)
        if size <= smallest:
            return Fitted([*lines[: most - 1], lines[most - 1][:-1] + "…"], size, cut=True)
        size = max(smallest, size * _SHRINK)


def _wrap(font: Font, text: str, ems: float) -> list[str]:
    lines, used = [""], 0.0
    for word in _UNBROKEN.findall(text):
        for piece in [word] if font.ems(word.rstrip()) <= ems else word:
            if lines[-1] and used + font.ems(piece.rstrip()) > ems:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += font.ems(piece)
    return [line.rstrip() for line in lines if line.strip()]
