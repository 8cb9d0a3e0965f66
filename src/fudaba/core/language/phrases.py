"""Phrases: templates from which effects are both read and written, so the two cannot disagree.

A template has at most one amount (`{n}`, or `{+n}` with a sign) and one word (`{w}`).
`{s}` is an English plural ending.
"""

import re
from functools import cached_property

from fudaba.core.effects.clauses import Clause, named
from fudaba.core.text.folding import blur, tidy
from fudaba.core.text.messages import Text
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.vocabulary import Vocabulary, Word

LARGEST_AMOUNT = 99_999
ANY_CARD = Word("", "", "カード", "card|cards|any|手札")
# While a text is read, each quoted name in it is one of these private-use characters.
FIRST_MASK = 0xE000

_DIGITS = "[0-9](?:[0-9,]*[0-9])?"
_SLOTS = {
    "{n}": rf"(?P<n>{_DIGITS}|an?\b|one\b)",
    "{+n}": rf"(?P<n>[-+ー]\s*{_DIGITS})",  # an IME gives ー for the minus key
    "{s}": "s?",
}
_CARD_SUFFIX = re.compile("(?<=.)の?カード$")
# Japanese has no spaces, so a `{w}` could swallow particles and so change what a sentence says.
# A user's own word is therefore all hiragana, or has none but の. Any other must be quoted.
_OWN_WORD = re.compile(r"[ぁ-んー]+|[^\W\dぁ-ん](?:の?(?:[^\Wぁ-ん]|['-]))*")
_NOT_A_TRAIT = re.compile(
    "相手|自分|味方|^敵|手札|デッキ|山札|捨て山|[ごゴ][みミ]箱|カード|エリア|ランダム|任意|枚|^[他次別]の"
    "|以[外上下]|全部|から|すべて|ない|なし|ある|いる|だけ|もの|ほか|[こそど][のれ]|[0-9]個"
    "|^(?:random(?:ly)?|more|(?:an)?other|all|opponent|your|no(?:ne|thing)?|anything|extra"
    "|different|same|that|this|it|them|wins?|turns?|rounds?|battles?|players?)$",
    re.IGNORECASE,
)
_PIECES = re.compile(r"(\{\+?[nws]\}|>=|<=)|\s+")


class Phrase:
    """`written` is the short form for sheets and `shown` the form on cards. Both are read.

    With `names`, its word may be a name in quotation marks. With `lasts`, it takes a duration.
    Unless it is `fixed`, its amount can be given "for each" of something.
    `any_card` is its wording for any card, where filling in the word would read badly.
    Words of `unlike` mean something else, and are not taken for new ones.
    """

    def __init__(
        self,
        kind: int,
        written: Text,
        shown: Text | None = None,
        *,
        also: str = "",
        words: Vocabulary | None = None,
        names: bool = False,
        lasts: bool = False,
        fixed: bool = False,
        any_card: Text | None = None,
        unlike: Vocabulary | None = None,
    ) -> None:
        self.kind = kind
        self.written = written
        self.shown = shown or written
        self.words = words
        self.names = names
        self.lasts = lasts
        self._any_card = any_card
        self._unlike = unlike
        self.signed = "{+n}" in written.en
        self.has_amount = self.signed or "{n}" in written.en
        self.scales = self.has_amount and not fixed
        forms = [
            written.en,
            written.ja,
            self.shown.en,
            self.shown.ja,
            *filter(None, also.split("|")),
        ]
        forms += [any_card.en, any_card.ja] if any_card else []
        if words is not None and words.knows(""):  # "any card" has no word in English
            forms += [_for_any_card(form) for form in forms if form.isascii()]
        self._forms = sorted(dict.fromkeys(forms), key=len, reverse=True)

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        """Longest first, so that a short form's `{w}` cannot swallow a long form's words."""
        spellings = [it for word in self.words.words for it in word.spellings] if self.words else []
        several = [re.escape(blur(it)) for it in spellings if " " in it]
        slots = _SLOTS | {"{w}": "(?P<w>" + "|".join([*several, r"[^\s,、:]+?"]) + ")"}
        return [_pattern(form, slots) for form in self._forms]

    def read(self, part: str, names: list[str]) -> Clause | None:
        blurred = blur(part)
        for pattern in self._patterns:
            match = pattern.fullmatch(blurred)
            if match is None:
                continue
            found = match.groupdict()
            word = self._word(part[slice(*match.span("w"))], names) if "w" in found else ""
            if word is not None:
                digits = found.get("n", "1" if self.has_amount else "0").replace("ー", "-")
                amount = read_whole(
                    "1" if digits.isalpha() else digits, -LARGEST_AMOUNT, LARGEST_AMOUNT
                )
                return Clause(self.kind, amount, word)
        return None

    def _word(self, typed: str, names: list[str]) -> str | None:
        quoted = [
            names[ord(it) - FIRST_MASK] for it in typed if 0 <= ord(it) - FIRST_MASK < len(names)
        ]
        if self.words is None or (quoted and len(typed) > 1):
            return None
        if quoted and self.names:
            return named(quoted[0])
        word = self.words.find(quoted[0] if quoted else _CARD_SUFFIX.sub("", typed))
        if word is None or self.words.knows(word):
            return word
        if self._unlike is not None and self._unlike.knows(word):
            return None
        return word if _OWN_WORD.fullmatch(word) and not _NOT_A_TRAIT.search(word) else None

    def fill(self, template: Text, amount: int, word: Text) -> Text:
        if self._any_card and not word.en:
            return self._any_card
        signed = f"{amount:+}"
        en = template.en if word.en else _for_any_card(template.en)
        text = Text(en.replace("{+n}", signed), template.ja.replace("{+n}", signed))
        return text.fill(n=amount, s="" if amount == 1 else "s", w=word)


def _for_any_card(template: str) -> str:
    return template.replace("{w} card", "card").replace("{n} {w}", "{n}").replace("{w}", "card")


def _pattern(template: str, slots: dict[str, str]) -> re.Pattern[str]:
    pieces = [piece for piece in _PIECES.split(blur(tidy(template))) if piece]
    pattern = ""
    for before, piece in zip(["", *pieces], pieces, strict=False):
        # Spaces are optional, except where an English word would run into the `{w}` beside it.
        pair = before + piece
        touching = re.search("[a-z]{w}|{w}[a-z]", pair) or (template.isascii() and pair == "{n}{w}")
        pattern += (r"\s+" if touching else r"\s*") + (slots.get(piece) or re.escape(piece))
    return re.compile(pattern)


class Grammar:
    """All that one game's cards can say. `counts` are what "for each" can count.

    `show_usual` says whether cards name the usual duration, which sheets may leave out.
    """

    def __init__(
        self,
        *,
        conditions: list[Phrase],
        effects: list[Phrase],
        counts: list[Phrase],
        durations: list[Phrase],
        costs: list[Phrase],
        triggers: list[Phrase],
        show_usual: bool,
    ) -> None:
        self.conditions = conditions
        self.effects = effects
        self.counts = counts
        self.durations = durations
        self.costs = costs
        self.triggers = triggers
        self.show_usual = show_usual


def phrase_of(kind: int, phrases: list[Phrase]) -> Phrase:
    return next(phrase for phrase in phrases if phrase.kind == kind)
