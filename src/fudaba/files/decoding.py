"""Finding out which encoding a user's text is in."""

import codecs
import re

from fudaba.core.problems import bad_input

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_KANA = re.compile("[ぁ-ヶ]")
# Western accents read as cp932 come out as lone characters inside or beside Latin words.
_NOT_A_STRAY = re.compile(r"[^\x00-\x7f]{2}|(?<![A-Za-z0-9])[^\x00-\x7f｡-ﾟ](?![A-Za-z0-9])")
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{3}")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    """Text in any encoding that Notepad or Excel saves, with plain line ends."""
    text = _decode(data)
    if text is None or _CONTROL.search(text):
        raise bad_input(
            "This is not a text file in a known encoding. Save it as UTF-8",
            "テキストファイルとして読めません。文字コードを UTF-8 にして保存してください",
        )
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _attempt(data, encoding)
    if b"\0" in data:  # UTF-16 without a mark: digits and line ends have one zero byte each
        little = data[1::2].count(0) >= data[::2].count(0)
        return _attempt(data, "utf-16-le" if little else "utf-16-be")
    if b"\x1b$B" in data:  # Japanese mail
        return _attempt(data, "iso2022_jp")
    if (text := _attempt(data, "utf-8")) is not None:
        return text
    if _KANA.search(data.decode("utf-8", "ignore")) and _mostly_utf8(data):
        return None  # damaged or mixed: any other reading would be nonsense
    japanese, unix = _attempt(data, "cp932"), _attempt(data, "euc_jp")
    if unix and _KANA.search(unix) and not _KANA.search(japanese or ""):
        return unix
    if japanese and (_KANA.search(japanese) or _NOT_A_STRAY.search(japanese)):
        return japanese
    if _NOT_WESTERN.search(data) or len(_KANA.findall(data.decode("cp932", "ignore"))) > 1:
        return japanese or unix
    return _attempt(data, "cp1252") or japanese


def _mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    return len(_KANA.findall(text)) > text.count("\ufffd")


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
