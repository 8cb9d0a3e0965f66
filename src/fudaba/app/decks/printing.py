"""Printing a deck's cards at true size."""

from pathlib import Path
from typing import TypedDict

from msgspec import Struct

from fudaba.app.access import HEAVY, allow
from fudaba.app.decks.messages import DeckDraft, PoolSource
from fudaba.app.decks.pool import pool_for
from fudaba.app.file_names import file_name
from fudaba.app.messages import Language
from fudaba.app.ports import Pictures
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import bad_input
from fudaba.formats.pdf.drawing import Printout
from fudaba.formats.pdf.layout import USUAL_SIZE, PageGrid, grid_for, read_card_size, read_paper
from fudaba.formats.pdf.pages import LaidOut, PrintJob, lay_out
from fudaba.play.record import Setup
from fudaba.storage.sets.cardsets import card_picture


class PrintOptions(Struct):
    paper: str = "A4"
    card_size: str = USUAL_SIZE
    language: Language = "ja"


class PrintPreview(TypedDict):
    cards: int
    pages: int
    warnings: list[Translated]


class PrintedDeck(TypedDict):
    """A file's name, and the PDF or else the printout for the page to draw."""

    name: str
    content: bytes | Printout


class Printing:
    def __init__(self, data: Path, pictures: Pictures) -> None:
        self._data, self._pictures = data, pictures

    @allow("owner", limits=HEAVY)
    def preview(self, source: PoolSource, deck: DeckDraft, options: PrintOptions) -> PrintPreview:
        made = self._lay_out(source, deck, options)
        warnings = [warning.text.to_json() for warning in made.warnings]
        return {"cards": made.cards, "pages": made.pages, "warnings": warnings}

    @allow("owner", limits=HEAVY)
    def pdf(self, source: PoolSource, deck: DeckDraft, options: PrintOptions) -> PrintedDeck:
        printout = self._lay_out(source, deck, options).printout
        name = file_name([source.game, deck.name, options.paper], "pdf")
        return {"name": name, "content": self._pictures.pdf(printout)}

    def _lay_out(self, source: PoolSource, deck: DeckDraft, options: PrintOptions) -> LaidOut:
        pool = pool_for(source.game, source.card_set, source.rules, self._data)
        grid = grid_for(read_paper(options.paper), read_card_size(options.card_size))
        whole = pool.whole_deck(deck.name, deck.sections, deck.labels)
        return lay_out_deck(self._pictures, pool.setup, whole, grid, options.language)


def lay_out_deck(
    pictures: Pictures, setup: Setup, deck: Deck, grid: PageGrid, language: str
) -> LaidOut:
    """Every copy in every section, legal or not. Raises InputError."""
    cards = [card for pile in deck.sections.values() for card in setup.referee.pile(pile)]
    if not cards:
        raise bad_input("The deck has no cards to print")
    designs = {card: setup.game.design(card) for card in set(cards)}
    art = {it: found for it in designs if (found := card_picture(setup, it, pictures.photo))}
    return lay_out(PrintJob(deck.name, cards, designs, art, grid, language), pictures.font())
