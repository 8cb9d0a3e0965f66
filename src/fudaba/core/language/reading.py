"""Reading Fudaba's own wording, which is what sets and saved games hold.

It is exact and quick, and needs no parser. Nothing that `printed/` learns can change what it reads.
"""

import functools
import re
import unicodedata
from typing import Any

from fudaba.core.effects.clauses import named
from fudaba.core.effects.steps import Step
from fudaba.core.language.forms import Form, Grammar, Style
from fudaba.core.language.patterns import Blanks, NoSuchPart
from fudaba.core.language.wording import Writer
from fudaba.core.text.folding import excerpt, tidy
from fudaba.core.text.problems import bad_input

LONGEST_WORDING = 1500
QUOTED = re.compile(r'"([^"]+)"|「([^」]+)」|『([^』]+)』|“([^”]+)”')

_MOST_PARSES = 20_000  # a real sentence has a few hundred partial ones
_NUMBERS = {
    "number": re.compile("[0-9]{1,5}(?![0-9])"),
    "sign": re.compile("[-+][0-9]{1,5}(?![0-9])"),
}
_STOPS = {Style.STORED: "; ", Style.FULL_EN: ". ", Style.SHORT_JA: "。", Style.FULL_JA: "。"}
_BRACKETED = re.compile("〈([^〉]+)〉")
_UNSPACED = re.compile(r"[^\s,:;()]+")

Steps = tuple[Step, ...]
Parses = list[tuple[Any, int]]


def read_effects(grammar: Grammar, stored: str) -> Steps:
    """Raises InputError."""
    return _required(own_effects(grammar, stored), stored)


def read_conditions(grammar: Grammar, stored: str) -> Steps:
    """What a card needs, as `Only` and `Cost` steps. Raises InputError."""
    return _required(own_conditions(grammar, stored), stored)


def _required(steps: Steps | None, stored: str) -> Steps:
    if steps is None:
        raise bad_input("“{typed}” is not understood", typed=excerpt(stored))
    return steps


@functools.lru_cache(4096)
def own_effects(grammar: Grammar, typed: str) -> Steps | None:
    """None if this is not Fudaba's own wording."""
    for style in _styles(typed):
        sentences = _sentences(tidy(typed), style)
        steps = [_read(grammar, style, "step", sentence) for sentence in sentences]
        if None not in steps:
            return tuple(steps)
    return None


@functools.lru_cache(4096)
def own_conditions(grammar: Grammar, typed: str) -> Steps | None:
    if not typed:
        return ()
    found = (_read(grammar, style, "needs", tidy(typed)) for style in _styles(typed))
    return next(filter(None, found), None)


def _styles(typed: str) -> list[Style]:
    if len(typed) > LONGEST_WORDING:
        return []
    return [Style.STORED, Style.FULL_EN] + [Style.SHORT_JA, Style.FULL_JA] * (not typed.isascii())


def _sentences(text: str, style: Style) -> list[str]:
    stop = _STOPS[style]
    if style is not Style.STORED:
        text = text.removesuffix(stop.strip())
    hidden = QUOTED.sub(lambda name: "_" * len(name[0]), text)
    sentences, at = [], 0
    for piece in hidden.split(stop) if text else ():
        sentence = text[at : at + len(piece)]
        sentences.append(sentence[:1].lower() + sentence[1:] if stop == ". " else sentence)
        at += len(piece) + len(stop)
    return sentences


@functools.lru_cache(4096)
def _read(grammar: Grammar, style: Style, section: str, text: str) -> Any:
    try:
        parses = _Parser(grammar, style, text).parse(section, 0)
    except (RecursionError, OverflowError):
        return None
    found = [part for part, end in parses if end == len(text)]
    if len(found) > 1 or style is not Style.STORED:
        writer = Writer(grammar, style, {})
        found = [it for it in found if tidy(writer.write(it, section) or "") == text]
    return found[0] if len(found) == 1 else None


@functools.cache
def _forms(grammar: Grammar, style: Style, section: str) -> list[tuple[Form, list[str]]]:
    """Each with its fixed words, by which most are ruled out at a glance."""
    return [
        (form, [_tidy(it) for it in form.template(style) if isinstance(it, str)])
        for form in grammar.sections.get(section, ())
        if form.wordings
    ]


@functools.cache
def _tidy(words: str) -> str:
    return unicodedata.normalize("NFKC", words)


class _Parser:
    """Finds every part that the text could hold at a place, and remembers them."""

    def __init__(self, grammar: Grammar, style: Style, text: str) -> None:
        self._grammar = grammar
        self._style = style
        self._text = text
        self._known: dict[tuple[str, int], Parses] = {}
        self._count = 0

    def parse(self, section: str, at: int) -> Parses:
        if (section, at) not in self._known:
            self._known[section, at] = []
            self._known[section, at] = parses = list(dict.fromkeys(self._parse(section, at)))
            self._count += len(parses)
            if self._count > _MOST_PARSES:
                raise OverflowError
        return self._known[section, at]

    def _parse(self, section: str, at: int) -> Parses:
        if section == "word":
            return self._words(at)
        if section in _NUMBERS:
            found = _NUMBERS[section].match(self._text, at)
            return [(int(found[0]), found.end())] if found else []
        rest, parses = self._text[at:], Parses()
        for form, words in _forms(self._grammar, self._style, section):
            if all(map(rest.__contains__, words)):
                parses += self._follow(form, at)
        barred = [it.pattern for it in self._grammar.sections.get(section, ()) if not it.wordings]
        return [it for it in parses if not any(pattern.fits(it[0], {}) for pattern in barred)]

    def _follow(self, form: Form, start: int) -> Parses:
        text = self._text
        states: list[tuple[Blanks, int]] = [({}, start)]
        for piece in form.template(self._style):
            if isinstance(piece, str):
                words = _tidy(piece)
                states = [(it, at + len(words)) for it, at in states if text.startswith(words, at)]
            elif piece.section == "s":
                states = [(it, at + text.startswith("s", at)) for it, at in states]
            elif piece.section not in ("one", "many"):
                names = piece.blanks
                states = [
                    (it | dict(zip(names, part if names[1:] else [part], strict=True)), end)
                    for it, at in states
                    for part, end in self.parse(piece.section, at)
                ]
            if not states:
                return []
        parses = Parses()
        for blanks, end in states:
            try:
                parses.append((form.pattern.build(blanks), end))
            except NoSuchPart:
                continue
        return parses

    def _words(self, at: int) -> Parses:
        text, language = self._text, "ja" if self._style.is_japanese else "en"
        if quoted := QUOTED.match(text, at):
            return [(named(" ".join(quoted[quoted.lastindex or 0].split()) or "?"), quoted.end())]
        labels = [(word.key, word.label.say(language)) for word in self._grammar.traits.words]
        parses = [(key, at + len(label)) for key, label in labels if text.startswith(label, at)]
        own = (_UNSPACED if self._style is Style.STORED else _BRACKETED).match(text, at)
        if own and self._grammar.is_own_word(word := own[own.lastindex or 0]):
            parses.append((word, own.end()))
        return parses
