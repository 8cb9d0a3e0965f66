"""The columns of a card sheet, and how each reads a cell into its one clean form."""

import re
from typing import Final

from fudaba.core.cards.references import read_number
from fudaba.core.text.folding import excerpt, fold, tidy
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.core.text.vocabulary import Vocabulary, Word

Cell = str | int | None
Row = dict[str, Cell]

LONGEST_NAME: Final = 100
LONGEST_CELL: Final = 2000
UNCALCULATED: Final = "#UNCALCULATED"  # stands for a formula that was saved without its result

_NOTHING: Final = {
    fold(word) for word in ["", "-", "--", "ー", "×", "なし", "無し", "無", "none", "n/a"]
}
_YES_OR_NO: Final = Vocabulary(
    [
        Word("yes", "yes", "○", "y|true|1|o|◎|●|✓|✔|☑|はい|あり|有|有り|プリズム|キラ|prism"),
        Word("", "no", "×", "n|false|0|x|☐|いいえ|ノーマル"),
    ]
)
_BETWEEN_WORDS: Final = re.compile(r"[\s,;、・/|]+")
_SPREADSHEET_ERROR: Final = re.compile(
    r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|スピル)!)|#{4,}|Err:[0-9]{3}"
)
_LOST_CHARACTERS: Final = re.compile("\ufffd|[?]{2}|[?][一-龠]")
_NOT_TEXT: Final = re.compile("[\x00-\x08\x0e-\x19\ud800-\udfff]")
_OUTSIDE: Final = re.compile(r"^[/\\]|:|(?:^|[/\\])\.\.[/\\]")

_ELSEWHERE = tr(
    "A URL or a file outside the sheet's folder is never opened. Put the picture beside the sheet"
)
_LOST = tr("Some characters seem to have been lost in saving. Save the sheet as .xlsx or CSV UTF-8")
_NEW_WORD = tr("“{typed}” was read as a word of your own. Did you mean “{known}”?")
_OWN_WORD = tr(
    "“{typed}” is none of {known}, so it was read as a word of your own. Check its spelling"
)


class Column:
    """A column of free text. `header` gives its English name and the ways to write it.

    The rest is for editors: `kind` of input, the `choices` to offer, whether other words are
    allowed, whether it is `seldom` filled in, and `used_when`: another column, and those of its
    values that give this one a use. `or_else` names the column that a sheet means by a value
    here, on a card that has a use for that one.
    """

    kind = "text"

    def __init__(self, header: Word, *, seldom: bool = False) -> None:
        self.name = header.key
        self.header = header
        self.seldom = seldom
        self.choices: list[Word] = []
        self.is_open = False
        self.used_when: tuple[str, list[str]] | None = None
        self.or_else = ""

    def read(self, typed: str) -> Cell:
        """The clean value of a cell. Raises InputError."""
        refuse_error(storable(typed).strip())
        return self.blank() if self.is_blank(typed) else self.read_filled(typed.strip())

    def typed(self, value: str) -> Text:
        """A clean value in each language's own words."""
        labels = {word.key: word.label for word in self.choices}
        return join([labels.get(key) or same(key) for key in value.split(" ")], " ", " ")

    def doubts(self, value: str) -> list[Text]:
        """What in a clean value looks like a slip."""
        return []

    def is_blank(self, typed: str) -> bool:
        return means_nothing(typed)

    def blank(self) -> Cell:
        return ""

    def read_filled(self, typed: str) -> Cell:
        return typed.replace("\r\n", "\n").replace("\r", "\n")


class NameColumn(Column):
    """One line that keeps its spelling."""

    kind = "line"

    def read_filled(self, typed: str) -> Cell:
        if len(typed) > LONGEST_NAME:
            raise _too_long(LONGEST_NAME)
        return re.sub(r"\s*[\r\n\t\xa0]\s*", " ", typed)

    def doubts(self, value: str) -> list[Text]:
        return [_LOST] if _LOST_CHARACTERS.search(value) else []


class CardNameColumn(NameColumn):
    def is_blank(self, typed: str) -> bool:
        return not fold(typed).strip("-ー")  # a card may well be called 無 or None


class PictureColumn(Column):
    kind = "picture"

    def doubts(self, value: str) -> list[Text]:
        return [_ELSEWHERE] if _OUTSIDE.search(value) else []


class CardNumberColumn(Column):
    kind = "number"

    def read_filled(self, typed: str) -> Cell:
        return read_number(typed)


class AmountColumn(Column):
    kind = "amount"

    def __init__(self, header: Word, highest: int) -> None:
        super().__init__(header)
        self.highest = highest

    def blank(self) -> Cell:
        return None

    def read_filled(self, typed: str) -> Cell:
        try:
            return read_whole(typed, 0, self.highest)
        except InputError as error:
            cause = error.problems[0].text
            if ". " in cause.en:  # it comes with advice of its own
                raise
            raise bad_input(
                "{cause}. Type digits alone, such as 3, or leave it empty", cause=cause
            ) from None


class _VocabularyColumn(Column):
    """It offers all of its words, unless `choices` are given."""

    def __init__(self, header: Word, words: Vocabulary, choices: list[Word] | None = None) -> None:
        super().__init__(header)
        self.words = words
        self.choices = choices or words.words
        self.is_open = words.is_open


class WordColumn(_VocabularyColumn):
    kind = "word"

    def is_blank(self, typed: str) -> bool:
        # 無 is a likely attribute, so an open list does not take it for "nothing".
        return super().is_blank(typed) and not (self.words.is_open and fold(typed) == "無")

    def read_filled(self, typed: str) -> Cell:
        return _find(typed, self.words)

    def doubts(self, value: str) -> list[Text]:
        if self.words.knows(value):
            return []
        own = _OWN_WORD.fill(typed=value, known=self.words.listing())
        return slips([value], self.words) or [own]


class WordsColumn(_VocabularyColumn):
    """Several words, kept separated by spaces."""

    kind = "words"

    def read_filled(self, typed: str) -> Cell:
        found = [_find(word, self.words) for word in _BETWEEN_WORDS.split(tidy(typed)) if word]
        return " ".join(dict.fromkeys(" ".join(found).split()))

    def doubts(self, value: str) -> list[Text]:
        return slips(value.split(), self.words)


class YesColumn(Column):
    kind = "yes"

    def __init__(self, header: Word, *, seldom: bool = False) -> None:
        super().__init__(header, seldom=seldom)
        self.choices = _YES_OR_NO.words[:1]

    def read_filled(self, typed: str) -> Cell:
        return _find(typed, _YES_OR_NO)


def means_nothing(typed: str) -> bool:
    return fold(typed) in _NOTHING


def storable(typed: str) -> str:
    """Raises InputError for a cell that a sheet could not hold."""
    if len(typed) > LONGEST_CELL:
        raise _too_long(LONGEST_CELL)
    if _NOT_TEXT.search(typed):
        raise bad_input("This holds an invisible control character. Type it again")
    return typed


def refuse_error(typed: str) -> None:
    if typed == UNCALCULATED:
        raise bad_input(
            "This formula was saved without its result. Open the file in Excel and save it again"
        )
    if _SPREADSHEET_ERROR.fullmatch(typed):
        raise bad_input(
            "“{typed}” is a spreadsheet's error. Correct the formula or type the value",
            typed=excerpt(typed),
        )


def slips(typed: list[str], words: Vocabulary) -> list[Text]:
    """An open vocabulary would take a mistyped word for a new one."""
    return [
        _NEW_WORD.fill(typed=word, known=known)
        for word in typed
        if (known := words.mistaken_for(word))
    ]


def _find(typed: str, words: Vocabulary) -> str:
    if len(typed) > LONGEST_NAME:
        raise _too_long(LONGEST_NAME)
    key = words.find(typed)
    if key is None:
        known, near = words.listing(), words.mistaken_for(typed)
        fault = tr("“{typed}” is not one of: {known}", typed=excerpt(typed), known=known)
        raise (
            bad_input("{fault}. Did you mean “{near}”?", fault=fault, near=near)
            if near
            else InputError([Problem(fault)])
        )
    return key


def _too_long(limit: int) -> InputError:
    return bad_input("This is longer than {limit} characters", limit=limit)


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
        CardNameColumn(Word("name", "name", "名前", "card name|カード名|名称|カード名称")),
        NameColumn(
            Word(
                "name_en",
                "English name",
                "英語名",
                "english|英名|name (en)|name (english)|名前(英語)",
            ),
            seldom=True,
        ),
        *own,
        Column(Word("text", "text", "テキスト", "card text|カードテキスト|本文")),
        PictureColumn(Word("image", "image", "画像", "picture|photo|写真")),
        YesColumn(Word("invented", "invented", "創作", "stand-in"), seldom=True),
    ]


def text_in(row: Row, column: str) -> str:
    value = row.get(column)
    return "" if value is None else str(value)


def amount_in(row: Row, column: str) -> int:
    value = row.get(column)
    return value if isinstance(value, int) else 0
