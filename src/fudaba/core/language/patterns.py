"""Patterns of parts, such as `Draw(n)`. One both takes a part apart and puts it together.

A pattern is written as the part would be in Python, and a lower-case name in it is a blank.
"""

import ast
import dataclasses
from typing import Any

from fudaba.core.effects import parts, steps
from fudaba.core.effects.parts import Math, Term

Blanks = dict[str, Any]

UNKNOWN = "X"  # stands for an amount that is named beside it


class NoSuchPart(Exception):  # noqa: N818 - it says what is missing
    """The blanks' values do not go together."""


class Pattern:
    def fits(self, value: Any, blanks: Blanks) -> bool:
        """If the value has this shape, its pieces are added to `blanks`."""
        raise NotImplementedError

    def build(self, blanks: Blanks) -> Any:
        raise NotImplementedError


class _Fixed(Pattern):
    def __init__(self, value: object) -> None:
        self._value = value

    def fits(self, value: Any, blanks: Blanks) -> bool:
        return bool(value == self._value)

    def build(self, blanks: Blanks) -> Any:
        return self._value


class _Blank(Pattern):
    def __init__(self, name: str) -> None:
        self._name = name

    def fits(self, value: Any, blanks: Blanks) -> bool:
        blanks[self._name] = value
        return True

    def build(self, blanks: Blanks) -> Any:
        return blanks[self._name]


class _Amount(Pattern):
    """The name `amount` makes two blanks, since `n` and what it is `per` stand apart in words."""

    def fits(self, value: Any, blanks: Blanks) -> bool:
        match value:
            case int():
                blanks.update(n=value, per=None)
            case Math("*", int(times), Term() as counted):
                blanks.update(n=times, per=("each", counted))
            case Term():
                blanks.update(n=UNKNOWN, per=("where", value))
            case _:
                return False
        return True

    def build(self, blanks: Blanks) -> Any:
        match blanks["n"], blanks["per"]:
            case int(amount), None:
                return amount
            case int(times), ("each", Term() as counted):
                return Math("*", times, counted)
            case str(), ("where", Term() as term):
                return term
        raise NoSuchPart


class _Part(Pattern):
    def __init__(self, kind: Any, fields: dict[str, Pattern]) -> None:
        self._kind = kind
        self._fields = fields

    def fits(self, value: Any, blanks: Blanks) -> bool:
        return type(value) is self._kind and all(
            field.fits(getattr(value, name), blanks) for name, field in self._fields.items()
        )

    def build(self, blanks: Blanks) -> Any:
        return self._kind(*[field.build(blanks) for field in self._fields.values()])


class _Tuple(Pattern):
    def __init__(self, first: list[Pattern], rest: Pattern) -> None:
        self._first = first
        self._rest = rest

    def fits(self, value: Any, blanks: Blanks) -> bool:
        return (
            isinstance(value, tuple)
            and len(value) >= len(self._first)
            and all(it.fits(item, blanks) for it, item in zip(self._first, value, strict=False))
            and self._rest.fits(value[len(self._first) :], blanks)
        )

    def build(self, blanks: Blanks) -> Any:
        return (*[it.build(blanks) for it in self._first], *self._rest.build(blanks))


def read_pattern(source: str) -> Pattern:
    return _pattern(ast.parse(source, mode="eval").body)


def _pattern(node: ast.expr) -> Pattern:
    match node:
        case ast.Name("amount"):
            return _Amount()
        case ast.Name(name):
            return _Fixed(getattr(parts, name)) if name.isupper() else _Blank(name)
        case ast.Tuple([*first, ast.Starred(rest)]):
            return _Tuple([*map(_pattern, first)], _pattern(rest))
        case ast.Tuple(items):
            return _Tuple([*map(_pattern, items)], _Fixed(()))
        case ast.Call(ast.Name(name), in_order, by_name):
            kind = getattr(parts, name, None) or getattr(steps, name)
            fields: dict[str, Pattern] = {
                it.name: _Fixed(it.default) for it in dataclasses.fields(kind)
            }
            fields.update(zip(list(fields), map(_pattern, in_order), strict=False))
            fields.update({str(it.arg): _pattern(it.value) for it in by_name})
            return _Part(kind, fields)
    return _Fixed(ast.literal_eval(node))
