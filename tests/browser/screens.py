"""The screens that a table must fit, with the notches and home bars of real phones."""

import os
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from tests.browser.visitor import SMALLEST_TARGET

_FAULTS = (Path(__file__).parent / "table_faults.js").read_text("utf-8")


class Screen(NamedTuple):
    width: int
    height: int
    top: int = 0
    sides: int = 0
    bottom: int = 0


SMALL = Screen(360, 640)
LOW = Screen(844, 340, sides=47, bottom=21)  # on its side, under Safari's bar
SCREENS = [
    SMALL,
    LOW,
    Screen(390, 844, top=47, bottom=34),  # installed
    Screen(844, 390, sides=47, bottom=21),
    Screen(390, 664),  # between Safari's bars
    Screen(1280, 800),
    Screen(640, 360),
]


class Screens:
    """Shows one visitor's table on any screen."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._screen = None

    def use(self, screen):
        if screen != self._screen:
            width, height, top, sides, bottom = self._screen = screen
            insets = {"top": top, "left": sides, "right": sides, "bottom": bottom}
            self._devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            self.page.set_viewport_size({"width": width, "height": height})

    def faults(self, screen):
        self.use(screen)
        width, height, top, sides, bottom = screen
        safe = {"left": sides, "top": top, "right": width - sides, "bottom": height - bottom}
        return self.page.evaluate(_FAULTS, [safe, SMALLEST_TARGET])

    def check(self, what, screens=SCREENS):
        for screen in screens:
            faults = self.faults(screen)
            name = f"{self.visitor.name}-{what}-{screen.width}x{screen.height}"
            if folder := os.environ.get("FUDABA_SCREENSHOTS"):
                self.page.screenshot(path=Path(folder) / f"{name}.png")
            assert faults == [], name

    def play(self, what, screens=SCREENS, most=None):
        """Each decision is checked on the next screen, before and after a card is picked."""
        visitor = self.visitor
        for screen in islice(cycle(screens), most):
            if not visitor.wait_for_decision():
                return
            step = visitor.step
            self.check(f"{what}-{step:03}", [screen])
            if self.page.locator(".playable").count():
                visitor.press(".playable >> nth=-1")
                self.check(f"{what}-{step:03}-picked", [screen])
                visitor.press(".actions .play")
            else:
                visitor.press(".actions .plain >> nth=-1")
            visitor.wait_for_step_after(step)
