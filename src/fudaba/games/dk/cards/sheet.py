"""The columns of a card sheet, and which of them each type of card uses."""

from typing import Final

from fudaba.core.cards.checks import missing_values
from fudaba.core.cards.columns import (
    AmountColumn,
    Row,
    WordColumn,
    WordsColumn,
    text_in,
    with_shared_columns,
)
from fudaba.core.cards.phrase_columns import ConditionsColumn, PhrasesColumn
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.core.text.vocabulary import Vocabulary, Word
from fudaba.games.dk.cards.card import MARKS, TYPES
from fudaba.games.dk.cards.limits import faults
from fudaba.games.dk.cards.menus import MENUS
from fudaba.games.dk.cards.phrases import GRAMMAR, ITEMS

_LARGEST_VALUE: Final = 999
_GUARD_MARK: Final = Word("guard", "guard", "グチパ", "防御|ガード")
_EVERY_MARK: Final = Word("rock scissors paper", "all", "すべて", "any|全て|全部|グチパ")

COLUMNS: Final = with_shared_columns(
    [
        WordColumn(
            Word("type", "type", "種類", "card type|kind|タイプ|種別|カード種類"), Vocabulary(TYPES)
        ),
        AmountColumn(Word("power", "power", "パワー", "p"), _LARGEST_VALUE),
        AmountColumn(Word("hand", "hand", "ハンド", "h|手札"), _LARGEST_VALUE),
        AmountColumn(Word("speed", "speed", "スピード", "s"), _LARGEST_VALUE),
        WordColumn(
            Word("mark", "mark", "マーク", "属性|技属性|じゃんけん|ジャンケンマーク"),
            Vocabulary([*MARKS, _GUARD_MARK]),
            MARKS,
        ),
        AmountColumn(Word("damage", "damage", "ダメージ", "dmg"), _LARGEST_VALUE),
        WordsColumn(
            Word("blocks", "blocks", "防御対象", "防げる技"),
            Vocabulary([*MARKS, _EVERY_MARK]),
            MARKS,
        ),
        WordsColumn(Word("tags", "tags", "アイテム", "tag|item|items|タグ"), ITEMS),
        ConditionsColumn(
            Word("needs", "needs", "使用条件", "condition|conditions|条件"), GRAMMAR, faults, MENUS
        ),
        PhrasesColumn(Word("effect", "effect", "効果", "effects"), GRAMMAR, faults, MENUS),
    ]
)

_NEEDED: Final[dict[str, list[str]]] = {
    "": ["type"],
    "character": ["power", "hand", "speed"],
    "technique": ["mark", "damage"],
    "guard": [],
    "support": [],
}
_ONLY_FOR_SOME: Final = ["power", "hand", "speed", "mark", "damage", "blocks"]
_PLAYED: Final = ["technique", "guard", "support"]
_USED_BY: Final = {
    **{column: [kind] for kind, columns in _NEEDED.items() if kind for column in columns},
    "blocks": ["guard"],
    "needs": _PLAYED,
    "effect": ["character", *_PLAYED],
}
for _column in COLUMNS:
    if _column.name in _USED_BY:
        _column.used_when = ("type", _USED_BY[_column.name])
    if _column.name == "mark":  # a guard's mark is what it blocks
        _column.or_else = "blocks"

_UNUSED: Final = tr("This type of card does not use this value; it is kept but has no part in play")


def complete_row(row: Row) -> list[Problem]:
    # On the printed cards a guard is a technique marked グチパ.
    if row["mark"] == _GUARD_MARK.key and row["type"] in ("technique", "guard"):
        row["type"] = "guard"
        row["mark"] = ""
    return missing_values(row, COLUMNS, _NEEDED[text_in(row, "type")])


def row_warnings(row: Row) -> list[Problem]:
    return [
        Problem(_UNUSED, column=column)
        for column in _ONLY_FOR_SOME
        if row["type"] not in _USED_BY[column] and row[column]
    ]
