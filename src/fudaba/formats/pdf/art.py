"""Pictures and marks."""

import contextlib
import io
from collections.abc import Iterator
from typing import NamedTuple

from reportlab.graphics import renderPDF
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from fudaba.formats.pdf.lettering import FONT


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def draw_picture(canvas: Canvas, content: bytes, box: Box) -> None:
    """Fill the box, cropping as the page does."""
    if content.startswith(b"<svg"):  # only ever one of the built-in drawings
        _draw_svg(canvas, content, box)
        return
    photo = ImageReader(io.BytesIO(content))
    with _covering(canvas, box, *photo.getSize()):
        canvas.drawImage(photo, 0, 0)


def draw_mark(canvas: Canvas, shapes: str, x: float, y: float, size: float) -> None:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shapes}</svg>'
    _draw_svg(canvas, svg.encode(), Box(x, y, size, size))


def _draw_svg(canvas: Canvas, svg: bytes, box: Box) -> None:
    drawing = svg2rlg(io.BytesIO(svg))
    assert drawing is not None, "the built-in drawings are well formed"
    # Or else a font that is not embedded would be listed.
    drawing.initialFontName = FONT  # type: ignore[attr-defined]
    with _covering(canvas, box, drawing.width, drawing.height):
        renderPDF.draw(drawing, canvas, 0, 0)


@contextlib.contextmanager
def _covering(canvas: Canvas, box: Box, width: float, height: float) -> Iterator[None]:
    """Within this, a picture of that size drawn at the origin covers the box."""
    scale = max(box.width / width, box.height / height)
    canvas.saveState()
    window = canvas.beginPath()
    window.rect(*box)
    canvas.clipPath(window, stroke=0)
    canvas.translate(box.x + box.width / 2, box.y + box.height / 2)
    canvas.scale(scale, scale)
    canvas.translate(-width / 2, -height / 2)
    yield
    canvas.restoreState()
