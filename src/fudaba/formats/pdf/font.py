"""The font that a desktop embeds in its PDFs."""

import functools
import io
from collections.abc import Iterable

import pylopdf_fonts_jp
from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

FONT = "NotoSansJP"


class EmbeddedFont:
    name = FONT

    def __init__(self) -> None:
        self._font = load_font()

    def has(self, letter: str) -> bool:
        return ord(letter) in self._font.face.charToGlyph

    def ems(self, text: str) -> float:
        return self._font.stringWidth(text, 1)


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
