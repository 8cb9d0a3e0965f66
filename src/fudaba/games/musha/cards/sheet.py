"""The columns of a card sheet."""

from typing import Final

from fudaba.core.cards.checks import missing_values
from fudaba.core.cards.columns import (
    AmountColumn,
    NameColumn,
    Row,
    WordColumn,
    YesColumn,
    with_shared_columns,
)
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.text.problems import Problem
from fudaba.core.text.vocabulary import Word
from fudaba.games.musha.cards.limits import faults
from fudaba.games.musha.cards.menus import MENUS
from fudaba.games.musha.cards.phrases import ATTRIBUTES, GRAMMAR

_LARGEST_SOUL: Final = 99_999

COLUMNS: Final = with_shared_columns(
    [
        NameColumn(
            Word(
                "character", "character", "キャラクター名", "character name|キャラクター|キャラ名"
            ),
            seldom=True,
        ),
        WordColumn(Word("attribute", "attribute", "属性"), ATTRIBUTES),
        AmountColumn(Word("soul", "soul", "武者魂", "warrior soul|魂"), _LARGEST_SOUL),
        YesColumn(Word("prism", "prism", "プリズム", "foil|キラ")),
        NameColumn(Word("unit", "unit", "部隊名", "unit name|部隊")),
        NameColumn(Word("unit_en", "English unit", "英語の部隊名"), seldom=True),
        PhrasesColumn(
            Word("battle_effect", "battle effect", "合戦効果", "合戦"), GRAMMAR, faults, MENUS
        ),
        PhrasesColumn(
            Word("special_effect", "special effect", "必殺効果", "special|必殺"),
            GRAMMAR,
            faults,
            MENUS,
        ),
    ]
)


def complete_row(row: Row) -> list[Problem]:
    return missing_values(row, COLUMNS, ["attribute", "soul"])
