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


class TooManyDivisions(Exception):  # noqa: N818 - it says what happened
    """The sentence is too intricate to try in every way."""


class _DividedAlready(lark.lexer.Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        for place, token in enumerate(tokens):
            yield lark.Token(token.word_class, place, start_pos=place)


@functools.cache
def _parser(language: str) -> lark.Lark:
    grammar = data_file(__package__, f"{language}.lark")
    return lark.Lark(grammar, parser="earley", lexer=_DividedAlready, ambiguity="forest")


def divisions(language: str, tokens: list[Token]) -> list[Phrase]:
    """Each is the sentence's atoms, with every named rule as one atom that holds its own."""
    classes: Any = tokens
    try:
        forest: Any = _parser(language).parse(classes)
    except lark.UnexpectedInput:
        return []
    return [start.value for (start,) in _Forest(tokens).read(forest)]


class _Forest:
    """Lark's shared forest is read directly, since many of its trees hold the same atoms."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._known: dict[int, list[Phrase]] = {}

    def read(self, node: Any) -> list[Phrase]:
        if node is None:
            return [()]
        if isinstance(node, lark.parsers.earley_forest.TokenNode):
            return [self._tokens[node.token.value].atoms]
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
