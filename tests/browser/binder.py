"""A photo of a binder page, taken at a slant, and cutting it up as a person would."""

import io

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageStat
from playwright.sync_api import expect

PHOTO = (1500, 2000)
CORNERS = [(0.22, 0.14), (0.84, 0.1), (0.95, 0.9), (0.06, 0.82)]
CARD, GAP = (320, 440), 10  # pixels, and per cent of a card
EMPTY, UPSIDE_DOWN = 4, 1


def card(place):
    """Checks in its own colour, which any slip or slant spoils, and a mark at its top left."""
    drawn = Image.new("RGB", CARD, "white")
    pen, colour = ImageDraw.Draw(drawn), f"hsl({place * 40},90%,35%)"
    for x in range(0, CARD[0], 80):
        for y in range(x % 160 // 80 * 88, CARD[1], 176):
            pen.rectangle([x, y, x + 79, y + 87], colour)
    pen.rectangle([0, 0, 159, 87], "black")
    return drawn


def binder_photo(name="IMG_1.jpg", cards=None):
    """Stored on its side with a note of that and of the place, as a phone's camera does."""
    cards = cards or [card(place) for place in range(9)]
    (width, height), step = cards[0].size, 1 + GAP / 100
    page = Image.new("RGB", (round(width * (2 * step + 1)), round(height * (2 * step + 1))), "gray")
    for place, it in enumerate(cards):
        corner = (round(place % 3 * step * width), round(place // 3 * step * height))
        if place != EMPTY:
            page.paste(it.rotate(180 * (place == UPSIDE_DOWN)), corner)
    flat, equations = [(0, 0), (page.width, 0), page.size, (0, page.height)], []
    for (x, y), (u, v) in zip(np.array(CORNERS) * PHOTO, flat, strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    slant = np.linalg.solve(equations, np.ravel(flat)).tolist()
    photo = page.transform(PHOTO, Image.PERSPECTIVE, slant, Image.BILINEAR, fillcolor="#543")
    notes, file = Image.Exif(), io.BytesIO()
    notes.update({0x0112: 6, 0x010E: "at home"})
    photo.transpose(Image.ROTATE_90).save(file, "JPEG", exif=notes, quality=92)
    return {"name": name, "mimeType": "image/jpeg", "buffer": file.getvalue()}


def difference(picture, place):
    """From the card as it was drawn, in levels of 255."""
    apart = ImageChops.difference(picture.convert("RGB").resize(CARD), card(place))
    return max(ImageStat.Stat(apart).mean)


def drag(visitor, start, end):
    page = visitor.page
    if not visitor.by_touch:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        page.mouse.up()
        return
    finger = page.context.new_cdp_session(page)
    for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        page.wait_for_timeout(100)  # or it is a flick, and the next tap only stops that


def place_grid(visitor):
    page = visitor.page
    expect(page.locator(".corner")).to_have_count(4)
    frame = page.locator(".corners img").bounding_box()
    for ring, (x, y) in zip(page.locator(".corner").all(), CORNERS, strict=True):
        box = ring.bounding_box()
        start = (box["x"] + box["width"] / 2 + 5, box["y"] + box["height"] / 2)  # off its centre
        drag(
            visitor, start, (frame["x"] + x * frame["width"] + 5, frame["y"] + y * frame["height"])
        )
    for way in ("across", "down"):
        page.fill(f"[name=gap-{way}]", str(GAP))
    visitor.press(f".pocket >> nth={EMPTY}")
    for _ in range(2):
        visitor.press(f".pockets .turn >> nth={UPSIDE_DOWN}")


def new_set(visitor, game, rows=""):
    """Leaves the visitor where the set's photos are added."""
    page = visitor.page
    visitor.press(f"a[href='#/sets/{game}']")
    if rows:
        visitor.press("a[href$='/import']")
        page.fill("textarea", rows)
        visitor.press("button:text-matches('Read the pasted rows|貼り付けた行を読み込む')")
        visitor.press(".saving .primary[aria-disabled=false]")
    else:
        visitor.press("button:text-matches('Type cards in|1枚ずつ入力する')")
        visitor.key("Enter")
        visitor.press(".editor .back")
    visitor.press("a[href$='/card/photos']")


def choose(visitor, *files):
    visitor.page.set_input_files("main input[multiple]", list(files))
