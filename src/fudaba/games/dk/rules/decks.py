"""Deck-building rules D1 to D3."""

from typing import Final

from fudaba.core.cards.card import Section
from fudaba.core.cards.checks import too_many_copies
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.core.text.vocabulary import Word
from fudaba.games.dk.cards.card import CHARACTER, DkCard
from fudaba.games.dk.rules.options import Agreed

MOST_COPIES: Final = 4
CHARACTERS: Final = 5
SIDE_CHARACTERS: Final = 5
SIDE_OTHERS: Final = 10

SECTIONS: Final = [
    Section(
        Word(
            "characters",
            "Characters",
            "キャラクター",
            "character|character pile|キャラ|キャラクター山|キャラクターの山札|"
            "ひかえキャラクター山",
        ),
        ordered=True,
    ),
    Section(
        Word(
            "deck",
            "Deck",
            "デッキ",
            "main|main deck|mainboard|MB|メイン|メインデッキ|メインボード|山札",
        )
    ),
    Section(Word("side", "Side deck", "サイドデッキ", "sideboard|SB|サイド|サイドボード")),
]

_DECK_SIZE: Final = tr("The deck has {count} cards; it needs exactly {size}")
_CHARACTER_IN_DECK: Final = tr("{card} is a character, and characters cannot be in the deck")
_PILE_SIZE: Final = tr("The character pile has {count} cards; it needs exactly {size}")
_NOT_A_CHARACTER: Final = tr("{card} is in the character pile but is not a character")
_SIDE_SIZE: Final = tr(
    "The side deck has {characters} characters and {others} other cards; it needs {size} and {rest}"
)


def deck_problems(deck: list[DkCard], agreed: Agreed) -> list[Problem]:
    problems = []
    if len(deck) != agreed.deck_size:
        problems.append(Problem(_DECK_SIZE.fill(count=len(deck), size=agreed.deck_size), rule="D1"))
    problems += [
        Problem(_CHARACTER_IN_DECK.fill(card=card.name), rule="D1")
        for card in dict.fromkeys(deck)
        if card.type == CHARACTER
    ]
    return problems + too_many_copies(deck, MOST_COPIES, agreed.same_card, "D1")


def pile_problems(pile: list[DkCard], agreed: Agreed) -> list[Problem]:
    problems = []
    if len(pile) != CHARACTERS:
        problems.append(Problem(_PILE_SIZE.fill(count=len(pile), size=CHARACTERS), rule="D2"))
    return problems + non_characters(pile) + too_many_copies(pile, 1, agreed.same_card, "D2")


def non_characters(pile: list[DkCard]) -> list[Problem]:
    return [
        Problem(_NOT_A_CHARACTER.fill(card=card.name), rule="D2")
        for card in dict.fromkeys(pile)
        if card.type != CHARACTER
    ]


def side_problems(side: list[DkCard]) -> list[Problem]:
    characters = len([card for card in side if card.type == CHARACTER])
    others = len(side) - characters
    if characters == SIDE_CHARACTERS and others == SIDE_OTHERS:
        return []
    text = _SIDE_SIZE.fill(
        characters=characters, others=others, size=SIDE_CHARACTERS, rest=SIDE_OTHERS
    )
    return [Problem(text, rule="D3")]
