"""What the page is sent about this game. Its TypeScript types are generated from these."""

from typing import Literal, NotRequired, TypedDict

from fudaba.core.effects.messages import InForce, KnownPiles
from fudaba.core.text.messages import Translated

Mark = Literal["rock", "scissors", "paper"]


class DkFace(TypedDict):
    """What this game adds to a card's face. A value is absent where the card's type has none."""

    type: Literal["character", "technique", "guard", "support"]
    power: NotRequired[int]
    hand: NotRequired[int]
    speed: NotRequired[int]
    mark: NotRequired[Mark]
    damage: NotRequired[int]
    blocks: NotRequired[list[Mark]]
    items: list[Translated]
    needs: Translated | None
    effect: Translated | None


class DkPlayer(KnownPiles):
    """A list is None where the viewer may not know it."""

    character: str
    power: int
    speed: int
    boost: int
    passes: int
    upside_down: NotRequired[bool]  # where effects can make it differ from having passed
    side_size: int
    characters_left: int
    played: list[str]
    trash: list[str]
    character_trash: list[str]
    side: list[str] | None
    characters: list[str] | None
    order_known: bool


class DkBoard(TypedDict):
    """`mark` and `incoming` are the mark and damage of the technique being faced."""

    round: int
    turns: int
    turn_player: int
    chain: int
    mark: Mark | None
    incoming: int
    still_rounds: int
    players: tuple[DkPlayer, DkPlayer]
    in_force: NotRequired[list[InForce]]
