"""What the page is sent about a player's hand, deck and lasting changes, in any game."""

from typing import TypedDict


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
