"""A move that is the only option plays itself. The page's clock moves only when the test says."""

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line
from tests.browser.screens import LOW, SCREENS, SMALL, Screens

pytestmark = pytest.mark.slow


def at_the_only_move(visitor):
    """In musha, with the sortie slots filled. The menu, which has switched it on, is still open."""
    visitor.start("musha")
    while visitor.wait_for_decision() and visitor.page.locator(".playable").count():
        visitor.move()
    visitor.page.clock.install()
    line = Line(visitor)
    visitor.wait_for_decision()
    visitor.choose("automatic")
    visitor.wait_for(".automatic")
    return line


def test_it_waits_while_the_player_looks_away_and_is_asked_after_a_take_back(visit):
    visitor = visit("phone")
    page, line = visitor.page, at_the_only_move(visitor)
    step = visitor.step

    def stays_unplayed(ms=2500):
        page.clock.run_for(ms)
        assert line.actions() == []

    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 8"))
    stays_unplayed()
    visitor.press("dialog header button")
    expect(page.locator("dialog")).to_have_count(0)
    stays_unplayed(600)
    expect(page.locator(".prompt")).to_have_text("Your sortie slots are full.")
    for hold, let_go in [("[name=pause]", "[name=pause]"), (".hand .table-card", ".enlarged")]:
        visitor.press(hold)
        stays_unplayed()
        visitor.press(let_go)
    visitor.set_tab("hidden")
    stays_unplayed()
    visitor.set_tab("visible")
    stays_unplayed(1400)

    page.clock.run_for(200)
    visitor.wait_for_step_after(step)
    page.clock.run_for(300)  # a tap that was meant for it would come about now
    expect(page.locator(".actions")).to_have_attribute("data-input-paused", "true")
    page.clock.resume()
    visitor.wait_for_decision()
    assert [it["move"] for it in line.actions()] == ["done"]

    step = visitor.step
    visitor.choose("take-back")
    if page.locator("dialog .warning").count():
        visitor.press("[name=yes]")
    visitor.wait_for_step_after(step)
    visitor.wait_for_decision()
    expect(page.locator(".actions .plain")).to_have_attribute("data-move", "done")
    expect(page.locator(".only-move")).to_have_count(0)


def test_it_fits_and_a_tap_plays_it_sooner_but_only_once(visit):
    visitor = visit("phone", "ja-JP")
    page, line = visitor.page, at_the_only_move(visitor)
    screens = Screens(visitor)
    screens.check("only-move-menu", [SMALL, LOW])
    visitor.set_tab("hidden")
    visitor.press("dialog header button")
    screens.check("only-move", [SMALL, LOW, SCREENS[-1]])

    step, box = visitor.step, page.locator(".only-move").bounding_box()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 8"))
    visitor.set_tab("visible")
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        visitor.wait_for_step_after(step)
        page.clock.run_for(200)
    assert [it["move"] for it in line.actions()] == ["done"]
