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
    if (still && (left < 0 || right > width + 1)) faults.push(`cut off: ${name}`);
  }
  return faults;
}"""


class Visitor:
    def __init__(self, browser, address, size, locale):
        width, height = SIZES[size]
        self.name = f"{size}-{locale[:2]}"
        self.by_touch = size == "phone"
        context = browser.new_context(
            viewport={"width": width, "height": height},
            locale=locale,
            has_touch=self.by_touch,
            is_mobile=self.by_touch,
            device_scale_factor=2 if self.by_touch else 1,
        )
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(address)

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def press(self, selector):
        target = self.page.locator(selector).first
        target.tap() if self.by_touch else target.click()

    def start(self, game, way="play"):
        """The two clicks that lead to a game."""
        self.press(f"a[href='#/{way}/{game}']")
        self.press(".start button")
        self.page.wait_for_selector(".table")

    def hurry(self):
        self.press(".bar button[aria-pressed=false]")

    @property
    def step(self):
        return int(self.page.get_attribute(".table", "data-step"))

    def wait_for_step_after(self, step):
        self.page.wait_for_selector(f".table:not([data-step='{step}'])")

    def wait_for_decision(self):
        """False once the game is over."""
        self.page.wait_for_selector(".deciding[data-resting=false], .ending")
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

    def look(self, what):
        """Check the layout, and take a picture if asked to."""
        if folder := os.environ.get("FUDABA_SCREENSHOTS"):
            self.page.screenshot(
                path=Path(folder) / f"{self.name}-{what}.png", animations="disabled"
            )
        assert self.page.evaluate(_LAYOUT_FAULTS, SMALLEST_TARGET) == [], what
