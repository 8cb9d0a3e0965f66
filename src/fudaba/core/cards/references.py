"""Card numbers and references: `7`, `C-12`, `7@闇`."""

import re
from typing import Final

from fudaba.core.text.folding import excerpt, tidy
from fudaba.core.text.numerals import refuse_date, unguarded
from fudaba.core.text.problems import bad_input

_LONGEST: Final = 24
_LABEL: Final = re.compile(r"^(?:no\s*[.:]?|#)\s*", re.IGNORECASE)
_DASH: Final = re.compile(r"\s*[-‐‑‒–—―−]\s*|(?<=[0-9A-Za-z])ー")
_SPREADSHEET_WHOLE: Final = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:[.,]0{1,2})?")
_LEADING_ZEROS: Final = re.compile(r"(?<![0-9])0+(?=[0-9])")
_NUMBER: Final = re.compile(r"\w[\w./-]*")
_DIGITS: Final = re.compile(r"[0-9]+")


def read_number(typed: str) -> str:
    """A card's number in its one clean form: `No.007` is `7`, and `C-012` is `C-12`."""
    refuse_date(typed)
    number = unguarded(excerpt(typed.strip()))  # cut short, since _DASH is slow on long text
    unlabelled = _LABEL.sub("", number)
    if unlabelled[:1].isdigit() or number[:3].lower() in ("no.", "no:") or number[:1] == "#":
        number = unlabelled
    whole = _SPREADSHEET_WHOLE.fullmatch(number)
    number = whole[1].replace(",", "") if whole else _DASH.sub("-", number)
    if len(number) > _LONGEST or not _NUMBER.fullmatch(number) or not _DIGITS.search(number):
        raise bad_input(
            "“{typed}” is not a card number. Write it like 12 or C-12", typed=excerpt(typed)
        )
    return _LEADING_ZEROS.sub("", number)


def serial_of(number: str) -> int:
    """The last run of digits, which is the serial number of rule D7."""
    return int(_DIGITS.findall(number)[-1])


def split_reference(typed: str) -> tuple[str, str]:
    """A reference's number and its sticker, which may be empty."""
    number, at, sticker = tidy(typed).partition("@")
    if at and not sticker.strip():
        raise bad_input("“{typed}” has no sticker after the @", typed=excerpt(typed))
    return read_number(number), sticker.strip()
