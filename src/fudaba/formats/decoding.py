"""A user's bytes as text."""

import logging
import re

from bs4 import UnicodeDammit

from fudaba.core.text.problems import bad_input

# Tried in this order, after a byte-order mark. Each is stricter than those that follow it.
_ENCODINGS = ["iso2022_jp", "utf-8", "euc_jp", "cp932", "cp1252"]
_MARKED = ["utf-16le", "utf-16be", "utf-32le", "utf-32be"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")

logging.getLogger("bs4.dammit").disabled = True  # it complains of an empty file


def decode(data: bytes) -> str:
    """Text in any encoding that Notepad or Excel saves, with plain line ends."""
    found = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text = found.unicode_markup or ""
    is_guess = found.original_encoding not in _ENCODINGS + _MARKED
    if text and (is_guess or found.contains_replacement_characters or _CONTROL.search(text)):
        raise bad_input("This is not a text file in a known encoding. Save it as UTF-8")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
