"""Whole numbers as people and spreadsheets write them."""

import re
from typing import Final

from fudaba.core.text.folding import blur, excerpt, tidy
from fudaba.core.text.problems import bad_input

_WHOLE: Final = re.compile(r"([+-]?)\s*([0-9]{1,3}(?:[,' ][0-9]{3})+|[0-9]+)(?:[.,]0{1,2})?")
_DOTTED: Final = re.compile(r"[0-9]{1,3}\.[0-9]{3}")
_MONTH: Final = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE: Final = re.compile(
    r"[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}(?:[ t][0-9:]+)?|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2,4}"
    r"|(?:[0-9]{4}年)?[0-9]{1,2}月[0-9]{1,2}日"
    rf"|[0-9]{{1,2}}-{_MONTH}(?:-[0-9]{{2,4}})?|{_MONTH}-[0-9]{{2}}"
)
# The two ways to stop a spreadsheet from changing a number: '007 and ="007".
_GUARDED: Final = re.compile(r"""'(.+)|="(.+)\"""")
_RAISED: Final = re.compile("[²³¹⁰-⁹]")  # a footnote's mark, which tidying would make a digit
_LONGEST: Final = 24


def unguarded(typed: str) -> str:
    tidied = tidy(typed)
    match = _GUARDED.fullmatch(tidied)
    return match[1] or match[2] if match else tidied


def refuse_date(typed: str) -> None:
    if _DATE.fullmatch(blur(tidy(typed))):
        raise bad_input(
            "“{typed}” is a date: the spreadsheet probably changed what you typed. Format the "
            "column as text and type the value again",
            typed=typed,
        )


def read_whole(typed: str, low: int, high: int) -> int:
    """Read `1,200`, `００７` or `3.0`, or raise InputError."""
    refuse_date(typed)
    plain, shown = blur(unguarded(typed)), excerpt(typed)
    if _DOTTED.fullmatch(plain):
        raise bad_input(
            "“{shown}” could be thousands or a fraction. Write it without the dot", shown=shown
        )
    match = _WHOLE.fullmatch(plain)
    if match is None or _RAISED.search(typed):
        raise bad_input("“{shown}” is not a whole number", shown=shown)
    if len(plain) <= _LONGEST:
        value = int(match[1] + re.sub(r"[^0-9]", "", match[2]))
        if low <= value <= high:
            return value
    raise bad_input("“{shown}” is not between {low} and {high}", shown=shown, low=low, high=high)
