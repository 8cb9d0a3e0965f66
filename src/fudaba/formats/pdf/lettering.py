"""The embedded font, and fitting text into a box. Sizes are in the units of the drawing."""

import functools
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import pylopdf_fonts_jp
from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

FONT = "NotoSansJP"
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
    """ReportLab embeds only TrueType outlines, and converting all of Noto's takes seconds.

    So it gets the widths alone, and the outlines of just those letters that a PDF uses.
    """
    source = ttLib.TTFont(pylopdf_fonts_jp.sans_path())

    def embedded(codes: list[int]) -> bytes:
        subset: bytes = TTFontFile(_as_truetype(source, codes, outlines=True)).makeSubset(codes)
        return subset

    font = TTFont(FONT, _as_truetype(source, source.getBestCmap(), outlines=False))
    vars(font.face)["makeSubset"] = embedded
    pdfmetrics.registerFont(font)
    return font


def _as_truetype(source: ttLib.TTFont, codes: Iterable[int], *, outlines: bool) -> io.BytesIO:
    known, shapes = source.getBestCmap(), source.getGlyphSet()
    letters = {code: known[code] for code in codes if code in known}
    glyphs = dict.fromkeys([".notdef", *letters.values()], TTGlyphPen(None).glyph())
    for name in glyphs if outlines else ():
        pen = TTGlyphPen(None)
        shapes[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(source["head"].unitsPerEm)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(letters)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: source["hmtx"][name] for name in glyphs})
    builder.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    builder.setupPost(keepGlyphNames=False)
    builder.font["name"], builder.font["OS/2"] = source["name"], source["OS/2"]
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.save(file := io.BytesIO())
    file.seek(0)
    return file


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
