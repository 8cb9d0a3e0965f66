"""What a seat may know of the hands and decks, in a game whose effects can show them."""

from typing import Any

from mypy_extensions import i64, mypyc_attr

from fudaba.core.contract.events import SPECTATOR
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View
from fudaba.core.effects.hidden import SeenPiles
from fudaba.core.effects.piles import Piles
from fudaba.core.effects.position import EffectPosition


@mypyc_attr(serializable=True)
class EffectView(View):
    """A hand and a deck list are their owner's secret, and nobody knows the order of a deck.

    With `open_lists`, both seats know both lists. A spectator never does. A view that is only
    `to_encode` skips the sorting and copying that hide secrets: see `Referee.view_to_encode`.
    """

    def __init__(
        self,
        position: EffectPosition,
        viewer: i64,
        options: list[Move],
        open_lists: bool,
        to_encode: bool = False,
    ) -> None:
        super().__init__(position, viewer, options)
        knows_lists = open_lists and viewer != SPECTATOR
        self.piles = [  # by seat
            _seen(position.piles(0), viewer == 0, knows_lists, to_encode),
            _seen(position.piles(1), viewer == 1, knows_lists, to_encode),
        ]

    def _hand(self) -> list[Any]:
        return [] if self.seat is None or self.seat >= SPECTATOR else self.piles[self.seat].hand


def _seen(piles: Piles, own: bool, knows_lists: bool, to_encode: bool) -> SeenPiles[Any]:
    return SeenPiles(piles, own=own, listed=own or knows_lists, to_encode=to_encode)
