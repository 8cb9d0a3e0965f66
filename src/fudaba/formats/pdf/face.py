"""One card's face, drawn 64 units wide: millimetres, on a card of the usual size."""

import math

from fudaba.core.cards.card import Card
from fudaba.core.cards.columns import text_in
from fudaba.core.decks.building import Design
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.problems import Problem
from fudaba.formats.jpeg import size_of
from fudaba.formats.pdf.drawing import Box, DrawnPanel, DrawnPicture, DrawnWords, Shape, is_svg
from fudaba.formats.pdf.lettering import LEADING, NO_GLYPH, Fitted, Font, fit, printable

WIDTH = 64.0

_INK, _WHITE, _BLANK = "#2a1c14", "#ffffff", "#f1ebe0"
_GREY = "#bfbfbf"
_EDGE = 1.5  # left white, so that a crooked cut does not show
_LEFT = 3.5
_INNER = WIDTH - 2 * _LEFT
_PAD = 1.5
_FOOT, _VALUES, _NAME = 6.5, 12.0, 8.0
_LEAST_PICTURE = 12.0
_TEXT_SIZE, _COMFORTABLE, _SMALLEST = 3.2, 2.5, 1.5
_CORNER = 6.0  # a radius
_MARK = 9.0
# Width over height. This takes cards from 59x86 to 64x88, and leaves out a camera's 2:3 and 3:4.
_CARD_SHAPES = (0.675, 0.74)

_INVENTED = tr("INVENTED")
_TEXT_ONLY = tr("TEXT ONLY")
_ABOUT = tr("No.{number} {name}: {fault}")
_MISSING = tr("the font has no {letters}, so {sign} is printed in its place")
_CUT = tr("its words are too long for the card, and are cut short")


class PrintedFace:
    def __init__(self, font: Font, card: Card, design: Design, language: str) -> None:
        self._font, self._card, self._design, self._language = font, card, design, language
        self._shapes: list[Shape] = []
        self._missing: list[str] = []
        self._cut = False

    def draw(self, height: float, picture: bytes | None) -> list[Shape]:
        whole = Box(0, 0, WIDTH, height)
        if picture and _CARD_SHAPES[0] <= _shape_of(picture) <= _CARD_SHAPES[1]:
            self._photographed(picture, whole)
        else:
            self._designed(height, picture)
        return [DrawnPanel(whole, _WHITE, 0, _GREY, 0.2), *self._shapes]  # to follow with scissors

    def _photographed(self, photo: bytes, whole: Box) -> None:
        """The photo is the card. Only what it cannot show is put on it."""
        self._shapes.append(DrawnPicture(photo, _within(whole, photo)))
        if self._card.reference != self._card.number:  # a sticker has changed it
            self._corner(whole.height)
        if notes := self._notes():
            words = join(notes, " / ", "／")
            width = self._font.ems(self._say(words)) * 2.2 + 2 * _PAD
            box = Box(WIDTH - _EDGE - width, _EDGE, width, 3.2)
            self._fill(box, _INK)
            self._label(words, box, 2.2, _WHITE)

    def _designed(self, height: float, picture: bytes | None) -> None:
        frame = Box(_EDGE, _EDGE, WIDTH - 2 * _EDGE, height - 2 * _EDGE)
        self._fill(frame, self._design.colour, radius=2.5)

        shared = height - _LEFT - _FOOT - _VALUES - _NAME  # by the picture and the words
        words, room = self._fit_words(shared)
        if _shape_of(picture) < 1:  # an upright photo needs all the height that the words leave
            room = words.height + _PAD
        self._fill(Box(_LEFT, _FOOT, _INNER, room + _VALUES), _WHITE)
        name = Box(_LEFT, _FOOT + room + _VALUES, _INNER, _NAME)
        window = Box(_LEFT, name.y + _NAME, _INNER, shared - room)
        self._fill(window, _BLANK)
        if picture:
            box = window if is_svg(picture) else _within(window, picture)
            self._shapes.append(DrawnPicture(picture, box))
        self._fill(name, _INK)
        self._label(self._card.name, _padded(name), 4.6, _WHITE, bold=True)
        # With no words to make room for, the values stand in the middle of the panel.
        self._values(Box(_LEFT, _FOOT + (room if words.lines else room / 2), _INNER, _VALUES))
        self._write(words, _padded(Box(_LEFT, _FOOT, _INNER, room)), _INK, align=0)
        self._corner(height)
        self._tags(window)
        self._foot()

    def warnings(self) -> list[Problem]:
        faults = [_CUT] if self._cut else []
        if self._missing:
            letters = [f"{it} (U+{ord(it):04X})" for it in dict.fromkeys(self._missing)]
            faults.append(_MISSING.fill(letters=", ".join(letters[:10]), sign=NO_GLYPH))
        card = self._card
        return [Problem(_ABOUT.fill(number=card.number, name=card.name, fault=it)) for it in faults]

    def _fit_words(self, shared: float) -> tuple[Fitted, float]:
        """The picture gives way before the words get hard to read."""
        texts = [*self._design.paragraphs, same(text_in(self._card.row, "text"))]
        text, width = self._say(join(texts, "\n", "\n")), _INNER - 2 * _PAD
        usual, most = shared * 0.35, max(shared - _LEAST_PICTURE, shared * 0.35)
        words = fit(self._font, text, width, usual - _PAD, _TEXT_SIZE, _COMFORTABLE)
        if words.cut:
            words = fit(self._font, text, width, most - _PAD, _COMFORTABLE, _SMALLEST)
        return words, max(usual, words.height + _PAD)

    def _values(self, box: Box) -> None:
        values, marks = self._design.values, self._design.marks
        width = box.width / len(values)
        for place, (label, value) in enumerate(values):
            x = box.x + place * width
            if value or marks:
                self._label(label, Box(x, box.y + _VALUES - 4.2, width, 3.6), 2.6, _INK)
                self._label(same(value), Box(x, box.y - 0.4, width, 9), 7, _INK, bold=True)
            else:
                self._label(label, Box(x, box.y, width, _VALUES), 4.6, _INK, bold=True)
        for place, mark in enumerate(marks):
            x = (WIDTH - len(marks) * _MARK) / 2 + place * _MARK
            self._mark(mark, x, box.y - 0.7, _MARK)

    def _corner(self, height: float) -> None:
        design, x, y = self._design, _LEFT + _CORNER - 1, height - _LEFT - _CORNER + 1
        if not design.corner_mark and not design.corner_letter:
            return
        disc = Box(x - _CORNER, y - _CORNER, 2 * _CORNER, 2 * _CORNER)
        colour = _WHITE if design.corner_mark else design.colour
        self._shapes.append(DrawnPanel(disc, colour, _CORNER, _INK, 0.6))
        if design.corner_mark:
            self._mark(design.corner_mark, x - 5, y - 5, 10)
        self._label(same(design.corner_letter), Box(x - 5, y - 5, 10, 10), 7, _WHITE, bold=True)

    def _tags(self, window: Box) -> None:
        if not self._design.tags:
            return
        tags, size = join(self._design.tags, " / ", "／"), 2.8
        width = min(
            self._font.ems(self._say(tags)) * size + 2 * _PAD, window.width - 2 * _CORNER - 1
        )
        box = Box(window.x + window.width - width - 0.8, window.y + 0.8, width, 4.6)
        self._fill(box, _WHITE)
        self._label(tags, box, size, _INK)

    def _notes(self) -> list[Text]:
        card = self._card
        return [_TEXT_ONLY] * card.text_only + [_INVENTED] * bool(card.row.get("invented"))

    def _foot(self) -> None:
        card, notes = self._card, self._notes()
        number = Box(_LEFT, _EDGE, _INNER * (0.36 if notes else 1), _FOOT - _EDGE)
        rest = Box(_LEFT + number.width, _EDGE, _INNER - number.width, number.height)
        self._label(same(f"No.{card.number}"), number, 3, _WHITE, align=0, bold=True)
        if notes:
            self._label(join(notes, " / ", "／"), rest, 2.8, _WHITE, align=1, bold=True)

    def _say(self, text: Text) -> str:
        shown, missing = printable(self._font, text.say(self._language))
        self._missing += missing
        return shown

    def _fill(self, box: Box, colour: str, radius: float = 0) -> None:
        self._shapes.append(DrawnPanel(box, colour, radius, "", 0))

    def _mark(self, shapes: str, x: float, y: float, size: float) -> None:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shapes}</svg>'
        self._shapes.append(DrawnPicture(svg.encode(), Box(x, y, size, size)))

    def _label(
        self, text: Text, box: Box, size: float, colour: str, align: float = 0.5, bold: bool = False
    ) -> None:
        line = self._say(text).replace("\n", " ")
        self._write(
            fit(self._font, line, box.width, box.height, size, _SMALLEST), box, colour, align, bold
        )

    def _write(
        self, fitted: Fitted, box: Box, colour: str, align: float, bold: bool = False
    ) -> None:
        """Centred from top to bottom; `align` runs from 0 at the left to 1 at the right."""
        size, top = fitted.size, box.y + (box.height + fitted.height) / 2
        self._cut |= fitted.cut
        for row, line in enumerate(fitted.lines):
            width = self._font.ems(line) * size
            x, y = box.x + (box.width - width) * align, top - size * (1 + row * LEADING)
            self._shapes.append(DrawnWords(line, x, y, width, size, colour, bold * size / 32))


def _shape_of(picture: bytes | None) -> float:
    if not picture or is_svg(picture):
        return math.inf
    width, height = size_of(picture)
    return width / height


def _within(box: Box, photo: bytes) -> Box:
    """The most of the box that the photo can take without being cropped."""
    across, down = size_of(photo)
    scale = min(box.width / across, box.height / down)
    width, height = across * scale, down * scale
    return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


def _padded(box: Box) -> Box:
    return Box(box.x + _PAD, box.y, box.width - 2 * _PAD, box.height)
