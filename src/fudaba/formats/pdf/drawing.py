"""A printout as plain shapes, which ReportLab draws on a desktop and a canvas on the site.

Lengths run from the bottom left corner: in millimetres on a page, and in its own units on a face.
"""

from typing import NamedTuple

from msgspec import Struct


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class DrawnPanel(Struct, tag="panel"):
    """A rectangle, with an outline in the colour `edge` if that is given."""

    box: Box
    fill: str
    radius: float
    edge: str
    edge_width: float


class DrawnWords(Struct, tag="words"):
    """One line, from the start of its baseline. The font has one weight, so bold is an outline."""

    text: str
    x: float
    y: float
    width: float
    size: float
    colour: str
    outline: float


class DrawnPicture(Struct, tag="picture"):
    """A JPEG of its box's shape, or one of our own SVG drawings, which is cropped to fill it."""

    content: bytes
    box: Box


Shape = DrawnPanel | DrawnWords | DrawnPicture
Line = tuple[float, float, float, float]


class DrawnPage(Struct):
    """Each of the `cards` is a face's place in the printout, and its corner on this page."""

    cards: list[tuple[int, float, float]]
    lines: list[Line]
    caption: DrawnWords


class Printout(Struct):
    """`face_unit` is in millimetres. `captions_turned` read down the page."""

    title: str
    language: str
    font: str
    paper: tuple[float, float]
    card: tuple[float, float]
    face_unit: float
    line_width: float
    captions_turned: bool
    faces: list[list[Shape]]
    pages: list[DrawnPage]


def is_svg(picture: bytes) -> bool:
    return picture.startswith(b"<svg")
