"""Pictures and marks."""

import functools
import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

_PIXELS_PER_UNIT = 12  # 300 dpi on a card of the usual size
_QUALITY = 88


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def draw_picture(canvas: Canvas, path: Path, box: Box) -> bool:
    """Fill the box, cropping as the page does. False if the file is damaged."""
    if path.suffix == ".svg":  # only ever one of the built-in drawings
        _cover(canvas, _drawing(path.read_bytes()), box)
        return True
    pixels = (round(box.width * _PIXELS_PER_UNIT), round(box.height * _PIXELS_PER_UNIT))
    try:
        with Image.open(path) as photo:
            photo.draft("RGB", (max(pixels), max(pixels)))
            cropped = ImageOps.fit(ImageOps.exif_transpose(photo).convert("RGBA"), pixels)
    except (OSError, ValueError, SyntaxError):  # Pillow raises the last for a broken PNG
        return False
    flat, jpeg = Image.new("RGB", pixels, "white"), io.BytesIO()
    flat.paste(cropped, mask=cropped)
    flat.save(jpeg, "JPEG", quality=_QUALITY)
    canvas.drawImage(ImageReader(jpeg), *box)
    return True


def draw_mark(canvas: Canvas, shapes: str, x: float, y: float, size: float) -> None:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shapes}</svg>'
    _cover(canvas, _drawing(svg.encode()), Box(x, y, size, size))


@functools.lru_cache(maxsize=256)
def _drawing(svg: bytes) -> Drawing:
    drawing = svg2rlg(io.BytesIO(svg))
    assert drawing is not None, "the built-in drawings are well formed"
    return drawing


def _cover(canvas: Canvas, drawing: Drawing, box: Box) -> None:
    scale = max(box.width / drawing.width, box.height / drawing.height)
    canvas.saveState()
    window = canvas.beginPath()
    window.rect(*box)
    canvas.clipPath(window, stroke=0)
    canvas.translate(box.x + box.width / 2, box.y + box.height / 2)
    canvas.scale(scale, scale)
    renderPDF.draw(drawing, canvas, -drawing.width / 2, -drawing.height / 2)
    canvas.restoreState()
