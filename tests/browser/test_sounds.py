"""The table's sounds, rendered to samples in place of a speaker."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_replay import open_file, reaches
from tests.formats.played import conceded

pytestmark = pytest.mark.slow

STEPS = 8

# The sounds of one step all start together, which is the loudest that they could be.
RECORD = """() => {
  navigator.audioSession = { type: "auto" };
  Object.assign(window, { second: 0, notes: 0 });
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 24000 * 24, 24000);
      window.recording = this;
    }
    get currentTime() { return second; }
    async resume() {}
  };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (at) { notes++; start.call(this, at); };
  }
}"""
PEAKS = """async () => {
  const samples = (await recording.startRendering()).getChannelData(0);
  const peak = (from, to) =>
    samples.subarray(from * 24000, to * 24000).reduce((most, it) => Math.max(most, it, -it), 0);
  return { all: peak(0, 24), end: peak(23, 24) };
}"""


def test_sounds_are_soft_and_stop_when_muted_or_hidden(visit, tmp_path):
    visitor, sample = visit("phone"), tmp_path / "game.json"
    page = visitor.page
    sample.write_text(conceded("musha", STEPS), "utf-8")
    page.evaluate(RECORD)

    def notes_in(steps):
        page.evaluate("notes = 0")
        for _ in range(steps):
            step = visitor.step
            page.evaluate("second++")
            page.keyboard.press("ArrowRight")
            reaches(visitor, step + 1)
            page.evaluate("new Promise((done) => setTimeout(done, 2400))")
        return page.evaluate("notes")

    page.evaluate("localStorage.removeItem('sound')")  # as for a new player
    open_file(visitor, sample)
    reaches(visitor, 0)
    visitor.set_tab("hidden")
    assert notes_in(3) == 0
    visitor.set_tab("visible")
    page.keyboard.press("Home")
    reaches(visitor, 0)
    assert notes_in(STEPS) >= STEPS
    peaks = page.evaluate(PEAKS)
    assert (0.03 < peaks["all"] < 0.9, peaks["end"]) == (True, 0)
    assert page.evaluate("navigator.audioSession.type") == "ambient"

    visitor.press("[name=mute]")
    page.keyboard.press("Home")
    reaches(visitor, 0)
    assert (notes_in(3), page.evaluate("localStorage.sound")) == (0, "off")
    page.reload()
    expect(page.locator("[name=mute]")).to_have_accessible_name("Turn sounds on")
