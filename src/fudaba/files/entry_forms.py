"""The ways that people write a count, a name and a sticker on one line, whatever the cards."""

import re
from collections.abc import Iterator

REMARK = re.compile(r"\s(?:#(?![0-9])|//).*|※.*")
_BULLET = re.compile(r"(?:[-–—*+•・·●○◯〇◎■□◆◇▪▶▷★☆>|]|\(?[0-9]{1,2}[.)](?![0-9]))\s*")
_STICKER = re.compile(r"\s*\(?@\s*([^\W\d]+?)(?=x[0-9]|[\W\d]|$)\)?", re.IGNORECASE)
_COUNT_FIRST = re.compile(
    r"(?:[x×*]\s*)?([0-9]+)(?:\s*(?:x\s|[×✕✖*,;:|枚]|-\s)|\s)\s*(.+)", re.IGNORECASE
)
_COUNT_LAST = [
    re.compile(r"(.+?)\s*[x×✕✖*]\s*([0-9]+)\s*枚?", re.IGNORECASE),
    re.compile(r"(.+?)\s*\(\s*[x×]?([0-9]+)\s*枚?\)", re.IGNORECASE),
    re.compile(r"(.+?)(?:[\s,;:=|]|[.・]{2,3}|\s-\s)[\s.・]?\s?([0-9]+)\s*[枚x×]?", re.IGNORECASE),
    re.compile(r"(.+?)([0-9]+)\s*枚"),
]
_COUNT_TOUCHING = re.compile(r"([0-9]+)x?(\D.*)", re.IGNORECASE)
_LOOSE = re.compile(r"(?:シール|stickers?)?\s*@\s*([^\W\d]+)", re.IGNORECASE)


def loose_stickers(line: str) -> tuple[str, str] | None:
    """The count and the sticker of a line that names no card, such as `2 @闇`."""
    for count, name, _ in readings_of(line):
        if match := _LOOSE.fullmatch(name):
            return count, match[1]
    return None


def readings_of(line: str) -> Iterator[tuple[str, str, str]]:
    """Ways to take a line as count, name and sticker. The most literal come first."""
    bullet = _BULLET.match(line)
    plain = REMARK.sub("", line[bullet.end() :] if bullet else line).strip(" ,;、。|")
    for text in dict.fromkeys([line, plain]):
        yield from ((count, name, "") for count, name in _counts(text))
    stickers = _STICKER.findall(plain)
    if stickers:
        unstuck = _STICKER.sub(" ", plain).strip()
        yield from ((count, name, "@".join(stickers)) for count, name in _counts(unstuck))


def _counts(text: str) -> Iterator[tuple[str, str]]:
    yield "1", text
    for pattern in _COUNT_LAST:
        if match := pattern.fullmatch(text):
            yield match[2], match[1].strip(" ,;:=|")
    for pattern in (_COUNT_FIRST, _COUNT_TOUCHING):
        if match := pattern.fullmatch(text):
            yield match[1], match[2].strip()
