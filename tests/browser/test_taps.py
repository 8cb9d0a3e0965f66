"""No tap or key carries over into a screen that has just appeared.

The page's clock moves only when a test says so, so a slow machine cannot stretch a double tap.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line

pytestmark = pytest.mark.slow

SCREENS = [(375, 553), (360, 640), (390, 750), (412, 870), (667, 331)]


class Device:
    """Two at one phone. It taps points, as a finger does, and waits for nothing."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.page.emulate_media(reduced_motion="reduce")
        self.page.clock.install()
        self.line = Line(visitor)
        visitor.start("dk", "together")
        visitor.wait_for("html[data-input-paused=false]")
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 15"))

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def until(self, selector):
        self.page.wait_for_selector(selector, state="attached")

    def spot(self, selector):
        self.until(selector)
        target = self.page.locator(selector).first
        target.evaluate("(it) => it.scrollIntoView({ block: 'nearest' })")
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, where):
        """A point or a selector. Returns the point."""
        spot = self.spot(where) if isinstance(where, str) else where
        self.page.touchscreen.tap(*spot)
        return spot

    def open_hand(self, button=".cover .primary"):
        self.wait(1100)
        spot = self.tap(button)
        self.until(".hand")
        return spot

    def stays_covered(self):
        assert self.page.locator(".cover .primary[aria-disabled=false]").count() == 1
        assert self.page.locator(".card").count() == 0


@pytest.fixture
def device(visit):
    return Device(visit("phone", lifelike=True))


def test_a_second_or_late_tap_shows_no_hand_and_plays_no_move(device):
    page = device.page
    page.set_viewport_size({"width": 375, "height": 553})
    spot = device.open_hand()
    for where in (spot, "[data-move=pass]", ".hand .table-card", "[name=menu]"):
        device.wait(100)
        device.tap(where)
    assert page.locator("dialog, .picked").count() == 0
    assert device.line.actions() == []

    device.wait(600)
    device.tap("[data-move=pass]")
    spot = device.spot("[name=hand-over]")
    device.wait(200)
    device.tap(spot)
    assert page.locator(".cover").count() == 0
    for _ in range(15):  # the cover comes by itself, just ahead of the finger
        if not page.locator(".cover").count():
            device.wait(100)
    for where in (spot, ".cover .primary", "[name=back]"):
        device.wait(200)
        device.tap(where)
        device.stays_covered()

    for width, height in SCREENS:
        device.open_hand("[name=back]")
        page.set_viewport_size({"width": width, "height": height})
        device.wait(600)
        spot = device.tap("[name=hand-over]")
        device.until(".cover")
        for pause in (100, 250, 500, 2000):
            device.wait(pause)
            device.tap(spot)
            device.stays_covered()
        device.visitor.look(f"cover-{height}")
    assert len(device.line.actions()) == 1


def test_a_held_key_counts_once(device):
    page = device.page
    device.open_hand()
    device.wait(600)
    device.tap("[data-move=pass]")
    for key in ("Enter", " "):
        device.until("[name=hand-over]")
        device.wait(600)
        page.focus("[name=hand-over]")
        page.keyboard.down(key)
        if key == " ":  # which presses as it comes up, and here comes down again at once
            page.keyboard.up(key)
        device.until(".cover")
        expect(page.locator(".cover .primary")).to_be_focused()
        for pause in (30, 500, 2000):
            device.wait(pause)
            page.keyboard.down(key)
        page.keyboard.up(key)
        device.stays_covered()
        device.open_hand("[name=back]")
    device.wait(600)
    device.tap("[name=hand-over]")
    device.wait(1100)
    page.keyboard.press("Enter")
    device.until(".deciding")


def test_the_replay_of_a_game_in_progress_has_the_cover_too(visit):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    visitor.start("dk", "together")
    visitor.press(".cover .primary")
    visitor.press("[name=menu]")
    visitor.press(".menu a[href^='#/replay/']")
    visitor.wait_for(".replay")
    hands = []
    for seat in (0, 1):
        visitor.press(".bar [name=menu]")
        page.select_option("dialog [name=viewer]", str(seat))
        expect(page.locator(".cover h1")).to_contain_text(f"プレイヤー{seat + 1}")
        expect(page.locator(".card")).to_have_count(0)
        visitor.look("replay-cover")
        visitor.press(".cover .primary")
        hands.append(visitor.hand)
    assert hands[0] != hands[1]
    visitor.press(".bar [name=menu]")
    page.select_option("dialog [name=viewer]", "0")
    visitor.press("[name=back]")
    visitor.wait_for(".replay")
    expect(page.locator(".hand")).to_have_count(0)
