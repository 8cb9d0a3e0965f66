"""A printout as a PDF, through ReportLab."""

import contextlib
import io
from collections.abc import Iterator

from reportlab.graphics import renderPDF
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from fudaba.formats.pdf.drawing import Box, DrawnPanel, DrawnWords, Printout, Shape, is_svg
from fudaba.formats.pdf.font import FONT, load_font


def write_pdf(printout: Printout) -> bytes:
    load_font()
    canvas = _new_canvas(file := io.BytesIO(), printout)
    for place, shapes in enumerate(printout.faces):
        canvas.beginForm(f"card{place}", 0, 0, printout.card[0] * mm, printout.card[1] * mm)
        canvas.scale(printout.face_unit * mm, printout.face_unit * mm)
        for shape in shapes:
            _draw(canvas, shape)
        canvas.endForm()
    for page in printout.pages:
        for face, x, y in page.cards:
            with _apart(canvas):
                canvas.translate(x * mm, y * mm)
                canvas.doForm(f"card{face}")
        canvas.scale(mm, mm)
        canvas.setLineWidth(printout.line_width)
        canvas.lines(page.lines)
        _write(canvas, page.caption, turned=printout.captions_turned)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _new_canvas(file: io.BytesIO, printout: Printout) -> Canvas:
    size, language = (printout.paper[0] * mm, printout.paper[1] * mm), printout.language
    # Or else Helvetica, which is not embedded, would be listed. The stubs mistype this argument.
    # `invariant` leaves the time out, so that printing a deck again gives the same file.
    canvas = Canvas(file, size, initialFontName=FONT, lang=language, invariant=True)  # type: ignore[arg-type]
    canvas.setTitle(printout.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Fudaba")
    canvas.setViewerPreference("PrintScaling", "None")  # or viewers shrink it to fit
    return canvas


def _draw(canvas: Canvas, shape: Shape) -> None:
    if isinstance(shape, DrawnWords):
        _write(canvas, shape)
    elif isinstance(shape, DrawnPanel):
        canvas.setFillColor(shape.fill)
        canvas.setStrokeColor(shape.edge or shape.fill)
        canvas.setLineWidth(shape.edge_width)
        canvas.roundRect(*shape.box, shape.radius, stroke=bool(shape.edge), fill=1)
    elif is_svg(shape.content):
        drawing = svg2rlg(io.BytesIO(shape.content))
        assert drawing is not None, "the built-in drawings are well formed"
        # Or else a font that is not embedded would be listed.
        drawing.initialFontName = FONT  # type: ignore[attr-defined]
        with _covering(canvas, shape.box, drawing.width, drawing.height):
            renderPDF.draw(drawing, canvas, 0, 0)
    else:
        photo = ImageReader(io.BytesIO(shape.content))
        with _covering(canvas, shape.box, *photo.getSize()):
            canvas.drawImage(photo, 0, 0)


def _write(canvas: Canvas, words: DrawnWords, *, turned: bool = False) -> None:
    with _apart(canvas):
        canvas.setFont(FONT, words.size)
        canvas.setFillColor(words.colour)
        canvas.setStrokeColor(words.colour)
        canvas.setLineWidth(words.outline)
        x, y = (-words.y, words.x) if turned else (words.x, words.y)
        if turned:
            canvas.rotate(-90)
        canvas.drawString(x, y, words.text, mode=2 if words.outline else 0)


@contextlib.contextmanager
def _apart(canvas: Canvas) -> Iterator[None]:
    canvas.saveState()
    yield
    canvas.restoreState()


@contextlib.contextmanager
def _covering(canvas: Canvas, box: Box, width: float, height: float) -> Iterator[None]:
    """Within this, a picture of that size drawn at the origin covers the box."""
    scale = max(box.width / width, box.height / height)
    with _apart(canvas):
        window = canvas.beginPath()
        window.rect(*box)
        canvas.clipPath(window, stroke=0)
        canvas.translate(box.x + box.width / 2, box.y + box.height / 2)
        canvas.scale(scale, scale)
        canvas.translate(-width / 2, -height / 2)
        yield
