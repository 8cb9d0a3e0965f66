"""The lines of an owned list that may be cards that the collector lacks."""

import re
from collections.abc import Iterator

from fudaba.core.text.folding import excerpt, fold, tidy
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.formats.decklists.entries import EntryReader
from fudaba.formats.decklists.entry_forms import STORED, is_comment

_WANTED = re.compile(
    r"\W*(?:(?:欲しい|ほしい|未所持|未入手|持って(?:い)?ない|足りない|不足|募集|求)の?(?:かーど|りすと|もの)?"
    r"|want(?:ed|s)?|wishlist|missing|needed)[\W\d枚]*"
)

_UNDER_HEADING = tr(
    "This card is under “{heading}”, so it may not be one that you own. "
    "Remove the card or the heading"
)
_UNTICKED = tr("This card has an empty box. Remove the line, or the box if you own it")


def wanted_rows(entries: EntryReader, rows: dict[int, str]) -> Iterator[tuple[int, Problem]]:
    """Each such row, with why it is not counted. A saved line always counts."""
    lines = {row: tidy(line) for row, line in rows.items()}
    # With no ticked card, an empty box is only a bullet.
    has_ticks = any(it[0] in "■☑✓✔✅" and entries.peek(it[1:].strip()) for it in lines.values())
    heading = ""
    for row, line in lines.items():
        if is_comment(line):
            heading = line if _WANTED.fullmatch(fold(line)) else ""
        elif heading and not STORED.fullmatch(line):
            yield row, Problem(_UNDER_HEADING.fill(heading=excerpt(heading)))
        elif has_ticks and line[0] in "□☐":
            yield row, Problem(_UNTICKED)
