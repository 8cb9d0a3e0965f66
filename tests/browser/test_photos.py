"""From a photo of a binder page to cards that show their photos whole."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.binder import (
    CARD,
    EMPTY,
    binder_photo,
    card,
    choose,
    difference,
    new_set,
    place_grid,
)
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

PLACES = [place for place in range(9) if place != EMPTY]
SHEET = "number,name,attribute,soul\n" + "\n".join(f"{it},武者{it},剣,{it}00" for it in range(1, 5))


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path) as running:
        yield running


@pytest.fixture
def stored(tmp_path):
    """The set's cards, each with its photo opened."""

    def stored():
        [path] = tmp_path.glob("sets/*/*.json")
        cards = json.loads(path.read_text("utf-8"))["cards"]
        return [(it, it.get("image") and Image.open(path.parent / it["image"])) for it in cards]

    return stored


def cut(visitor):
    visitor.press(".cutting .primary[aria-disabled=false]")


@pytest.mark.parametrize(("size", "locale"), [("desktop", "en-US"), ("phone", "ja-JP")])
def test_a_binder_page_becomes_cards_and_no_reload_loses_any(visit, stored, size, locale):
    visitor = visit(size, locale)
    page, name = visitor.page, visitor.page.locator("[name=name]")
    new_set(visitor, "dk")
    choose(visitor, binder_photo())
    place_grid(visitor)
    page.reload()
    expect(page.locator(".pocket canvas")).to_have_count(9)
    visitor.look("photos-grid")
    cut(visitor)
    visitor.press(".waiting-photos a")

    photos = [photo for _, photo in stored()]
    assert max(difference(*it) for it in zip(photos, PLACES, strict=True)) < 8
    assert {round(it.width / it.height, 2) for it in photos} == {0.73}

    expect(name).to_be_focused()
    page.keyboard.type("Jab")
    page.check("[name=type][value=technique]")
    page.check("[name=mark][value=rock]")
    page.fill("[name=damage]", "3")
    expect(page.locator(".step-photo img")).to_be_in_viewport(ratio=1)
    visitor.look("photos-step")
    page.press("[name=damage]", "Enter")
    expect(page.locator("[name=number]")).to_have_value("2")
    expect(name).to_be_focused()
    page.keyboard.type("Hook")
    visitor.press(".card-preview .row button >> nth=1")
    expect(name).to_have_value("")
    visitor.press(".card-preview .row button >> nth=0")
    page.reload()
    expect(name).to_have_value("Hook")
    expect(page.locator("[name=type][value=technique]")).to_be_checked()
    page.press("[name=text]", "Control+Enter")
    expect(page.locator("[name=number]")).to_have_value("3")
    visitor.press(".editor-fields > .removing")
    expect(page.locator("h1")).to_contain_text("5")
    visitor.press(".editor .back")
    expect(page.locator(".waiting-photos")).to_contain_text("5")
    visitor.look("photos-set")

    *waiting, (jab, first), (hook, second) = stored()
    assert (len(waiting), jab["name"], hook["name"], hook["number"]) == (5, "Jab", "Hook", "2")
    assert max(difference(first, 0), difference(second, 1), difference(waiting[0][1], 3)) < 8


def test_cards_from_a_sheet_take_their_photos_with_a_key_each(visit, stored):
    visitor = visit("desktop")
    page, name = visitor.page, visitor.page.locator("[name=name]")
    new_set(visitor, "musha", SHEET)
    broken = {"name": "notes.jpg", "mimeType": "image/jpeg", "buffer": b"notes"}
    choose(visitor, binder_photo("IMG_10.jpg"), broken, binder_photo("IMG_9.jpg"))
    expect(page.locator(".problems")).to_contain_text("notes.jpg: This is not a JPEG")
    place_grid(visitor)
    cut(visitor)
    expect(page.locator("h1")).to_have_text("Photos to cut: 1")
    expect(page.locator(".pocket[aria-pressed=false]")).to_have_count(9)
    cut(visitor)  # the same page again, of which only the empty and the unturned pocket are new
    visitor.press(".waiting-photos a")
    expect(page.locator("h1")).to_have_text("Photos left: 10")

    for number in (1, 2):
        expect(name).to_have_value(f"武者{number}")
        visitor.key("Enter")
    expect(name).to_have_value("武者3")
    page.select_option("[name=card]", "")
    expect(name).to_have_value("")
    page.fill("[name=number]", "004")
    visitor.press("button:text('Give it to No.4 武者4')")
    expect(name).to_have_value("武者4")
    visitor.look("photos-existing")
    visitor.press(".saving .primary")
    expect(page.locator("[name=number]")).to_have_value("5")

    cards = stored()[:4]
    assert [(it["name"], it["soul"]) for it, _ in cards] == [
        (f"武者{it}", f"{it}00") for it in range(1, 5)
    ]
    assert cards[2][1] is None
    assert max(difference(cards[at][1], place) for at, place in [(0, 0), (1, 1), (3, 2)]) < 8

    visitor.press(".editor .back")
    face = page.locator(".set-cards .face").first
    expect(face).to_have_class(re.compile("whole"))
    for width in (60, 150, 300):
        face.evaluate("(it, width) => (it.parentElement.style.width = `${width}px`)", width)
        assert face.evaluate(_IS_COVERED) == []
        expect(face.locator(".values b")).to_have_text("100")
        expect(face.locator(".values b")).to_be_visible()


# What lies over the photo as it is drawn, which is the middle of its element.
_IS_COVERED = """(face) => {
  const photo = face.querySelector("img"), box = photo.getBoundingClientRect();
  if (getComputedStyle(photo).objectFit !== "contain") return ["cropped"];
  const scale = Math.min(box.width / photo.naturalWidth, box.height / photo.naturalHeight);
  const x = (box.width - photo.naturalWidth * scale) / 2 + 1;
  const y = (box.height - photo.naturalHeight * scale) / 2 + 1;
  return [...face.querySelectorAll(".badge, .tag, .name, .lines")].filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return left < box.right - x && right > box.left + x
      && top < box.bottom - y && bottom > box.top + y;
  }).map((part) => part.className);
}"""


def test_a_page_photographed_sideways_is_read_as_if_upright(visit, stored):
    visitor = visit("desktop")
    new_set(visitor, "dk")
    page = Image.new("RGB", (3 * CARD[0], 2 * CARD[1]))
    for place in range(6):
        page.paste(card(place), (place % 3 * CARD[0], place // 3 * CARD[1]))
    page.rotate(90, expand=True).save(file := io.BytesIO(), "PNG")
    choose(visitor, {"name": "scan.png", "mimeType": "image/png", "buffer": file.getvalue()})
    for ring, ways in enumerate(["Left Up", "Right Up", "Right Down", "Left Down"]):
        for way in ways.split() * 4:
            visitor.page.locator(".corner").nth(ring).press(f"Shift+Arrow{way}")
    visitor.page.select_option("[name=columns]", "2")
    visitor.press("[name=turn]")
    cut(visitor)
    expect(visitor.page.locator(".waiting-photos")).to_contain_text("6")
    assert max(difference(photo, place) for place, (_, photo) in enumerate(stored())) < 8


def test_one_photo_is_straightened_and_turned_by_keyboard(visit, stored):
    visitor = visit("desktop")
    page = visitor.page
    new_set(visitor, "musha", SHEET)
    visitor.press(".back")
    visitor.press(".set-cards button")
    page.set_input_files(".card-preview input:not([capture])", binder_photo())
    visitor.press("button:text('Straighten')")
    for ring, keys in enumerate([[], ["Left"], ["Left", "Up"], ["Up"]]):
        for key in keys * 25:
            page.locator(".corner").nth(ring).press(f"Shift+Arrow{key}")
    for _ in range(30):  # a corner stops before it folds the grid
        page.locator(".corner").first.press("Shift+ArrowRight")
    assert page.locator(".corner").first.evaluate("it => parseFloat(it.style.left)") < 50
    for _ in range(30):
        page.locator(".corner").first.press("Shift+ArrowLeft")
    visitor.press("dialog button:has-text('Turn')")
    visitor.look("photos-straighten")
    visitor.press("dialog .primary")
    expect(page.locator("dialog")).to_have_count(0)
    visitor.press("button:text('Save, close')")
    page.wait_for_selector(".set-cards")

    photo = stored()[0][1]
    # The photo's top left quarter, turned clockwise, with the first card's black mark in it.
    table, mark = (
        photo.getpixel((x * photo.width, y * photo.height)) for x, y in [(0.95, 0.05), (0.69, 0.52)]
    )
    assert table == pytest.approx((0x55, 0x44, 0x33), abs=6)
    assert mark == pytest.approx((0, 0, 0), abs=20)
