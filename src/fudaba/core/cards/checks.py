"""Checks that the games' card, deck and scenario rules are made from."""

from collections.abc import Callable
from typing import TypeVar

from fudaba.core.cards.card import Card
from fudaba.core.cards.columns import Column, Row
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem

C = TypeVar("C", bound=Card)

_MISSING = tr("This card needs a value for {column}")
_WRONG_SIZE = tr("The deck has {count} cards; it needs exactly {size}")
_TOO_MANY = tr("There are {count} copies of {card}; the limit is {most}")
_OVERFULL = tr("Seat {seat} has {count} cards in {zone}; the limit is {most}")


def is_empty(row: Row, column: str) -> bool:
    return row.get(column) in (None, "")


def missing_values(row: Row, columns: list[Column], needed: list[str]) -> list[Problem]:
    return [
        Problem(_MISSING.fill(column=column.header.label), column=column.name)
        for column in columns
        if column.name in needed and is_empty(row, column.name)
    ]


def wrong_size(deck: list[C], size: int, rule: str) -> list[Problem]:
    text = _WRONG_SIZE.fill(count=len(deck), size=size)
    return [] if len(deck) == size else [Problem(text, rule=rule)]


def too_many_copies(
    cards: list[C], most: int, same_card: Callable[[C], str], rule: str
) -> list[Problem]:
    copies: dict[str, list[C]] = {}
    for card in cards:
        copies.setdefault(same_card(card), []).append(card)
    return [
        Problem(_TOO_MANY.fill(card=alike[0].name, count=len(alike), most=most), rule=rule)
        for alike in copies.values()
        if len(alike) > most
    ]


def overfull(seat: int, zone: str, count: int, most: int, rule: str) -> list[Problem]:
    text = _OVERFULL.fill(seat=seat, zone=zone, count=count, most=most)
    return [Problem(text, rule=rule)] if count > most else []


def by_number(card: Card) -> str:
    return card.number
