"""Dividing a text into the words that the word lists have."""

import functools
import re
from typing import NamedTuple

from fudaba.core.language.forms import Grammar, data_file
from fudaba.core.language.printed.inflection import english_forms, japanese_stems
from fudaba.core.language.printed.words import Atom, Phrase
from fudaba.core.language.reading import QUOTED

UNKNOWN = "UNKNOWN"

_ENTRY = re.compile(r"(?m)^(\w+)((?: [^\s:~]\S*)*) (::|~) ?(.*(?:\n +\|.*)*)")
_KATAKANA = re.compile("[ァ-ヶー]{3,}")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_ENGLISH_PIECE = re.compile(r"[a-z]+|\S|\n")
_BRACKETED = re.compile("〈([^〉]+)〉")
_REMARK = re.compile(r"\(([^()]*)\)")
_KANJI_DIGITS = "〇一二三四五六七八九"
_KANJI_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
# What each way to read some letters costs. The cheapest division of a text is taken.
_LISTED, _INFLECTED, _OWN, _NOT_KNOWN = 100, 101, 2000, 10_000


class Token(NamedTuple):
    word_class: str
    atoms: Phrase
    start: int
    end: int


Entry = tuple[str, Phrase]


@functools.cache
def lexicon_of(grammar: Grammar, language: str) -> "Lexicon":
    return Lexicon(grammar, language)


class Lexicon:
    """Where two entries have one spelling, the game's own or else the earlier one holds."""

    def __init__(self, grammar: Grammar, language: str) -> None:
        self._grammar = grammar
        self._english = language == "english"
        self._words: dict[str, Entry] = {}
        self._stems: dict[str, list[tuple[str, Phrase]]] = {}
        self._endings: dict[str, dict[str, Phrase]] = {}
        self._expressions: list[tuple[re.Pattern[str], Entry]] = []
        self._reminders: list[tuple[re.Pattern[str], Phrase]] = []
        for package in (grammar.package, __package__):
            for word_class, meaning, how, rest in _ENTRY.findall(
                data_file(package, f"{language}.words")
            ):
                self._add(word_class, tuple(map(_atom, meaning.split())), how, rest)
        for trait in grammar.traits.words:
            spellings = [it for it in trait.spellings if it.isascii() == self._english]
            self._add("NOUN", (Atom("trait", trait.key),), "::", "|".join(spellings))
        self._longest = max(map(len, [*self._words, *self._stems]))

    def _add(self, word_class: str, atoms: Phrase, how: str, rest: str) -> None:
        if word_class == "REMINDER":
            self._reminders.append((re.compile(rest), atoms))
        elif how == "~":
            self._expressions.append((re.compile(rest), (word_class, atoms)))
        elif word_class == "ENDING":
            endings = self._endings.setdefault(atoms[0].kind, {})
            endings.update(dict.fromkeys(_expand(rest), atoms[1:]))
        else:
            for spelling in _expand(rest):
                (self._add_verb if word_class == "VERBS" else self._add_word)(
                    spelling, (word_class, atoms)
                )

    def _add_word(self, spelling: str, entry: Entry) -> None:
        if self._english:
            spelling = " ".join(_ENGLISH_PIECE.findall(spelling))
        self._words.setdefault(spelling, entry)
        if _KATAKANA.fullmatch(spelling):
            self._words.setdefault(spelling.translate(_TO_HIRAGANA), entry)

    def _add_verb(self, verb: str, entry: Entry) -> None:
        atoms = entry[1]
        if not self._english:
            for stem, form, flags in japanese_stems(verb):
                self._stems.setdefault(stem, []).append((form, (*atoms, *map(Atom, flags))))
            return
        for spelling, flags in english_forms(verb).items():
            noun: Entry = ("NOUN", (Atom("act", atoms[0].value),))
            if self._words.get(spelling) == noun:
                self._words[spelling] = ("NOUN_OR_VERB", noun[1])
            self._add_word(spelling, ("VERB", (*atoms, *map(Atom, flags))))

    def divide(self, text: str) -> list[Token]:
        """`text` is tidied. Letters that make no word become UNKNOWN tokens."""
        letters = "".join(it.lower() if it.isascii() else it for it in text)
        letters = letters if self._english else text
        best: dict[int, tuple[int, list[Token]]] = {0: (0, [])}
        for start in range(len(text)):
            if start not in best:
                continue
            so_far, tokens = best[start]
            for cost, token in self._tokens_at(text, letters, start):
                if token.end not in best or so_far + cost < best[token.end][0]:
                    best[token.end] = (so_far + cost, [*tokens, token])
        return [it for it in best[len(text)][1] if it.word_class != "SKIP"]

    def _tokens_at(self, text: str, letters: str, start: int) -> list[tuple[int, Token]]:
        if text[start] in " \t\r":
            return [(0, Token("SKIP", (), start, start + 1))]
        if enclosed := self._enclosed(text, start):
            return [(_LISTED, enclosed)]
        found = (
            self._english_at(letters, start) if self._english else self._japanese_at(text, start)
        )
        for expression, (word_class, atoms) in self._expressions:
            if match := expression.match(text if word_class == "NOUN" else letters, start):
                found += self._matched(text[start : match.end()], start, word_class, atoms)
        piece = _ENGLISH_PIECE.match(letters, start) if self._english else None
        return [
            *found,
            (_NOT_KNOWN, Token(UNKNOWN, (), start, piece.end() if piece else start + 1)),
        ]

    def _enclosed(self, text: str, start: int) -> Token | None:
        """A name in quotation marks, a word of the user's in 〈〉, or a reminder in brackets."""
        if match := QUOTED.match(text, start) or _BRACKETED.match(text, start):
            words = " ".join(match[match.lastindex or 0].split()) or "?"
            kind = "own_trait" if match.re is _BRACKETED else "name"
            return Token("NOUN", (Atom(kind, words),), start, match.end())
        if match := _REMARK.match(text, start):
            remark = match[1].strip(" ※。.").lower()
            for expression, atoms in self._reminders:
                if expression.fullmatch(remark):
                    return Token("REMINDER", atoms, start, match.end())
        return Token("STOP", (), start, start + 1) if text[start] in "()" else None

    def _matched(
        self, words: str, start: int, word_class: str, atoms: Phrase
    ) -> list[tuple[int, Token]]:
        end = start + len(words)
        if word_class == "NUMBER":
            number = (Atom("number", _number(words)),)
            return [(_INFLECTED, Token(word_class, number, start, end))]
        if word_class != "NOUN":
            return [(_LISTED - 1, Token(word_class, atoms, start, end))]
        kind = atoms[0].kind
        # カード may follow a word of the user's with no break.
        word = words.removesuffix("カード")
        compound = (
            kind == "own" and not self._english and self._words.get(word[-2:], "?")[0] == "NOUN"
        )
        if kind != "own_name" and (compound or not self._grammar.is_own_word(word)):
            return []
        return [(_OWN + len(words), Token(word_class, (Atom(kind, word),), start, end))]

    def _english_at(self, letters: str, start: int) -> list[tuple[int, Token]]:
        found, spelling = [], ""
        for piece in _ENGLISH_PIECE.finditer(letters, start):
            spelling = f"{spelling} {piece[0]}" if spelling else piece[0]
            if len(spelling) > self._longest:
                break
            if spelling in self._words:
                found.append((_LISTED, Token(*self._words[spelling], start, piece.end())))
        return found

    def _japanese_at(self, text: str, start: int) -> list[tuple[int, Token]]:
        found = []
        for end in range(start + 1, min(start + self._longest, len(text)) + 1):
            spelling = text[start:end]
            if spelling in self._words:
                found.append((_LISTED, Token(*self._words[spelling], start, end)))
            for form, atoms in self._stems.get(spelling, ()):
                for ending, more in self._endings[form].items():
                    if text.startswith(ending, end):
                        word_class = "LINKED_VERB" if dict(more).get("link") else "VERB"
                        token = Token(word_class, atoms + more, start, end + len(ending))
                        found.append((_INFLECTED + len(atoms), token))
        return found


def _atom(written: str) -> Atom:
    kind, has_value, value = written.partition("=")
    if kind == "number":
        return Atom(kind, int(value))
    return Atom(kind, value.replace("_t", " t")) if has_value else Atom(kind)


def _expand(spellings: str) -> list[str]:
    """Every spelling that `A|B`, `(A|B)` and `[A]` stand for."""
    # Each open bracket has its finished choices, and the beginnings of the one being read.
    stack: list[tuple[list[str], list[str]]] = [([], [""])]
    for piece in re.findall(r"\\.|[^\\|()\[\]]+|.", re.sub(r"\n +\| ", "|", spellings)):
        finished, current = stack[-1]
        if piece in "([":
            stack.append(([], [""]))
        elif piece == "|":
            stack[-1] = (finished + current, [""])
        else:
            endings = [{"\\n": "\n"}.get(piece, piece.removeprefix("\\"))]
            if piece in ")]":
                endings = [*finished, *current, *[""] * (piece == "]")]
                stack.pop()
            stack[-1][1][:] = [start + end for start in stack[-1][1] for end in endings]
    return [*stack[0][0], *stack[0][1]]


def _number(written: str) -> int:
    if written.isascii():
        return int(written.replace(",", ""))
    total = digits = 0
    for letter in written:
        if letter in _KANJI_UNITS:
            total, digits = total + (digits or 1) * _KANJI_UNITS[letter], 0
        else:
            digits = digits * 10 + _KANJI_DIGITS.index(letter)
    return total + digits
