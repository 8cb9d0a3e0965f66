"""The columns of a card sheet, and how each reads a cell into its one clean form."""

import re
from typing import Final

from fudaba.core.grammar import Grammar, write_conditions, write_effects
from fudaba.core.numerals import read_whole
from fudaba.core.problems import InputError, bad_input
from fudaba.core.references import read_number
from fudaba.core.text import excerpt, fold, tidy
from fudaba.core.vocabulary import Vocabulary, Word

Cell = str | int | None
Row = dict[str, Cell]

LONGEST_NAME: Final = 100
LONGEST_CELL: Final = 2000

_NOTHING: Final = {
    fold(word) for word in ["", "-", "--", "ー", "×", "なし", "無し", "無", "none", "n/a"]
}
_YES_OR_NO: Final = Vocabulary(
    [
        Word("yes", "yes", "○", "y|true|1|o|◎|●|✓|✔|☑|はい|あり|有|有り|プリズム|キラ|prism"),
        Word("", "no", "いいえ", "n|false|0|x|☐|ノーマル"),
    ]
)
_BETWEEN_WORDS: Final = re.compile(r"[\s,;、・/|]+")


class Column:
    """A column of free text. `header` gives its English name and the ways to write it."""

    def __init__(self, header: Word) -> None:
        self.name = header.key
        self.header = header

    def read(self, typed: str) -> Cell:
        """The clean value of a cell. Raises InputError."""
        if len(typed) > LONGEST_CELL:
            raise _too_long(LONGEST_CELL)
        return self.blank() if self.is_blank(typed) else self.read_filled(typed.strip())

    def is_blank(self, typed: str) -> bool:
        return fold(typed) in _NOTHING

    def blank(self) -> Cell:
        return ""

    def read_filled(self, typed: str) -> Cell:
        return typed.replace("\r\n", "\n").replace("\r", "\n")


class NameColumn(Column):
    """One line that keeps its spelling."""

    def read_filled(self, typed: str) -> Cell:
        if len(typed) > LONGEST_NAME:
            raise _too_long(LONGEST_NAME)
        return re.sub(r"\s*[\r\n\t]\s*", " ", typed)


class CardNumberColumn(Column):
    def read_filled(self, typed: str) -> Cell:
        return read_number(typed)


class AmountColumn(Column):
    def __init__(self, header: Word, highest: int) -> None:
        super().__init__(header)
        self.highest = highest

    def blank(self) -> Cell:
        return None

    def read_filled(self, typed: str) -> Cell:
        return read_whole(typed, 0, self.highest)


class WordColumn(Column):
    def __init__(self, header: Word, words: Vocabulary) -> None:
        super().__init__(header)
        self.words = words

    def is_blank(self, typed: str) -> bool:
        # 無 is a likely attribute, so an open list does not take it for "nothing".
        return super().is_blank(typed) and not (self.words.is_open and fold(typed) == "無")

    def read_filled(self, typed: str) -> Cell:
        return _find(typed, self.words)


class WordsColumn(Column):
    """Several words, kept separated by spaces."""

    def __init__(self, header: Word, words: Vocabulary) -> None:
        super().__init__(header)
        self.words = words

    def read_filled(self, typed: str) -> Cell:
        found = [_find(word, self.words) for word in _BETWEEN_WORDS.split(tidy(typed)) if word]
        return " ".join(dict.fromkeys(" ".join(found).split()))


class YesColumn(Column):
    def read_filled(self, typed: str) -> Cell:
        return _find(typed, _YES_OR_NO)


class ConditionsColumn(Column):
    def __init__(self, header: Word, grammar: Grammar) -> None:
        super().__init__(header)
        self.grammar = grammar

    def read_filled(self, typed: str) -> Cell:
        return write_conditions(self.grammar.read_conditions(typed)).en


class EffectsColumn(Column):
    def __init__(self, header: Word, grammar: Grammar) -> None:
        super().__init__(header)
        self.grammar = grammar

    def read_filled(self, typed: str) -> Cell:
        return write_effects(self.grammar.read_effects(typed)).en


def _find(typed: str, words: Vocabulary) -> str:
    if len(typed) > LONGEST_NAME:
        raise _too_long(LONGEST_NAME)
    key = words.find(typed)
    if key is None:
        known = words.listing()
        raise bad_input(
            f"“{excerpt(typed)}” is not one of: {known.en}",
            f"「{excerpt(typed)}」は使えません。使える値: {known.ja}",
        )
    return key


def _too_long(limit: int) -> InputError:
    return bad_input(f"This is longer than {limit} characters", f"{limit}文字を超えています")


def with_shared_columns(own: list[Column]) -> list[Column]:
    """A game's own columns, between those that every sheet has."""
    return [
        CardNumberColumn(
            Word(
                "number",
                "number",
                "番号",
                "no|#|card no|card number|カード番号|カードno|ナンバー|通し番号",
            )
        ),
        NameColumn(Word("name", "name", "名前", "card name|カード名|名称|カード名称")),
        NameColumn(Word("name_en", "English name", "英語名", "english|英名")),
        *own,
        Column(Word("text", "text", "テキスト", "card text|カードテキスト|本文")),
        Column(Word("image", "image", "画像", "picture|photo|写真")),
        YesColumn(Word("invented", "invented", "創作", "stand-in")),
    ]


def text_in(row: Row, column: str) -> str:
    value = row.get(column)
    return "" if value is None else str(value)


def amount_in(row: Row, column: str) -> int:
    value = row.get(column)
    return value if isinstance(value, int) else 0
