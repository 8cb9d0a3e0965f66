"""A card's text in words: short for a sheet, or in full for a card. Both read back the same."""

from collections.abc import Mapping, Sequence
from typing import Any

from fudaba.core.effects.steps import Step
from fudaba.core.language.forms import Form, Grammar, Style
from fudaba.core.language.patterns import Blanks
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Text, join, same


class NoWords(ValueError):  # noqa: N818 - it says what is missing
    """The game has no wording for a part."""


class Wording:
    """`names` gives a quoted name in both languages, by its folded trait, where it is known."""

    def __init__(
        self, grammar: Grammar, *, in_full: bool, names: Mapping[str, Text] | None = None
    ) -> None:
        self._in_full = in_full
        styles = (Style.FULL_EN, Style.FULL_JA) if in_full else (Style.STORED, Style.SHORT_JA)
        self._writers = [Writer(grammar, style, names or {}) for style in styles]

    def conditions(self, needs: Sequence[Step]) -> Text:
        return self.part(tuple(needs), "needs") if needs else same("")

    def effects(self, steps: Sequence[Step]) -> Text:
        sentences = [self.effect(step) for step in steps]
        if not self._in_full:
            return join(sentences, "; ", "。")
        return join([Text(f"{capital(it).en}.", f"{it.ja}。") for it in sentences], " ", "")

    def effect(self, step: Step) -> Text:
        return self.part(step, "step")

    def steps(self, steps: Sequence[Step]) -> Text:
        return self.part(tuple(steps), "steps")

    def part(self, part: object, section: str) -> Text:
        """`section` is one of the table's, such as "condition" or "all"."""
        en, ja = (writer.write(part, section) for writer in self._writers)
        if en is None or ja is None:
            raise NoWords(part)
        return Text(en, ja)


class Writer:
    def __init__(self, grammar: Grammar, style: Style, names: Mapping[str, Text]) -> None:
        self._grammar = grammar
        self._style = style
        self._names = names

    def write(
        self, part: Any, section: str, *, plural: bool = False, within: tuple[str, ...] = ()
    ) -> str | None:
        """By the first form that serves. `within` are the sections that handed this part on."""
        if section in ("number", "sign", "word"):
            return self._word(part) if section == "word" else _number(part, section)
        if section in within:
            return None
        for form in self._grammar.sections.get(section, ()):
            blanks: Blanks = {}
            if form.pattern.fits(part, blanks):
                if not form.wordings:
                    return None
                words = self._fill(form, blanks, part, (*within, section), plural=plural)
                if words is not None:
                    return words
        return None

    def _fill(
        self, form: Form, blanks: Blanks, part: Any, within: tuple[str, ...], *, plural: bool
    ) -> str | None:
        words = ""
        for piece in form.template(self._style):
            if isinstance(piece, str):
                words += piece
            elif piece.section == "s":
                words += "s" * plural
            elif piece.section in ("one", "many"):
                plural = piece.section == "many"
            else:
                values = tuple(blanks[name] for name in piece.blanks)
                value = values if len(values) > 1 else values[0]
                chain = within if value is part else ()
                inner = self.write(value, piece.section, plural=plural, within=chain)
                if inner is None:
                    return None
                words += inner
                plural = value != 1 if piece.blanks == ("n",) else plural
        return words

    def _word(self, word: object) -> str | None:
        if not isinstance(word, str) or not word:
            return None
        japanese, traits = self._style.is_japanese, self._grammar.traits
        if word.startswith('"'):
            name = self._names.get(fold(word)) or same(word[1:-1])
            if japanese:
                return f'"{name.ja}"' if "」" in name.ja else f"「{name.ja}」"
            return f"「{name.en}」" if '"' in name.en else f'"{name.en}"'
        if traits.knows(word):
            return traits.label(word).say("ja" if japanese else "en")
        if not self._grammar.is_own_word(word):
            return None
        return word if self._style is Style.STORED else f"〈{word}〉"


def _number(value: object, section: str) -> str | None:
    if not isinstance(value, int):
        return None
    return f"{value:+}" if section == "sign" else str(value) if value >= 0 else None


def capital(text: Text) -> Text:
    return Text(text.en[:1].upper() + text.en[1:], text.ja)
