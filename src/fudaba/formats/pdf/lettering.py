"""The embedded font, and fitting text into a box. Sizes are in the units of the drawing."""

import functools
import importlib.util
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from fudaba.core.text.problems import bad_input

FONT = "IPAexGothic"
LEADING = 1.25
NO_GLYPH = "〓"  # the Japanese printer's sign for a missing letter

_SHRINK = 0.94
# A Latin word stays whole, an opening bracket with what follows, and closing marks with what went.
_UNBROKEN = re.compile(
    r"[（「『【(\[]*(?:[!-~¡-ɏ]+|.)"
    r"[、。，．・：；！？）」』】ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]* *"
)
_VARIATION = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


@functools.cache
def load_font() -> TTFont:
    # Importing the package would load Matplotlib, which takes seconds.
    package = importlib.util.find_spec("matplotlib_fontja")
    path = Path(package.origin or "").parent / "fonts" / "ipaexg.ttf" if package else None
    if path is None or not path.is_file():
        raise bad_input("The font for printing is missing. Install the package matplotlib-fontja")
    font = TTFont(FONT, path)
    pdfmetrics.registerFont(font)
    return font


def printable(text: str) -> tuple[str, list[str]]:
    """The text as the font can show it, and the letters that it has no glyph for."""
    glyphs, letters, missing = load_font().face.charToGlyph, [], []
    for letter in _VARIATION.sub("", text):
        if letter.isspace():
            letters.append(letter if letter in "\n\u3000" else " ")
        elif unicodedata.combining(letter) and letters:  # as macOS writes が
            letters[-1:] = unicodedata.normalize("NFC", letters[-1] + letter)
        elif unicodedata.category(letter) not in ("Cc", "Cf"):
            letters.append(letter)
    for place, letter in enumerate(letters):
        if letter != "\n" and ord(letter) not in glyphs:
            missing.append(letter)
            letters[place] = NO_GLYPH
    return "".join(letters), missing


def width_of(text: str, size: float) -> float:
    return load_font().stringWidth(text, size)


class Fitted(NamedTuple):
    lines: list[str]
    size: float
    cut: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def fit(text: str, width: float, height: float, largest: float, smallest: float) -> Fitted:
    """At the largest size that fits. What does not fit at the smallest is cut."""
    size = largest
    while True:
        lines = [line for part in text.splitlines() for line in _wrap(part, width / size)]
        most = max(1, int(height / (size * LEADING)))
        if len(lines) <= most:
            return Fitted(lines, size, cut=False)
        if size <= smallest:
            return Fitted([*lines[: most - 1], lines[most - 1][:-1] + "…"], size, cut=True)
        size = max(smallest, size * _SHRINK)


def _wrap(text: str, ems: float) -> list[str]:
    lines, used = [""], 0.0
    for word in _UNBROKEN.findall(text):
        for piece in [word] if width_of(word.rstrip(), 1) <= ems else word:
            if lines[-1] and used + width_of(piece.rstrip(), 1) > ems:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += width_of(piece, 1)
    return [line.rstrip() for line in lines if line.strip()]
