"""The ways that people write a count, a name and a sticker on one line, whatever the cards."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fudaba.core.text.folding import tidy

LONGEST_LINE = 300
STORED = re.compile(r"([0-9]{1,3}) No\.([^\s@]+)(@\S+)?(?: #(?: .*)?)?")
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
    re.compile(r"(.+?[》」』】〉>\]”\"])([0-9]+)"),
    re.compile(r"(.+?)\s*[\[【]\s*[x×]?([0-9]+)\s*枚?[\]】]", re.IGNORECASE),
]
_COUNT_IN_BRACKETS = re.compile(
    r"[(\[【]\s*(?:[x×]\s*(?=[0-9])|(?=[0-9]+\s*[枚x×]))([0-9]+)\s*[枚x×]?[)\]】]\s*(.+)",
    re.IGNORECASE,
)
_COUNT_TOUCHING = re.compile(r"([0-9]+)x?(\D.*)", re.IGNORECASE)
_COUNT_BEFORE_X = re.compile(r"([0-9]+)(x\D.*)", re.IGNORECASE)
# (BS), (BS) 12, [BS:12] and BS-012. Not a count such as (X2), a sideboard or a word such as (DARK).
_SET_CODE = re.compile(
    r"[(\[【<{](?!(?i:x[0-9]|[0-9]+x|sb|side|no[0-9]*)[)\]】])"
    r"(?:[0-9]?[A-Z]{1,3}[0-9]{0,2}[A-Z]?(?<![A-Z]{4})|第?[0-9]+弾|(?i:vol)\.?\s?[0-9]+"
    r"|[0-9]?[A-Za-z](?:[A-Za-z0-9]{1,4}(?=[-:#]\s?[0-9])|[A-Za-z0-9 ]{1,20}(?=[)\]]\s#?[0-9])))"
    r"(?:[-:# ]?\s?(?P<inside>[0-9]+))?[)\]】>}]"
    r"(?:\s*#?(?P<after>[0-9]+)(?:/[0-9]+|[a-w])?(?=\s+[^\s枚]|$))?(?:\s\*[A-Z]\*)?"
    r"|(?<![\w.-])(?:[A-Z]{1,4}[0-9]{0,2}-|[A-Z]{2,4}(?=[0-9]{3}| [0-9]+$) ?|#)"
    r"(?P<bare>[0-9]{1,4})(?![\w-])"
)
_LOOSE = re.compile(r"(?:シール|stickers?)?\s*@\s*([^\W\d]+)", re.IGNORECASE)


class Coded(NamedTuple):
    """A line without its set code. `serial` came with the code, and `is_last` if after it."""

    line: str
    serial: int | None
    is_last: bool
    is_bare: bool


def is_comment(line: str) -> bool:
    return tidy(line).startswith(("#", "//"))


def without_set_code(line: str) -> Coded | None:
    match = _SET_CODE.search(line)
    if match is None:
        return None
    serial, rest = match["inside"] or match["after"] or match["bare"], line[match.end() :]
    if match["inside"] and match["after"]:
        rest = f"{match['after']} {rest}"  # a count, since the code has its number
    is_last = " " in match[0] if match["bare"] else bool(match["after"] and not match["inside"])
    plain = " ".join(f"{line[: match.start()]} {rest}".split())
    return Coded(plain, int(serial) if serial else None, is_last, bool(match["bare"]))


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
    for pattern in (_COUNT_FIRST, _COUNT_IN_BRACKETS, _COUNT_TOUCHING, _COUNT_BEFORE_X):
        if match := pattern.fullmatch(text):
            yield match[1], match[2].strip()
