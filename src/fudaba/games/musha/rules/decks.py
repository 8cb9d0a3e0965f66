"""What a deck may hold: rules M1 and M2."""

from typing import Final

from fudaba.core.cards.checks import by_number, too_many_copies
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import ATTRIBUTES
from fudaba.games.musha.rules.options import Agreed

MOST_COPIES: Final = 3
_LONGEST_STICKER: Final = 20  # letters


def deck_problems(deck: list[MushaCard], agreed: Agreed) -> list[Problem]:
    """M1. A deck has at least 5 cards (`min_deck`), and at most 3 of one number."""
    problems = too_many_copies(deck, MOST_COPIES, by_number, "M1")
    if len(deck) < agreed.min_deck:
        text = tr("The deck has {count} cards; it needs at least {least}")
        problems.append(Problem(text.fill(count=len(deck), least=agreed.min_deck), rule="M1"))
    return problems


def with_sticker(card: MushaCard, sticker: str) -> MushaCard:
    """M2. Each physical card may bear one attribute sticker, which replaces its attribute. Copies
    of a card can bear different stickers. Ruling: whatever its sticker, it keeps its number."""
    if "@" in sticker or len(sticker.split()) > 1 or len(sticker) > _LONGEST_STICKER:
        text = tr("“{typed}” is not one attribute, and a card bears at most one sticker")
        raise InputError([Problem(text.fill(typed=excerpt(sticker)), rule="M2")])
    stickered = MushaCard(card.row, ATTRIBUTES.find(sticker) or "")
    stickered.names = card.names
    return stickered


def sticker_problems(deck: list[MushaCard], agreed: Agreed) -> list[Problem]:
    """The option `max_stickers`."""
    stickers, most = len([card for card in deck if card.sticker]), agreed.max_stickers
    if most is None or stickers <= most:
        return []
    text = tr("The deck has {count} stickers; the limit is {most}", count=stickers, most=most)
    return [Problem(text, rule="M2")]


def sticker_warnings(deck: list[MushaCard], card_set: list[MushaCard]) -> list[Problem]:
    """The list of attributes is open, so a mistyped sticker would pass as a new one."""
    printed = {card.attribute for card in card_set}
    strange = [
        card.sticker
        for card in deck
        if card.attribute not in printed and not ATTRIBUTES.knows(card.sticker)
    ]
    text = tr("No card in the set has the attribute “{sticker}”. Check its spelling")
    return [Problem(text.fill(sticker=sticker)) for sticker in dict.fromkeys(strange)]
