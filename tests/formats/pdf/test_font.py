import io

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from pylopdf_fonts_jp import sans_path
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from fudaba.formats.pdf.font import FONT, EmbeddedFont, load_font
from fudaba.formats.pdf.lettering import printable


def test_the_font_lacks_only_one_letter_of_japanese_windows():
    pairs = [bytes([lead, trail]) for lead in range(0x81, 0xFD) for trail in range(0x40, 0xFD)]
    letters = {it for pair in pairs if len(it := pair.decode("cp932", "ignore")) == 1}
    letters = "".join(filter(str.isprintable, sorted(letters)))
    assert len(letters) > 7000
    assert printable(EmbeddedFont(), letters)[1] == ["≒"]


def extents(font, names):
    shapes, found = font.getGlyphSet(), []
    for name in names:
        shapes[name].draw(pen := BoundsPen(shapes))
        found += [*pen.bounds, shapes[name].width]
    return found


def test_a_pdf_embeds_the_outlines_of_its_letters():
    load_font()
    canvas = Canvas(file := io.BytesIO(), initialFontName=FONT)
    canvas.drawString(0, 0, text := "髙★ぬ")
    canvas.save()
    [font] = PdfReader(file).pages[0]["/Resources"]["/Font"].values()
    embedded = TTFont(io.BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()))
    source, names = TTFont(sans_path()), embedded["cmap"].tables[0].cmap
    codes = [code for code in range(1, 32) if code in names][: len(text)]
    expected = extents(source, [source.getBestCmap()[ord(letter)] for letter in text])
    assert extents(embedded, map(names.get, codes)) == pytest.approx(expected, abs=2)
