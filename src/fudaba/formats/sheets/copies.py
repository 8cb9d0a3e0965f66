"""A column that counts copies, in a card sheet or in a list kept as a table."""

import re

from fudaba.core.cards.columns import means_nothing
from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.numerals import read_whole

MOST_COPIES = 999

_HEADING = re.compile(
    r"(?:(?:所持|所有|保有|持っている|持ってる|手持ち|在庫|投入|採用)の?(?:枚?数|数量)?|枚数?|個?数|数量"
    r"|(?:(?:no\.?|number|#)of)?(?:copies|count|quantity|qty|amount)(?:owned)?"
    r"|owned(?:copies|count)?|have)(?:\(.*\))?[.:*]?"
)
_COUNT = re.compile(r"[x×]?\s*(.+?)\s*(?:枚|[x×]|cop(?:y|ies))?", re.IGNORECASE)


def counts_copies(heading: str) -> bool:
    return bool(_HEADING.fullmatch(fold(heading[:100])))


def read_copies(cell: str) -> int:
    """Raises InputError."""
    if means_nothing(cell):
        return 0
    match = _COUNT.fullmatch(tidy(cell[:100]))
    return read_whole(match[1] if match else cell, 0, MOST_COPIES)
