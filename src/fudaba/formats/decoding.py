"""A user's bytes as text."""

import contextlib
import logging
import re

from fudaba.core.text.problems import bad_input

# Tried in this order, after a byte-order mark. Each is stricter than those that follow it.
_ENCODINGS = ["iso2022_jp", "utf-8", "euc_jp", "cp932", "cp1252"]
_MARKED = ["utf-16le", "utf-16be", "utf-32le", "utf-32be"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")

logging.getLogger("bs4.dammit").disabled = True  # it complains of an empty file


def decode(data: bytes) -> str:
    """Text in any encoding that Notepad or Excel saves, with plain line ends."""
    text, is_sure = _read(data)
    if text and (not is_sure or _CONTROL.search(text)):
        raise bad_input("This is not a text file in a known encoding. Save it as UTF-8")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _read(data: bytes) -> tuple[str, bool]:
    if b"\x1b" not in data:  # without an escape, ISO-2022-JP is ASCII
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode(), True
    from bs4 import UnicodeDammit  # noqa: PLC0415 - slow to import, and our own files are UTF-8

    found = UnicodeDammit(data, user_encodings=_ENCODINGS)
    is_known = found.original_encoding in _ENCODINGS + _MARKED
    return found.unicode_markup or "", is_known and not found.contains_replacement_characters
