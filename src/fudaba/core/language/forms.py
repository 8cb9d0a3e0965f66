"""Fudaba's own wording of each part. It is written and read from one table, so the two agree.

`data/wording.txt` is the table, and explains its layout. Each game adds its own to it.
"""

import re
from enum import IntEnum
from functools import cached_property
from importlib import resources
from typing import NamedTuple

from fudaba.core.language.patterns import Pattern, read_pattern
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Vocabulary

LARGEST_AMOUNT = 99_999


class Style(IntEnum):
    """The short styles are for a sheet, and the full ones for a card."""

    FULL_EN = 0
    STORED = 1
    FULL_JA = 2
    SHORT_JA = 3

    @property
    def is_japanese(self) -> bool:
        return self >= Style.FULL_JA


class Gap(NamedTuple):
    """A place in a template for the words of some blanks, which are in the table's `section`."""

    blanks: tuple[str, ...]
    section: str


Template = list[str | Gap]

_GAP = re.compile(r"\{([\w,]+)(?::(\w+))?\}")
_FIELDS = re.compile(r"\s+::\s+|\n\s+")
# What a tag or attribute of the user's own may look like without quotation marks.
_OWN_WORD = re.compile(r"[ぁ-んー]+|[^\W\dぁ-ん](?:の?(?:[^\Wぁ-ん]|['-]))*")
_NOT_A_TRAIT = re.compile(
    "相手|自分|味方|^敵|手札|デッキ|山札|捨て山|[ごゴ][みミ]箱|カード|エリア|ランダム|任意|枚|^[他次別]の"
    "|以[外上下]|全部|から|すべて|ない|なし|ある|いる|だけ|もの|ほか|[こそど][のれ]|[0-9]個"
    "|^(?:random(?:ly)?|more|(?:an)?other|all|opponent|your|no(?:ne|thing)?|anything|extra|any"
    "|different|same|that|this|it|them|wins?|turns?|rounds?|battles?|players?|cards?)$",
    re.IGNORECASE,
)


class Form:
    """One entry of the table. With no wording, it keeps its parts out of the section."""

    def __init__(self, entry: str) -> None:
        self._source, *languages = _FIELDS.split(entry.strip())
        pairs = [words.split(" | ") for words in languages]
        self.wordings = [words for pair in pairs for words in (pair[0], pair[-1])]
        self._templates: dict[Style, Template] = {}

    @cached_property
    def pattern(self) -> Pattern:
        return read_pattern(self._source)

    def template(self, style: Style) -> Template:
        if style not in self._templates:
            self._templates[style] = _template(self.wordings[style])
        return self._templates[style]


def _template(wording: str) -> Template:
    pieces: Template = []
    split = _GAP.split(wording)
    for at in range(0, len(split), 3):
        pieces += filter(None, [split[at].replace("␣", " ").replace("∅", "")])
        if blanks := split[at + 1 : at + 3]:
            pieces.append(Gap(tuple(blanks[0].split(",")), blanks[1] or blanks[0]))
    return pieces


class Grammar:
    """All that one game's cards can say.

    The game's `package` has its part of the table. `traits` are the words by which effects ask
    for cards, and `terms` are the game's own for what the shared table writes as `<trash>`.
    A game that `has_battles` keeps its cards in battle areas, and any other plays them in turns.
    """

    def __init__(
        self, package: str, traits: Vocabulary, terms: dict[str, Text], *, has_battles: bool = False
    ) -> None:
        self.has_battles = has_battles
        self.package = package
        self.traits = traits
        self._terms = terms

    @cached_property
    def sections(self) -> dict[str, list[Form]]:
        """A game's own forms come first."""
        found: dict[str, list[Form]] = {}
        for package in (self.package, __package__):
            table = re.sub(r"(?m)^#.*\n", "", data_file(package, "wording.txt"))
            _, *split = re.split(r"(?m)^\[(\w+)\]$", table)
            for name, entries in zip(split[::2], split[1::2], strict=True):
                forms = map(Form, re.split(r"\n+(?=\S)", entries.strip()))
                found.setdefault(name, []).extend(map(self._in_own_terms, forms))
        return found

    def is_own_word(self, word: str) -> bool:
        plain = _OWN_WORD.fullmatch(word) and not _NOT_A_TRAIT.search(word)
        return bool(plain) and self.traits.find(word) == word and not self.traits.knows(word)

    def _in_own_terms(self, form: Form) -> Form:
        for style, words in zip(Style, form.wordings, strict=False):
            for key, term in self._terms.items() if "<" in words else ():
                own = term.ja if style.is_japanese else term.en
                form.wordings[style] = form.wordings[style].replace(f"<{key}>", own)
        return form


def data_file(package: str, name: str) -> str:
    return resources.files(package).joinpath("data", name).read_text("utf-8")
