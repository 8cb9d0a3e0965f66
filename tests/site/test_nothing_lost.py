"""The site's storage: a killed browser, two tabs, a full quota, and what an older Fudaba stored."""

import base64
import contextlib
import io
import json

import psutil
import pytest
from PIL import Image
from playwright.sync_api import Error, expect

from tests.app.tables.test_samples import SAMPLES
from tests.browser.test_sets import press

pytestmark = pytest.mark.slow

_NOTE_STEPS = """() => {
  window.steps = [];
  new MutationObserver(() => {
    const step = document.querySelector("[data-step]")?.dataset.step;
    if (step === undefined || steps.at(-1) === +step) return;
    steps.push(+step);
    console.debug(`shown ${step}`);
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""

_WITH_BLOCKS = """async (given) => {
  const opening = indexedDB.open("fudaba-data");
  await new Promise((done) => (opening.onsuccess = done));
  const blocks = opening.result.transaction("blocks", "readwrite").objectStore("blocks");
  const last = (%s)(blocks, given);
  await new Promise((done) => (blocks.transaction.oncomplete = done));
  opening.result.close();
  return last();
}"""
_WRITTEN = (
    _WITH_BLOCKS
    % """(blocks) => {
  const all = blocks.getAll();
  return () => all.result.map((it) => `${it.path} ${it.index} ${it.written}`);
}"""
)
_PUT_DATABASE = (
    _WITH_BLOCKS
    % """(blocks, text) => {
  const bytes = Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
  blocks.clear();
  for (let index = 0; index * 16384 < bytes.length; index++) {
    const content = bytes.slice(index * 16384, (index + 1) * 16384);
    blocks.put({ path: "games.sqlite", index, content, written: 0 });
  }
  return () => null;
}"""
)

# As when a frozen tab wakes and writes before it hears that it has lost the lock.
_EVERY_TAB_GETS_THE_LOCK = "navigator.locks.request = (name, options, hold) => hold();"


def kill(visitor, profile):
    """Every process of this visitor's browser, with no chance to finish anything."""
    flag = f"--user-data-dir={profile}"
    doomed = []
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if flag in " ".join(process.cmdline()):
                doomed += [process, *process.children(recursive=True)]
    assert doomed
    for process in doomed:
        with contextlib.suppress(psutil.Error):
            process.kill()
    with contextlib.suppress(Error):
        visitor.page.wait_for_event("close")  # after what the page had said until then


def decision(visitor):
    visitor.wait_for_decision()
    return visitor.step, visitor.hand


@contextlib.contextmanager
def in_tab(visitor, page):
    before, visitor.page = visitor.page, page
    yield
    visitor.page = before


def name_a_set(visitor, name):
    press(visitor, "Copy the built-in set")
    visitor.page.fill("dialog input", name)
    visitor.key("Enter")


def test_a_killed_browser_keeps_every_move_that_it_showed(visit, tmp_path):
    visitor = visit("desktop", profile=tmp_path)
    visitor.start("musha")
    visitor.wait_for_decision()
    visitor.move()
    own_table, own_decision = visitor.page.url, decision(visitor)
    visitor.page.evaluate("location.hash = '#/'")
    visitor.start("dk", "watch")
    visitor.hurry()
    watched, shown = visitor.page.url.split("#")[1], [0]

    def note(message):
        if message.text.startswith("shown "):
            shown.append(int(message.text.split()[1]))

    for more_moves in (3, 8):
        visitor.page.on("console", note)
        visitor.page.evaluate(_NOTE_STEPS)
        wanted = shown[-1] + more_moves
        while shown[-1] < wanted:
            visitor.page.wait_for_event("console")
        kill(visitor, tmp_path)

        visitor = visit("desktop", profile=tmp_path)
        visitor.page.evaluate(_NOTE_STEPS)
        visitor.page.evaluate("to => (location.hash = to)", watched)
        visitor.wait_for("[data-step]")
        assert visitor.page.evaluate("steps[0]") >= shown[-1] >= more_moves

    visitor.page.goto(own_table)
    visitor.wait_for(".table[data-game=musha]")
    assert decision(visitor) == own_decision


def test_the_tab_in_front_goes_on_even_if_the_other_is_frozen(visit):
    visitor = visit("desktop")
    first, second = visitor.page, visitor.page.context.new_page()
    visitor.start("dk")
    before = decision(visitor)
    lifecycle = first.context.new_cdp_session(first)
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})

    with in_tab(visitor, second):
        second.goto(first.url)
        assert decision(visitor) == before
        stored = set(second.evaluate(_WRITTEN))
        visitor.move()
        after = decision(visitor)
        rewritten = set(second.evaluate(_WRITTEN)) - stored
        assert 0 < len(rewritten) <= 2 * (after[0] - before[0]) + 1

    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})
    visitor.wait_for(".elsewhere")
    visitor.look("elsewhere")
    visitor.press(".elsewhere button")
    visitor.wait_for_step_after(before[0])
    assert decision(visitor) == after
    expect(second.locator(".elsewhere")).to_be_visible()

    first.close()
    expect(second.locator(".elsewhere")).to_have_count(0)
    with in_tab(visitor, second):
        assert decision(visitor) == after
        visitor.move()


def test_a_tab_that_is_behind_overwrites_nothing(visit):
    visitor = visit("desktop", at="#/sets/musha")
    first = visitor.page
    visitor.wait_for(".set-actions")
    second = first.context.new_page()
    second.add_init_script(_EVERY_TAB_GETS_THE_LOCK)
    with in_tab(visitor, second):
        second.goto(first.url)
        name_a_set(visitor, "Second")
        visitor.wait_for(".set-tools")

    name_a_set(visitor, "First")
    expect(first.locator("dialog")).to_contain_text("in use in another tab")
    visitor.key("Enter")
    visitor.wait_for(".set-tools")
    first.go_back()
    expect(first.locator(".set-link")).to_have_count(2)
    assert sorted(first.locator(".set-link h2").all_inner_texts()) == ["First", "Second"]


def test_a_full_quota_refuses_a_change_and_loses_nothing(visit, host, tmp_path):
    visitor = visit("desktop", profile=tmp_path)
    visitor.start("musha")
    table, before = visitor.page.url, decision(visitor)
    visitor.page.context.close()

    # Chromium goes by its last look at the quota for a while, so it is full before the first.
    visitor = visit("desktop", profile=tmp_path, at=f"{host.address}relays.json")
    page, browser = visitor.page, visitor.page.context.new_cdp_session(visitor.page)
    visitor.forgive("favicon")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    page.goto(table)
    assert decision(visitor) == before
    visitor.press(".playable")
    visitor.press(".actions .play")
    expect(page.locator(".notices")).to_contain_text("no more room")
    assert decision(visitor) == before
    page.evaluate("location.hash = '#/sets/musha'")
    name_a_set(visitor, "Shoebox")
    expect(page.locator("dialog")).to_contain_text("no more room")

    browser.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    visitor.key("Enter")
    visitor.wait_for(".set-tools")
    page.go_back()
    expect(page.locator(".set-link h2")).to_have_text(["Shoebox"])
    page.goto(table)
    assert decision(visitor) == before
    visitor.move()
    after = decision(visitor)
    page.reload()
    assert decision(visitor) == after
    visitor.errors[:] = [it for it in visitor.errors if "Quota" not in it and "404" not in it]


def test_a_photo_is_shown_after_a_restart(visit, tmp_path):
    visitor = visit("desktop", profile=tmp_path, at="#/sets/musha")
    page, file = visitor.page, io.BytesIO()
    Image.effect_noise((600, 400), 60).save(file, "PNG")
    name_a_set(visitor, "Shoebox")
    visitor.press(".set-cards li :is(a, button)")
    picked = {"name": "a.png", "mimeType": "image/png", "buffer": file.getvalue()}
    page.set_input_files(".card-preview input:not([capture])", picked)
    expect(page.locator(".card-preview img").first).to_have_js_property("naturalWidth", 600)
    press(visitor, "Save, close")
    visitor.wait_for(".set-tools")
    address = page.url
    page.context.close()

    visitor = visit("desktop", profile=tmp_path, at=address)
    expect(visitor.page.locator(".set-cards img").first).to_have_js_property("naturalWidth", 600)


def test_games_of_the_first_release_are_migrated_and_open(visit, host):
    visitor = visit("desktop", at="#/sets/dk")
    visitor.wait_for(".set-actions")
    database = (SAMPLES / "games-version-1.sqlite").read_bytes()
    sample = json.loads((SAMPLES / "games-version-1.json").read_bytes())["dk asked"]
    visitor.page.evaluate(_PUT_DATABASE, base64.b64encode(database).decode())
    visitor.page.reload()
    visitor.page.goto(f"{host.address}#/table/{sample['token']}")
    visitor.wait_for("[data-step]")
    assert visitor.step == sample["told"]["step"]
