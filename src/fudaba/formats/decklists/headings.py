"""The headings of a deck list: those of its sections, and those of a group such as 技 (4)."""

import re
from functools import cached_property
from typing import NamedTuple

from fudaba.core.cards.card import Section
from fudaba.core.cards.columns import NameColumn, WordColumn, text_in
from fudaba.core.text.folding import fold
from fudaba.formats.decklists.entries import EntryReader
from fudaba.formats.decklists.entry_forms import REMARK
from fudaba.play.record import Setup

_UNIT = r"(?:枚|cards?)?"
_COUNT_LAST = re.compile(
    rf"[\W_]*+(\D+?)[\W_]*+(?:(?:合?計|全)?\s*([0-9]{{1,4}})\s*{_UNIT}[\W_]*)?", re.IGNORECASE
)
_COUNT_FIRST = re.compile(rf"[\W_]*+([0-9]{{1,4}})\s*{_UNIT}[\W_]*+(\D+?)[\W_]*", re.IGNORECASE)
INLINE_HEADING = re.compile(r"([^:】\]]+[:】\]])(.+)")
_OUT_OF = re.compile(r"(?<=[0-9])\s*/\s*[0-9]+")  # 8/10枚
_TRIMMING = re.compile(r"^ー{2,}|ー{2,}$|\((?:[0-9]+枚(?:まで|以[内下上])|最[大低][0-9]+枚)\)")
_TWO_NAMES = re.compile(r"\s*[/(|]\s*")  # サイド (Sideboard)
_FILLER = re.compile("^(?:ここから|以下)、?|(?:cards|list|かーど|りすと|一覧)$")
_BETWEEN_GROUPS = re.compile(r"[・/&+、,]|\sand\s")
_GROUP_ENDING = re.compile("(?:属性|系)?の?(?:かーど|cards?|s)?$")
_ANY_GROUP = ("その他", "other", "others", "misc", "攻撃", "attack", "defense", "defence")


class Heading(NamedTuple):
    words: str
    stated: int | None


def heading_of(line: str) -> Heading | None:
    """A tidied line as words and a count of cards, whether or not they head anything."""
    line = _OUT_OF.sub("", REMARK.sub("", line.lstrip("※")).strip())
    line = _TRIMMING.sub("", line)
    if match := _COUNT_LAST.fullmatch(line):
        return Heading(match[1], int(match[2]) if match[2] else None)
    match = _COUNT_FIRST.fullmatch(line)
    return Heading(match[2], int(match[1])) if match else None


def heading_in(sections: list[Section], line: str) -> tuple[Section, int | None] | None:
    """The section that a tidied line heads, and the count that it states."""
    if heading := heading_of(line):
        names = {_FILLER.sub("", fold(it)) for it in _TWO_NAMES.split(heading.words)}
        for section in sections:
            if names.issubset(map(fold, section.heading.spellings)):
                return section, heading.stated
    return None


def without_heading(sections: list[Section], entries: EntryReader, line: str) -> str:
    """An entry without the `SB:` or `サイド:` in front of it."""
    inline = INLINE_HEADING.fullmatch(line)
    is_headed = inline and heading_in(sections, inline[1]) and not entries.knows(line)
    return inline[2] if inline and is_headed else line


class Groups:
    """The words by which cards are grouped: their types, marks, attributes and units."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    @cached_property
    def _members(self) -> dict[str, set[str]]:
        cards = self._setup.referee.cards
        members = {word: {card.number for card in cards} for word in _ANY_GROUP}
        for column in self._setup.game.columns:
            if isinstance(column, WordColumn) or (type(column) is NameColumn and not column.seldom):
                by_value: dict[str, set[str]] = {}
                for card in cards:
                    by_value.setdefault(fold(text_in(card.row, column.name)), set()).add(
                        card.number
                    )
                for word in column.choices:
                    found = by_value.get(fold(word.key), set())
                    by_value |= dict.fromkeys(map(fold, word.spellings), found)
                members = by_value | members
        return members

    def may_be_a_name(self, words: str) -> bool:
        """キック is one way to write チョキ, but more likely a card."""
        choices = [word for column in self._setup.game.columns for word in column.choices]
        usual = {fold(it) for word in choices for it in (word.label.en, word.label.ja)}
        others = {fold(it) for word in choices for it in word.spellings}
        return fold(words) in others - usual and not fold(words).endswith("かーど")

    def members(self, words: str) -> set[str] | None:
        """The numbers of a group's cards, or None if these words name no group."""
        found = set[str]()
        for part in [words] if fold(words) in self._members else _BETWEEN_GROUPS.split(words):
            key = fold(part)
            key = key if key in self._members else _GROUP_ENDING.sub("", key, count=1)
            if not key or key not in self._members:
                return None
            found |= self._members[key]
        return found
