"""A column that counts copies, in a card sheet or in a list kept as a table."""

import re
from collections.abc import Iterable

from fudaba.core.cards.columns import means_nothing
from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.numerals import read_whole

MOST_COPIES = 999

_HEADING = re.compile(
    r"(?:(?:所持|所有|保有|持っている|持ってる|手持ち|在庫|投入|採用)の?(?:枚?数|数量)?|枚数?|個?数|数量"
    r"|(?:(?:no\.?|number|#)of)?(?:copies|count|quantity|qty|amount)(?:owned)?"
    r"|owned(?:copies|count)?|have)(?:\(.*\))?[.:*]?"
)
_OWNED = re.compile("所持|所有|保有|持って|手持ち|在庫|owned|have")
_IN_DECK = re.compile("投入|採用")
_COUNT = re.compile(r"[x×]?\s*(.+?)\s*(?:枚|[x×]|cop(?:y|ies))?", re.IGNORECASE)


def copies_heading(headings: Iterable[str], *, owned: bool) -> str:
    """The one that counts copies, or "". Of 枚数 and 所持枚数, `owned` says which is wanted."""
    found = {it: key for it in headings if _HEADING.fullmatch(key := fold(it[:100]))}
    wanted, other = (_OWNED, _IN_DECK) if owned else (_IN_DECK, _OWNED)
    ranks = {it: bool(wanted.search(key)) - bool(other.search(key)) for it, key in found.items()}
    return max(ranks, key=ranks.__getitem__, default="")


def read_copies(cell: str) -> int:
    """Raises InputError."""
    if means_nothing(cell):
        return 0
    match = _COUNT.fullmatch(tidy(cell[:100]))
    return read_whole(match[1] if match else cell, 0, MOST_COPIES)
