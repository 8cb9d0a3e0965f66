"""A deck as pages of cards at true size, with cut marks and a ruler to check it by."""

import io

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from fudaba.core.cards.card import Card
from fudaba.core.cards.columns import text_in
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.formats.pdf.face import WIDTH, PrintedFace
from fudaba.formats.pdf.jobs import PrintJob, Printout
from fudaba.formats.pdf.layout import PageGrid
from fudaba.formats.pdf.lettering import FONT, fit, load_font, printable

_RULER = 50  # mm
_CUT_GAP, _CUT_MARK = 0.8, 4.0
_CAPTION = tr("{page}/{pages}  This ruler is 50 mm at actual size (100%).  {name}")
_NO_PICTURE = tr("No.{number} {name}: its picture “{image}” cannot be used, and is left out")


def make_pdf(job: PrintJob) -> Printout:
    """Raises InputError."""
    cards, grid, language = job.cards, job.grid, job.language
    file, places, warnings = io.BytesIO(), grid.places(), []
    pages = [cards[first : first + len(places)] for first in range(0, len(cards), len(places))]
    # Each face is drawn once, as a form that its copies share.
    forms = {card: f"card{place}" for place, card in enumerate(dict.fromkeys(cards))}
    load_font()
    name = " ".join(printable(excerpt(job.name.say(language)))[0].split())
    canvas = _new_canvas(file, grid, name, language)
    for card, form in forms.items():
        canvas.beginForm(form, 0, 0, grid.card[0] * mm, grid.card[1] * mm)
        warnings += _draw_face(canvas, job, card)
        canvas.endForm()
    for number, page in enumerate(pages, 1):
        for card, (x, y) in zip(page, places, strict=False):
            canvas.saveState()
            canvas.translate(x * mm, y * mm)
            canvas.doForm(forms[card])
            canvas.restoreState()
        canvas.scale(mm, mm)
        _draw_cut_marks(canvas, grid)
        caption = _CAPTION.fill(page=number, pages=len(pages), name=name)
        _draw_ruler(canvas, grid, caption.say(language))
        canvas.showPage()
    canvas.save()
    return Printout(file.getvalue(), len(cards), len(pages), warnings)


def _new_canvas(file: io.BytesIO, grid: PageGrid, title: str, language: str) -> Canvas:
    size = (grid.paper[0] * mm, grid.paper[1] * mm)
    # Or else Helvetica, which is not embedded, would be listed. The stubs mistype this argument.
    # `invariant` leaves the time out, so that printing a deck again gives the same file.
    canvas = Canvas(file, size, initialFontName=FONT, lang=language, invariant=True)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Fudaba")
    canvas.setViewerPreference("PrintScaling", "None")  # or viewers shrink it to fit
    return canvas


def _draw_face(canvas: Canvas, job: PrintJob, card: Card) -> list[Problem]:
    width, height = job.grid.card
    canvas.setStrokeGray(0.75)
    canvas.setLineWidth(0.2 * mm)
    canvas.rect(0, 0, width * mm, height * mm)  # to follow with scissors
    canvas.scale(width * mm / WIDTH, width * mm / WIDTH)
    picture, cell = job.pictures.get(card), text_in(card.row, "image")
    face = PrintedFace(canvas, card, job.designs[card], job.language)
    face.draw(height * WIDTH / width, picture if job.draws_pictures else None)
    unusable = _NO_PICTURE.fill(number=card.number, name=card.name, image=excerpt(cell))
    return face.warnings() + ([Problem(unusable)] if cell and not picture else [])


def _draw_cut_marks(canvas: Canvas, grid: PageGrid) -> None:
    xs, ys = grid.xs, grid.ys
    canvas.setLineWidth(0.15)
    for edge, outward in ((0, -1), (-1, 1)):
        near, far = outward * _CUT_GAP, outward * _CUT_MARK
        canvas.lines([(x, ys[edge] + near, x, ys[edge] + far) for x in xs])
        canvas.lines([(xs[edge] + near, y, xs[edge] + far, y) for y in ys])


def _draw_ruler(canvas: Canvas, grid: PageGrid, caption: str) -> None:
    length, start = grid.paper[0 if grid.ruler_below else 1], 15
    if grid.ruler_below:
        canvas.translate(start, grid.ys[0] - _CUT_MARK - 3.5)
    else:
        canvas.translate(grid.xs[0] - _CUT_MARK - 3.5, length - start)
        canvas.rotate(-90)
    canvas.line(0, 0, _RULER, 0)
    canvas.lines(
        [(at, 0, at, 1 + (at % 5 == 0) * 0.7 + (at % 10 == 0)) for at in range(_RULER + 1)]
    )
    fitted = fit(caption, length - 2 * start - _RULER, 0, 2.6, 2.2)
    canvas.setFont(FONT, fitted.size)
    canvas.drawString(_RULER + 3, 0.2, fitted.lines[0])
