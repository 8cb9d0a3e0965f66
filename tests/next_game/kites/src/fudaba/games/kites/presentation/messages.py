"""What the page is sent about this game. Its TypeScript types are generated from these."""

from typing import TypedDict


class KitesFace(TypedDict):
    height: int


class KitesPlayer(TypedDict):
    unseen: list[str]
    hand: list[str]
    flown: list[str]
    points: int
    deck_size: int
    hand_size: int


class KitesBoard(TypedDict):
    bout: int
    kites: int
    height: int
    players: tuple[KitesPlayer, KitesPlayer]
