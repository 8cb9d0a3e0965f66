"""What is to be printed, and what comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from fudaba.core.cards.card import Card
from fudaba.core.decks.building import Design
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import Problem
from fudaba.formats.pdf.layout import PageGrid


@dataclass(frozen=True)
class PrintJob:
    """`cards` has every copy. Each of the `pictures` is a JPEG, or a built-in SVG drawing.

    Without `draws_pictures`, the PDF is made sooner, with the same warnings.
    """

    name: Text
    cards: list[Card]
    designs: Mapping[Card, Design]
    pictures: Mapping[Card, bytes]
    grid: PageGrid
    language: str
    draws_pictures: bool = True


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    cards: int
    pages: int
    warnings: list[Problem]
