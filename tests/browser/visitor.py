"""Uses the page as a person would. FUDABA_SCREENSHOTS names a folder for pictures of it."""

import os
from pathlib import Path

SIZES = {"desktop": (1280, 760), "phone": (360, 640)}
SMALLEST_TARGET = 44

_LAYOUT_FAULTS = """(smallest) => {
  const faults = [];
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const element of document.querySelectorAll("a, button, input, select, textarea, summary")) {
    if (!element.checkVisibility()) continue;
    const name = element.getAttribute("aria-label") ?? element.textContent;
    const size = Math.min(element.offsetWidth, element.offsetHeight);
    if (size < smallest) faults.push(`small: ${name}`);
    const { left, right } = element.getBoundingClientRect();
    const still = element.getAnimations().length === 0;
    const scrolls = getComputedStyle(element.parentElement).overflowX === "auto";
    if (still && !scrolls && (left < 0 || right > width + 1)) faults.push(`cut off: ${name}`);
  }
  return faults;
}"""

# The page's pauses are for people's eyes, and were most of these tests' time. Its longer timers,
# which notice a dead connection, keep their length. The computer thinks least on "easy", and
# nobody listens.
_IN_A_HURRY = """
  const later = setTimeout;
  window.setTimeout = (act, ms, ...more) =>
    later(act, ms >= 200 && ms < 2500 ? ms / 25 : ms, ...more);
  try {
    for (const key of ["level", "first level"]) localStorage[key] ??= "easy";
    localStorage.sound ??= "off";
  } catch {}"""

# A scripted test makes every move itself, so that a deal cannot change what it finds.
_ASKED_EVERY_MOVE = """try { localStorage["only move"] ??= "asked" } catch {}"""

# A chat app's browser, on plain HTTP. Loopback counts as secure, so the rest is taken away by hand.
_IN_A_CHAT_APP = """
  delete Navigator.prototype.clipboard;
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  Object.defineProperty(window, "localStorage", { get() { throw new Error("no storage"); } });"""

# The page stops a click that comes too early at the window, so that the document never hears it.
_NOTES_IGNORED_CLICKS = """
  addEventListener("click", () => (window.clickWasIgnored = true), true);
  document.addEventListener("click", () => (window.clickWasIgnored = false), true);"""

# Playwright looks again only after up to half a second, which adds up over a game.
_APPEARS = """(selector) => new Promise((done, fail) => {
  const check = () => document.querySelector(selector) && (watcher.disconnect(), done());
  const watcher = new MutationObserver(check);
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
  setTimeout(() => fail(new Error(`no ${selector} in: ${document.body.innerText}`)), 120000);
  check();
})"""

# A headless browser shows every tab.
_SET_TAB = """(state) => {
  Object.defineProperty(document, "hidden", { value: state === "hidden", configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Visitor:
    """`lifelike` keeps the animations and pauses. Drawing those is most of a browser's work.

    With `automatic`, a move that is the only option plays itself, as it does for a new player.
    """

    def __init__(
        self, browser, address, size, locale, *, lifelike=False, automatic=False, chat_app=False
    ):
        width, height = SIZES[size]
        self.name = f"{size}-{locale[:2]}"
        self.by_touch = size == "phone"
        sharp = self.by_touch and "FUDABA_SCREENSHOTS" in os.environ
        context = browser.new_context(
            viewport={"width": width, "height": height},
            locale=locale,
            has_touch=self.by_touch,
            is_mobile=self.by_touch,
            device_scale_factor=2 if sharp else 1,
            reduced_motion="no-preference" if lifelike else "reduce",
        )
        context.add_init_script(_NOTES_IGNORED_CLICKS)
        if chat_app:
            context.add_init_script(_IN_A_CHAT_APP)
        if not automatic:
            context.add_init_script(_ASKED_EVERY_MOVE)
        if not lifelike:
            context.add_init_script(f"{{{_IN_A_HURRY}}}")
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(address)

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def forgive(self, words):
        """Drop the console's errors that the test brought about."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def wait_for(self, selector):
        self.page.evaluate(_APPEARS, selector)

    def press(self, selector):
        """It waits for a new screen to take input, and presses again if one came mid-press."""
        target = self.page.locator(selector).first
        for _ in range(3):
            target.tap() if self.by_touch else target.click()
            if not self.page.evaluate("window.clickWasIgnored"):
                return
        raise AssertionError(f"the page ignores {selector}")

    def key(self, name):
        """Once the screen takes input."""
        self.wait_for("html:not([data-input-paused=true], :has([data-input-paused=true]))")
        self.page.keyboard.press(name)

    def set_tab(self, state):
        """Either "hidden" or "visible"."""
        self.page.evaluate(_SET_TAB, state)

    def start(self, game, way="play"):
        """The two clicks that lead to a game."""
        if way == "together":
            self.press(f"a[href='#/play/{game}']")
        self.press(f"a[href='#/{way}/{game}']")
        self.press(".start button")
        self.wait_for(".table, .cover")

    def hurry(self):
        self.press(".bar button[aria-pressed=false]")

    @property
    def step(self):
        return int(self.page.get_attribute("[data-step]", "data-step"))

    @property
    def hand(self):
        """All the cards' words. Which of them show is settled only as the next frame is drawn."""
        return self.page.text_content(".hand")

    def wait_for_step_after(self, step):
        self.wait_for(f"[data-step]:not([data-step='{step}'])")

    def wait_for_decision(self):
        """False once the game is over."""
        self.wait_for(".deciding[data-input-paused=false], .ending")
        return self.page.locator(".ending").count() == 0

    def move(self):
        """Play a lit card if there is one, or else press the last plain button."""
        step = self.step
        if self.page.locator(".playable").count():
            self.press(".playable")
            self.press(".actions .play")
        else:
            self.press(".actions .plain >> nth=-1")
        self.wait_for_step_after(step)

    def choose(self, item):
        """From the table's menu."""
        self.press(".bar [name=menu]")
        self.press(f".menu [name={item}]")

    def look(self, what):
        """Check the layout, and take a picture if asked to."""
        if folder := os.environ.get("FUDABA_SCREENSHOTS"):
            self.page.screenshot(
                path=Path(folder) / f"{self.name}-{what}.png", animations="disabled"
            )
        assert self.page.evaluate(_LAYOUT_FAULTS, SMALLEST_TARGET) == [], what
