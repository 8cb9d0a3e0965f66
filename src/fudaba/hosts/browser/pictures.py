"""The pictures port on the site, where the page's canvas does all that needs pixels."""

import functools
import importlib

from fudaba.core.text.problems import bad_input
from fudaba.formats.jpeg import size_of, without_notes
from fudaba.formats.pdf.drawing import Printout
from fudaba.storage.sets.pictures import KEPT_SIDE

_MEASURED_AT = 100  # pixels: at small sizes, a browser rounds each letter's width


class DeviceFont:
    """The device's own Japanese font, so that printing needs no download."""

    name = '"Hiragino Sans", "BIZ UDPGothic", Meiryo, "Noto Sans CJK JP", sans-serif'

    def __init__(self) -> None:
        self._pen = importlib.import_module("js").OffscreenCanvas.new(1, 1).getContext("2d")
        self._pen.font = f"{_MEASURED_AT}px {self.name}"
        self._measure = functools.cache(lambda text: self._pen.measureText(text).width)

    def has(self, letter: str) -> bool:
        """A browser borrows a missing letter from another font."""
        return True

    def ems(self, text: str) -> float:
        return float(self._measure(text)) / _MEASURED_AT


class BrowserPictures:
    def photo(self, picture: bytes) -> bytes:
        """The page has made it a small upright JPEG, in which a browser may leave notes."""
        plain = without_notes(picture)
        if max(size_of(plain)) > KEPT_SIDE:
            raise bad_input("A card's photo may be at most {side} pixels a side", side=KEPT_SIDE)
        return plain

    def font(self) -> DeviceFont:
        return DeviceFont()

    def pdf(self, printout: Printout) -> Printout:
        return printout
