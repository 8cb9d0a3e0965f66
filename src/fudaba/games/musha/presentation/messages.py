"""What the page is sent about this game. Its TypeScript types are generated from these."""

from typing import Literal, NotRequired, TypedDict

from fudaba.core.effects.messages import InForce, KnownPiles
from fudaba.core.text.messages import Translated


class MushaFace(TypedDict):
    """What this game adds to a card's face."""

    attribute: str
    attribute_name: Translated
    stickered: bool
    soul: int
    prism: bool
    unit: str
    unit_name: Translated
    battle_effect: Translated | None
    special_effect: Translated | None


class MushaCombo(TypedDict):
    """A combo made or in reach. `placed` of its three cards are in the battle areas."""

    combo: str
    bonus: int
    cards: list[str]
    placed: int
    scoring: bool


class MushaBattleSide(TypedDict):
    """A player's cards in a battle, and the parts of their total.

    `attributes` holds what an effect has made the attribute of each area's card, or "".
    `card_effects` is the part of `effects` that changes each area's own soul, if any does.
    """

    sortie: list[str]
    battle: list[str | None]
    attributes: list[str]
    effects: int
    card_effects: NotRequired[list[int]]
    total: int
    combos: list[MushaCombo]


class MushaPlayer(KnownPiles, MushaBattleSide):
    discard: list[str]
    wins: int
    done: bool


class MushaBoard(TypedDict):
    """`counted` is the battle just fought, which stays on show through the refill."""

    turn: int
    turn_player: int
    phase: Literal["deploy", "battle", "refill"]
    area: int
    special_area: int | None
    ties: int
    wins_needed: int
    last_totals: tuple[int, int] | None
    players: tuple[MushaPlayer, MushaPlayer]
    counted: tuple[MushaBattleSide, MushaBattleSide] | None
    in_force: NotRequired[list[InForce]]
