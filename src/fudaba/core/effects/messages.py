"""What the page is sent about a player's hand, deck and lasting changes, in any game."""

from typing import NotRequired, TypedDict

from fudaba.core.text.messages import Translated


class LastingChange(TypedDict):
    stat: str
    amount: int
    word: str
    lasts: str


class KnownPiles(TypedDict):
    """What a viewer knows of a player's hand and deck. Cards are references."""

    deck_size: int
    hand_size: int
    hand: list[str]
    on_deck: list[str]
    under_deck: list[str]
    shuffled_in: list[str]
    unseen: list[str] | None
    changes: list[LastingChange]
    removed: NotRequired[list[str]]


class InForce(TypedDict):
    """A lasting effect in its card's words. One that is not `active` does not hold yet."""

    card: str
    seat: int
    text: Translated
    active: bool
