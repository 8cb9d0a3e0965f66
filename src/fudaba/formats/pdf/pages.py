"""A deck as pages of cards at true size, with cut marks and a ruler to check it by."""

from collections.abc import Mapping
from dataclasses import dataclass

from fudaba.core.cards.card import Card
from fudaba.core.cards.columns import text_in
from fudaba.core.decks.building import Design
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import Problem
from fudaba.formats.pdf.drawing import DrawnPage, DrawnWords, Line, Printout, Shape
from fudaba.formats.pdf.face import WIDTH, PrintedFace
from fudaba.formats.pdf.layout import PageGrid
from fudaba.formats.pdf.lettering import Font, fit, printable

_RULER, _RULER_START = 50, 15  # mm
_CUT_GAP, _CUT_MARK = 0.8, 4.0
_CAPTION = tr("{page}/{pages}  This ruler is 50 mm at actual size (100%).  {name}")
_NO_PICTURE = tr("No.{number} {name}: its picture “{image}” cannot be used, and is left out")


@dataclass(frozen=True)
class PrintJob:
    """`cards` has every copy. Each of the `pictures` is a JPEG, or a built-in SVG drawing."""

    name: Text
    cards: list[Card]
    designs: Mapping[Card, Design]
    pictures: Mapping[Card, bytes]
    grid: PageGrid
    language: str


@dataclass(frozen=True)
class LaidOut:
    printout: Printout
    cards: int
    pages: int
    warnings: list[Problem]


def lay_out(job: PrintJob, font: Font) -> LaidOut:
    cards, grid, places = job.cards, job.grid, job.grid.places()
    name = " ".join(printable(font, excerpt(job.name.say(job.language)))[0].split())
    # Each face is drawn once, and its copies share it.
    kinds = {card: place for place, card in enumerate(dict.fromkeys(cards))}
    faces = [_face(job, font, card) for card in kinds]
    starts, pages = range(0, len(cards), len(places)), []
    for number, first in enumerate(starts, 1):
        placed = [(kinds[card], x, y) for card, (x, y) in zip(cards[first:], places, strict=False)]
        words = _CAPTION.fill(page=number, pages=len(starts), name=name).say(job.language)
        pages.append(
            DrawnPage(placed, _cut_marks(grid) + _ruler(grid), _caption(grid, font, words))
        )
    printout = Printout(
        title=name,
        language=job.language,
        font=font.name,
        paper=grid.paper,
        card=grid.card,
        face_unit=grid.card[0] / WIDTH,
        line_width=0.15,
        captions_turned=not grid.ruler_below,
        faces=[shapes for shapes, _ in faces],
        pages=pages,
    )
    return LaidOut(printout, len(cards), len(pages), [it for _, found in faces for it in found])


def _face(job: PrintJob, font: Font, card: Card) -> tuple[list[Shape], list[Problem]]:
    width, height = job.grid.card
    picture, cell = job.pictures.get(card), text_in(card.row, "image")
    face = PrintedFace(font, card, job.designs[card], job.language)
    shapes = face.draw(height * WIDTH / width, picture)
    unusable = _NO_PICTURE.fill(number=card.number, name=card.name, image=excerpt(cell))
    return shapes, face.warnings() + ([Problem(unusable)] if cell and not picture else [])


def _cut_marks(grid: PageGrid) -> list[Line]:
    xs, ys, marks = grid.xs, grid.ys, []
    for edge, outward in ((0, -1), (-1, 1)):
        near, far = outward * _CUT_GAP, outward * _CUT_MARK
        marks += [(x, ys[edge] + near, x, ys[edge] + far) for x in xs]
        marks += [(xs[edge] + near, y, xs[edge] + far, y) for y in ys]
    return marks


def _by_ruler(grid: PageGrid, along: float, above: float) -> tuple[float, float]:
    """A point of the page, measured from the ruler's zero."""
    away = above - _CUT_MARK - 3.5
    if grid.ruler_below:
        return _RULER_START + along, grid.ys[0] + away
    return grid.xs[0] + away, grid.paper[1] - _RULER_START - along


def _ruler(grid: PageGrid) -> list[Line]:
    ticks = [(at, 0, at, 1 + (at % 5 == 0) * 0.7 + (at % 10 == 0)) for at in range(_RULER + 1)]
    return [
        (*_by_ruler(grid, *line[:2]), *_by_ruler(grid, *line[2:]))
        for line in [(0, 0, _RULER, 0), *ticks]
    ]


def _caption(grid: PageGrid, font: Font, words: str) -> DrawnWords:
    room = grid.paper[0 if grid.ruler_below else 1] - 2 * _RULER_START - _RULER
    fitted = fit(font, words, room, 0, 2.6, 2.2)
    line, (x, y) = fitted.lines[0], _by_ruler(grid, _RULER + 3, 0.2)
    return DrawnWords(line, x, y, font.ems(line) * fitted.size, fitted.size, "#000000", 0)
