"""Deck-building rules M1 and M2."""

from typing import Final

from fudaba.core.cards.card import Section
from fudaba.core.cards.checks import by_number, too_many_copies
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.core.text.vocabulary import Word
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import ATTRIBUTES
from fudaba.games.musha.rules.options import Agreed

MOST_COPIES: Final = 3

SECTIONS: Final = [
    Section(
        Word(
            "deck",
            "Deck",
            "デッキ",
            "main|main deck|mainboard|メイン|メインデッキ|メインボード|山札",
        )
    )
]

_TOO_SMALL: Final = tr("The deck has {count} cards; it needs at least {least}")
_TOO_MANY_STICKERS: Final = tr("The deck has {count} stickers; the limit is {most}")
_STRANGE_STICKER: Final = tr("No card in the set has the attribute “{sticker}”. Check its spelling")


def deck_problems(deck: list[MushaCard], agreed: Agreed) -> list[Problem]:
    problems = too_many_copies(deck, MOST_COPIES, by_number, "M1")
    if len(deck) < agreed.min_deck:
        problems.append(Problem(_TOO_SMALL.fill(count=len(deck), least=agreed.min_deck), rule="M1"))
    stickers, most = len([card for card in deck if card.sticker]), agreed.max_stickers
    if most is not None and stickers > most:
        problems.append(Problem(_TOO_MANY_STICKERS.fill(count=stickers, most=most), rule="M2"))
    return problems


def deck_warnings(deck: list[MushaCard], card_set: list[MushaCard]) -> list[Problem]:
    """The list of attributes is open, so a mistyped sticker would pass as a new one."""
    printed = {card.attribute for card in card_set}
    strange = [
        card.sticker
        for card in deck
        if card.attribute not in printed and not ATTRIBUTES.knows(card.sticker)
    ]
    return [Problem(_STRANGE_STICKER.fill(sticker=sticker)) for sticker in dict.fromkeys(strange)]
