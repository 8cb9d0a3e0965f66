"""Every way in which the grammar of a language divides one sentence into clauses."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any

import lark

from fudaba.core.language.forms import data_file
from fudaba.core.language.printed.lexicon import Token
from fudaba.core.language.printed.words import Atom, Phrase

MOST_DIVISIONS = 1500  # an ordinary sentence has a few dozen

_MARKED = (["PARTICLE"], ["TOPIC"], ["ASIDE"], ["_COMMA"])
_CLAUSE_ENDS = (["LINK"], ["LINKED_VERB"])


class TooManyDivisions(Exception):  # noqa: N818 - it says what happened
    """The sentence is too intricate to try in every way."""


class _DividedAlready(lark.lexer.Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, classes: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        for place, word_class in enumerate(classes):
            yield lark.Token(word_class, place, start_pos=place)


@functools.cache
def _parser(language: str) -> lark.Lark:
    grammar = data_file(__package__, f"{language}.lark")
    return lark.Lark(
        grammar, parser="earley", lexer=_DividedAlready, ambiguity="forest", ordered_sets=False
    )


def pieces(language: str, tokens: list[Token]) -> list[list[Token]]:
    """The sentence in pieces that can be parsed apart, with each run of nouns as one word.

    Parsing is slow, and short pieces of one shape come up again and again.
    """
    if language != "japanese":
        return [tokens]
    found: list[list[Token]] = [[]]
    for token in tokens:
        piece = found[-1]
        last = [it.word_class for it in piece[-2:]]
        ended = last[-1:] in _CLAUSE_ENDS or (last[:1] in _CLAUSE_ENDS and last[1:] == ["_COMMA"])
        if ended and token.word_class != "_COMMA":
            found.append([token])
        elif token.word_class == "NOUN" and (last[-1:] == ["NOUN"] or last == ["NOUN", "_OF"]):
            del piece[len(piece) - (last[-1] == "_OF") :]
            piece[-1] = piece[-1]._replace(atoms=piece[-1].atoms + token.atoms)
        elif token.word_class != "_COMMA" or last[-1:] not in _MARKED:
            piece.append(token)
    if [found[-1][-1].word_class] not in _CLAUSE_ENDS:
        found[-1].append(Token("_END", (), 0, 0))
    return found


def divisions(language: str, tokens: list[Token]) -> list[Phrase]:
    """Each is the words' atoms, with every named rule as one atom that holds its own."""

    def filled(shape: Phrase) -> Iterator[Atom]:
        for kind, value in shape:
            yield from [Atom(kind, (*filled(value),))] if kind else tokens[value].atoms

    shapes = _shapes(language, tuple(it.word_class for it in tokens))
    return list(dict.fromkeys((*filled(shape),) for shape in shapes))


@functools.lru_cache(4096)
def _shapes(language: str, classes: Any) -> list[Phrase]:
    """A word is an atom of no kind, which holds its place."""
    try:
        forest: Any = _parser(language).parse(classes)
    except lark.UnexpectedInput:
        return []
    return [start.value for (start,) in _Forest().read(forest)]


class _Forest:
    """Lark's shared forest is read directly, since many of its trees come to the same shape."""

    def __init__(self) -> None:
        self._known: dict[int, list[Phrase]] = {}

    def read(self, node: Any) -> list[Phrase]:
        if node is None:
            return [()]
        if isinstance(node, lark.parsers.earley_forest.TokenNode):
            return [(Atom("", node.token.value),)]
        if id(node) not in self._known:
            found = dict.fromkeys(it for way in node.children for it in self._ways(node, way))
            if len(found) > MOST_DIVISIONS:
                raise TooManyDivisions
            self._known[id(node)] = list(found)
        return self._known[id(node)]

    def _ways(self, node: Any, way: Any) -> Iterator[Phrase]:
        name = str(way.rule.alias or way.rule.origin.name)
        left, right = self.read(way.left), self.read(way.right)
        if len(left) * len(right) > MOST_DIVISIONS:
            raise TooManyDivisions
        for first, second in itertools.product(left, right):
            atoms = first + second
            yield atoms if node.is_intermediate or name[0] == "_" else (Atom(name, atoms),)
