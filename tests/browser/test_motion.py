"""Cards move between steps. Each animation stands still until a test moves it on."""

import pytest
from playwright.sync_api import expect

from fudaba.games import game_names
from tests.browser.line import Line
from tests.browser.screens import LOW, SMALL, Screens
from tests.browser.test_replay import open_file, reaches, tools
from tests.formats.played import conceded

pytestmark = pytest.mark.slow

STEPS = 24

HOLD = """() => {
  const animate = Element.prototype.animate;
  let held = [];
  Element.prototype.animate = function (...how) {
    held.push(animate.apply(this, how));
    held.at(-1).pause();
    return held.at(-1);
  };
  const frame = () => new Promise(requestAnimationFrame);
  const figures = () => new Promise((done) => setTimeout(done, 60)).then(frame); // are redrawn
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (it) => it.getBoundingClientRect();
  const off = (one, other) =>
    Math.hypot(...["x", "y", "width"].map((it) => box(one)[it] - box(other)[it]));
  window.seek = async (share) => {
    await frame();
    for (const it of held.filter((it) => it.playState === "paused")) {
      const { delay, duration } = it.effect.getTiming();
      it.currentTime = delay + duration * share;
    }
    await figures();
    const waiting = all(".table-card").filter((it) => getComputedStyle(it).opacity === "0");
    const copies = (card) => all(".flying").filter((it) => it.textContent === card.textContent);
    return {
      flying: all(".flying").length,
      faces: all(".flying .name").map((it) => it.textContent),
      misses: waiting.map((card) => Math.min(...copies(card).map((it) => off(it, card)))),
      counting: all(".counting").map((it) => [+it.lastChild.dataset.shown, +it.textContent]),
      stamps: all(".stamp").filter((it) => it.checkVisibility({ opacityProperty: true })).length,
      longest: Math.max(0, ...held.map((it) => it.effect.getTiming().duration)),
      properties: held.flatMap((it) => it.effect.getKeyframes().flatMap(Object.keys)),
    };
  };
  window.land = async () => {
    for (const it of held.splice(0)) it.finish();
    await frame();
    await figures();
    return all(".flights, [data-counts], [data-shown]").length;
  };
}"""
OF_ANY_FRAME = {"offset", "computedOffset", "easing", "composite"}


def with_motion(visitor):
    visitor.page.emulate_media(reduced_motion="no-preference")
    visitor.page.evaluate(HOLD)
    return visitor.page


@pytest.mark.parametrize("game", game_names())
def test_cards_land_on_their_places_and_show_only_what_the_viewer_knows(visit, tmp_path, game):
    visitor, sample = visit("phone"), tmp_path / "game.json"
    sample.write_text(conceded(game, STEPS), "utf-8")
    open_file(visitor, sample)
    reaches(visitor, 0)
    tools(visitor).locator("select").select_option("1")
    expect(visitor.page.locator(".open-hand")).to_have_count(0)
    page, landed, held_up = with_motion(visitor), 0, 0

    for step in range(1, STEPS + 1):
        page.keyboard.press("ArrowRight")
        reaches(visitor, step)
        seen, log = page.evaluate("seek(0.999)"), page.text_content("aside .log")
        assert [name for name in seen["faces"] if name not in log] == []
        assert all(miss < 8 for miss in seen["misses"]), step
        assert set(seen["properties"]) - OF_ANY_FRAME <= {"transform", "opacity"}
        landed += len(seen["misses"])
        if change := page.locator(".life .change:not(.healed)").all_text_contents():
            held_up += 1
            assert len(seen["faces"]) >= min(10, int(change[0][1:]))
        if seen["counting"]:
            held_up += 1
            halfway = page.evaluate("seek(0.5)")
            assert all(abs(now - total / 2) <= 50 for now, total in halfway["counting"])
            assert halfway["stamps"] == 0
        assert page.evaluate("land()") == 0
        for stamp in page.locator(".stamp").all():
            expect(stamp).to_have_css("opacity", "1")
    assert landed >= 10
    assert held_up or game not in ("dk", "musha")
    Screens(visitor).check(f"moved-{game}", [SMALL, LOW])

    page.keyboard.press("PageUp")
    reaches(visitor, STEPS - 10)
    assert page.evaluate("seek(0.5)")["properties"] == []
    page.emulate_media(reduced_motion="reduce")
    page.keyboard.press("PageDown")
    reaches(visitor, STEPS)
    assert page.evaluate("seek(0.5)")["properties"] == []


def test_the_computer_waits_for_the_cards_but_the_player_need_not(visit):
    visitor = visit("phone")
    line, page = Line(visitor), with_motion(visitor)
    visitor.start("musha")
    dealt = page.evaluate("seek(0)")
    assert dealt["flying"] == 10
    page.evaluate("new Promise((done) => setTimeout(done, 2400))")  # longer than any pause
    assert [it for it in line.sent if it["type"] == "shown"] == []

    line.holding.add("up")  # or the computer's first card might take off
    visitor.press(".hand .table-card")
    expect(page.locator(".enlarged.picked")).to_be_visible()
    expect(page.locator(".flights")).to_have_count(0)
    line.release()
    visitor.press(".enlarged")
    expect(page.locator(".deciding")).to_be_visible()
    page.evaluate("land()")
    visitor.wait_for_decision()
    visitor.hurry()
    visitor.move()
    played = page.evaluate("seek(0.5)")
    assert (played["flying"], played["longest"] < dealt["longest"] / 2) == (1, True)
    step = visitor.step
    visitor.choose("take-back")
    if page.locator("dialog .warning").count():
        visitor.press("[name=yes]")
    visitor.wait_for_step_after(step)
    assert page.evaluate("seek(0.5)")["flying"] == 0
