"""A whole game with a reload, in the engines of Safari and of Firefox."""

import pytest

from tests.site.other_browsers import firefox, webkit

pytestmark = pytest.mark.slow

# It runs first in the page: it notes errors, and shortens the pauses that are for people's eyes.
PLAYER = b"""
window.errors = [];
addEventListener("error", (it) => errors.push(it.message));
addEventListener("unhandledrejection", (it) => errors.push(String(it.reason)));
const later = setTimeout;
window.setTimeout = (act, ms, ...more) => later(act, ms >= 200 && ms < 2500 ? 8 : ms, ...more);
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  return Object.assign(animate.apply(this, how), { playbackRate: 100 });
};

const one = (selector) => document.querySelector(selector);
const step = () => Number(one("[data-step]").dataset.step);
async function until(wanted) {
  for (const began = Date.now(); !wanted(); await new Promise((done) => later(done, 20)))
    if (Date.now() - began > 100000 || errors.length || one(".engine-bar.failed"))
      throw new Error(`stuck at: ${document.body.innerText} ${errors}`);
}
window.decision = async () => {
  await until(() => one(".deciding[data-input-paused=false], .ending"));
  const shown = [...document.querySelectorAll(".playable, .actions button")];
  return one(".ending") ? null : { step: step(), choices: shown.map((it) => it.textContent) };
};
window.move = async () => {
  const before = step();
  const plain = [...document.querySelectorAll(".actions .plain")].pop();
  await until(() => {
    if (step() !== before) return true;
    (one(".actions .play") ?? one(".playable") ?? plain)?.click();
  });
  return decision();
};"""


@pytest.mark.parametrize(("start", "game"), [(webkit, "dk"), (firefox, "musha")])
def test_a_whole_game_with_a_reload(host, tmp_path, start, game):
    page = host.content("index.html").replace(
        b"<script", b"<script src=player.js></script><script", 1
    )
    host.replaced |= {"index.html": page, "player.js": PLAYER, "sw.js": b""}
    with start(tmp_path) as browser:
        browser.open(f"{host.address}?play={game}")
        browser.evaluate("decision()")
        for _ in range(4):
            decision = browser.evaluate("move()")
        assert decision["step"] >= 4
        assert browser.evaluate("errors") == []

        browser.reload()
        assert browser.evaluate("decision()") == decision
        while decision:
            decision = browser.evaluate("move()")
        assert browser.evaluate("document.querySelector('.ending').textContent")
        assert browser.evaluate("errors") == []
