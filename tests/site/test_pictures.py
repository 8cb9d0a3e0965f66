"""Photos and printing where there is no Pillow or ReportLab."""

import io
import math

import pytest
from PIL import ImageStat
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.binder import binder_photo, choose, difference, new_set, place_grid

pytestmark = pytest.mark.slow

MM = 72 / 25.4


def printed(visitor, paper):
    visitor.press("[name=print]")
    visitor.page.select_option("[name=paper]", paper)
    expect(visitor.page.locator(".print-preview")).to_be_visible()
    with visitor.page.expect_download() as download:
        visitor.press("dialog .primary")
    visitor.key("Escape")
    return PdfReader(io.BytesIO(download.value.path().read_bytes()))


def in_mm(page, operator):
    found = [values for values, name in page.get_contents().operations if name == operator]
    return [[round(float(value) / MM, 2) for value in values] for values in found]


def check_true_size(page, paper, count):
    assert [round(float(it) / MM, 1) for it in page.mediabox[2:]] == paper
    *cards, _caption = in_mm(page, b"cm")
    assert [card[:4] for card in cards] == [[64, 0, 0, 88]] * count
    lines = list(zip(in_mm(page, b"m"), in_mm(page, b"l"), strict=True))
    cut_marks, ruler = lines[:16], lines[16]
    assert {card[4] for card in cards} < {start[0] for start, _ in cut_marks}
    assert {card[5] for card in cards} < {start[1] for start, _ in cut_marks}
    assert math.dist(*ruler) == pytest.approx(50)


def test_a_deck_prints_at_true_size(visit):
    visitor = visit("desktop", "ja-JP", at="#/decks/dk")
    visitor.press("a[href$='/new/starter-2']")
    pdf = printed(visitor, "A4")
    page = pdf.pages[0]
    assert pdf.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    check_true_size(page, [210, 297], 9)
    face = page.images[0].image.convert("L")
    assert face.width / 64 * 25.4 == pytest.approx(400, abs=1)
    art, name = ((100, 200, 900, 500), (300, 690, 700, 760))
    assert min(ImageStat.Stat(face.crop(part)).stddev[0] for part in (art, name)) > 20


def test_a_binder_page_is_kept_shown_and_printed(visit):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    new_set(visitor, "musha", "number,name,attribute,soul\n1,足軽,剣,300")
    choose(visitor, binder_photo())
    place_grid(visitor)
    visitor.press(".cutting .primary[aria-disabled=false]")
    visitor.press(".waiting-photos a")
    visitor.press(".saving .primary")
    expect(page.locator("[name=number]")).to_have_value("2")
    page.reload()
    visitor.press(".editor .back")
    photo = page.locator(".set-cards .musha-card.whole img")
    kept = photo.evaluate(
        "async it => [...new Uint8Array(await (await fetch(it.src)).arrayBuffer())]"
    )
    assert bytes(kept).startswith(b"\xff\xd8")
    assert not any(note in bytes(kept) for note in (b"at home", b"Exif", b"ICC_PROFILE"))

    visitor.press(".set-actions a[href^='#/decks']")
    visitor.press("a[href$='/new']")
    visitor.press("[data-number='1'] .more")
    visitor.press(".tabs [name=deck]")
    [sheet] = printed(visitor, "Letter").pages
    check_true_size(sheet, [215.9, 279.4], 1)
    assert difference(sheet.images[0].image, 0) < 8
