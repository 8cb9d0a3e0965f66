"""The card numbers in the text of a list, which is kept as it was typed."""

import re
from functools import lru_cache

from fudaba.core.problems import InputError
from fudaba.core.references import read_number
from fudaba.core.text import fold
from fudaba.files.entry_forms import REMARK

_NUMBER_OR_NOTE = re.compile(
    rf"^[ \t]*(?:#|//).*|{REMARK.pattern}|(?<![a-z])no\. ?(\w[\w./-]*)",
    re.IGNORECASE | re.MULTILINE,
)


@lru_cache(64)  # the editor asks after each key that is pressed
def numbers_in(text: str) -> frozenset[str]:
    """The card numbers in a list, folded, whether or not the set still has them."""
    return frozenset(map(_number_key, _NUMBER_OR_NOTE.findall(text))) - {""}


def renumbered(text: str, old: str, new: str) -> str:
    """A list with one card's number changed, and all else as it was typed."""

    def change(found: re.Match[str]) -> str:
        is_old = found[1] and _number_key(found[1]) == fold(old)
        return found[0].removesuffix(found[1]) + new if is_old else found[0]

    return _NUMBER_OR_NOTE.sub(change, text)


def _number_key(typed: str) -> str:
    try:
        return fold(read_number(typed))
    except InputError:
        return ""
