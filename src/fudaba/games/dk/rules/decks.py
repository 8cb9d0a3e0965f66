"""What a deck may hold: rules D1 to D3. Each gives the ways in which a list breaks it."""

from typing import Final

from fudaba.core.cards.checks import too_many_copies, wrong_size
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.games.dk.cards.card import CHARACTER, DkCard
from fudaba.games.dk.rules.options import Agreed

MOST_COPIES: Final = 4
CHARACTERS: Final = 5
SIDE_CHARACTERS: Final = 5
SIDE_OTHERS: Final = 10


def deck_problems(deck: list[DkCard], agreed: Agreed) -> list[Problem]:
    """D1. The deck has exactly 45 cards (`deck_size`), no characters, and at most 4 copies of a
    card. Ruling: the same card means the same number, unless `same_card` says otherwise."""
    text = tr("{card} is a character, and characters cannot be in the deck")
    characters = [card for card in dict.fromkeys(deck) if card.type == CHARACTER]
    return [
        *wrong_size(deck, agreed.deck_size, "D1"),
        *(Problem(text.fill(card=card.name), rule="D1") for card in characters),
        *too_many_copies(deck, MOST_COPIES, agreed.same_card, "D1"),
    ]


def character_pile_problems(pile: list[DkCard], agreed: Agreed) -> list[Problem]:
    """D2. The character pile has exactly 5 different character cards, in an order that the owner
    fixes before the game. Both players may field the same character."""
    problems = []
    if len(pile) != CHARACTERS:
        text = tr("The character pile has {count} cards; it needs exactly {size}")
        problems.append(Problem(text.fill(count=len(pile), size=CHARACTERS), rule="D2"))
    return problems + non_characters(pile) + too_many_copies(pile, 1, agreed.same_card, "D2")


def non_characters(pile: list[DkCard]) -> list[Problem]:
    text = tr("{card} is in the character pile but is not a character")
    others = [card for card in dict.fromkeys(pile) if card.type != CHARACTER]
    return [Problem(text.fill(card=card.name), rule="D2") for card in others]


def side_deck_problems(side: list[DkCard]) -> list[Problem]:
    """D3. The side deck has 5 characters and 10 other cards. Ruling: it does not count towards
    the limits of D1 and D2, and has no copy limit."""
    characters = len([card for card in side if card.type == CHARACTER])
    others = len(side) - characters
    if characters == SIDE_CHARACTERS and others == SIDE_OTHERS:
        return []
    text = tr(
        "The side deck has {characters} characters and {others} other cards; "
        "it needs {size} and {rest}"
    ).fill(characters=characters, others=others, size=SIDE_CHARACTERS, rest=SIDE_OTHERS)
    return [Problem(text, rule="D3")]
