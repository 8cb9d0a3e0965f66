"""The effect language: a game lists its phrases, and they are read and written from that list.

A phrase is a template with at most one amount (`{n}`, or `{+n}` with a sign) and one word
(`{w}`). `{s}` is an English plural ending. Card text is made from the same templates, so it
cannot disagree with what the card does.
"""

import difflib
import re
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.numerals import read_whole
from fudaba.core.problems import InputError, bad_input
from fudaba.core.text import Text, blur, excerpt, fold, join, tidy
from fudaba.core.vocabulary import Vocabulary

LONGEST_TEXT: Final = 400
LARGEST_AMOUNT: Final = 99_999

_DIGITS: Final = "[0-9](?:[0-9,]*[0-9])?"
_SLOTS: Final = {
    "{n}": f"(?P<n>{_DIGITS})",
    "{+n}": rf"(?P<n>[-+ー]\s*{_DIGITS})",  # an IME gives ー for the minus key
    "{w}": r"(?P<w>[^\s,、:]+?)",
    "{s}": "s?",
}
_PIECES: Final = re.compile(r"(\{\+?[nws]\}|>=|<=)|\s+")
_SIGNS: Final = {"≧": ">=", "≥": ">=", "≦": "<=", "≤": "<=", "=>": ">=", "=<": "<="}
_AND: Final = re.compile(r"\s+and\s+|、|&|かつ|\n|,(?![0-9]{3})", re.IGNORECASE)
_THEN: Final = re.compile(r"[;。\n]|\.(?![0-9])")
_IF_EN: Final = re.compile(r"if\s+([^:]+):(.+)", re.IGNORECASE)
_IF_JA: Final = re.compile(r"(.+)ならば?[、,:]?(.+)")


def _pattern(template: str) -> re.Pattern[str]:
    pieces = [piece for piece in _PIECES.split(blur(tidy(template))) if piece]
    pattern = ""
    for before, piece in zip(["", *pieces], pieces, strict=False):
        # Spaces are optional, except where an English word would run into the `{w}` beside it.
        touching = "{w}" in (before, piece) and bool(re.search("[a-z]{w}|{w}[a-z]", before + piece))
        pattern += (r"\s+" if touching else r"\s*") + (_SLOTS.get(piece) or re.escape(piece))
    return re.compile(pattern)


@mypyc_attr(serializable=True)
class Phrase:
    """`written` is the short form for sheets and `shown` the form on cards. Both are read."""

    def __init__(
        self,
        kind: int,
        written: Text,
        shown: Text,
        *,
        also: str = "",
        words: Vocabulary | None = None,
    ) -> None:
        self.kind = kind
        self.written = written
        self.shown = shown
        self.words = words
        forms = [written.en, written.ja, shown.en, shown.ja, *also.split("|")]
        # Longest first, so that a short form's `{w}` cannot swallow a long form's words.
        longest_first = sorted(dict.fromkeys(forms), key=len, reverse=True)
        self._patterns = [_pattern(form) for form in longest_first if form]

    def read(self, tidied: str) -> "Clause | None":
        blurred = blur(tidied)
        for pattern in self._patterns:
            match = pattern.fullmatch(blurred)
            if match is None:
                continue
            word: str | None = ""
            if self.words is not None:
                word = self.words.find(tidied[match.start("w") : match.end("w")])
            if word is not None:
                digits = match.groupdict().get("n", "0").replace("ー", "-")
                return Clause(self, read_whole(digits, -LARGEST_AMOUNT, LARGEST_AMOUNT), word)
        return None

    def example(self) -> "Clause":
        return Clause(self, 2, "" if self.words is None else self.words.words[0].key)


@mypyc_attr(serializable=True)
class Clause:
    """A phrase with its values: one condition, or one effect with the conditions it waits on."""

    def __init__(self, phrase: Phrase, amount: int, word: str) -> None:
        self.phrase = phrase
        self.kind: i64 = phrase.kind
        self.amount: i64 = amount
        self.word = word
        self.key = fold(word)
        self.conditions: list[Clause] = []

    def written(self) -> Text:
        text = self._fill(self.phrase.written)
        if not self.conditions:
            return text
        when = write_conditions(self.conditions)
        return Text(f"if {when.en}: {text.en}", f"{when.ja}なら{text.ja}")

    def shown(self) -> Text:
        text = self._fill(self.phrase.shown)
        if not self.conditions:
            return text
        when = show_conditions(self.conditions)
        return Text(f"if {when.en}: {text.en}", f"{when.ja}なら、{text.ja}")

    def _fill(self, template: Text) -> Text:
        words = self.phrase.words
        amount = int(self.amount)
        signed = f"{amount:+}"
        return Text(template.en.replace("{+n}", signed), template.ja.replace("{+n}", signed)).fill(
            n=amount,
            s="" if amount == 1 else "s",
            w="" if words is None else words.label(self.word),
        )


@mypyc_attr(serializable=True)
class Grammar:
    def __init__(self, conditions: list[Phrase], effects: list[Phrase]) -> None:
        self.conditions = conditions
        self.effects = effects

    def read_conditions(self, typed: str) -> list[Clause]:
        parts = _parts(_AND, _prepare(typed).rstrip("。."))
        return [_read(part, self.conditions) for part in parts]

    def read_effects(self, typed: str) -> list[Clause]:
        parts = _parts(_THEN, _prepare(typed))
        return [effect for part in parts for effect in self._read_sentence(part)]

    def _read_sentence(self, part: str) -> list[Clause]:
        match = _IF_EN.fullmatch(part) or _IF_JA.fullmatch(part)
        effects = self._read_run(part if match is None else match[2].strip())
        if match is not None:
            effects[0].conditions = self.read_conditions(match[1])
            if len(effects) > 1:
                raise bad_input(
                    f"It is not clear which effects in “{excerpt(part)}” need the condition. "
                    "Separate them with ; and give each its own condition",
                    f"「{excerpt(part)}」は、条件がどの効果にかかるのか分かりません。"
                    "効果を「。」で区切り、それぞれに条件を書いてください",
                )
        return effects

    def _read_run(self, part: str) -> list[Clause]:
        """One effect, which may hold a comma itself, or else several joined as conditions are."""
        whole = _find(part, self.effects)
        if whole is not None:
            return [whole]
        return [_read(piece, self.effects) for piece in _parts(_AND, part) or [part]]


def _prepare(typed: str) -> str:
    if len(typed) > LONGEST_TEXT:
        raise bad_input(
            f"This is longer than {LONGEST_TEXT} characters",
            f"{LONGEST_TEXT}文字を超えています",
        )
    tidied = re.sub(r"[^\S\n]+", " ", tidy(typed))
    for sign, usual in _SIGNS.items():
        tidied = tidied.replace(sign, usual)
    return tidied


def _parts(separator: re.Pattern[str], tidied: str) -> list[str]:
    return [part.strip() for part in separator.split(tidied) if part.strip()]


def _find(part: str, phrases: list[Phrase]) -> Clause | None:
    for phrase in phrases:
        clause = phrase.read(part)
        if clause is not None:
            return clause
    return None


def _read(part: str, phrases: list[Phrase]) -> Clause:
    clause = _find(part, phrases)
    if clause is None:
        raise _unknown(part, phrases)
    return clause


def _unknown(part: str, phrases: list[Phrase]) -> InputError:
    examples = [phrase.example().written() for phrase in phrases]
    forms = [form for example in examples for form in (example.en, example.ja)]
    nearest = difflib.get_close_matches(excerpt(part).lower(), forms, n=1, cutoff=0)[0]
    return bad_input(
        f"“{excerpt(part)}” is not a phrase for this column; the nearest is “{nearest}”. "
        "Printed wording belongs in the text column",
        f"「{excerpt(part)}」はこの列では使えません。いちばん近い書き方は「{nearest}」です。"
        "カードに印刷された文章は「テキスト」列に入れてください",
    )


def write_conditions(conditions: list[Clause]) -> Text:
    return join([condition.written() for condition in conditions], " and ", "、")


def write_effects(effects: list[Clause]) -> Text:
    return join([effect.written() for effect in effects], "; ", "。")


def show_conditions(conditions: list[Clause]) -> Text:
    return join([condition.shown() for condition in conditions], " and ", "、")


def show_effects(effects: list[Clause]) -> Text:
    shown = [effect.shown() for effect in effects]
    return join([Text(f"{t.en[0].upper()}{t.en[1:]}.", f"{t.ja}。") for t in shown], " ", "")
