"""What a seat may know: the rulebook's "Who sees what"."""

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Json, references
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import SPECTATOR
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View
from fudaba.core.effects.hidden import SeenPiles
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.presentation.combos_in_reach import combos_in_reach
from fudaba.games.musha.rules import combos
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.play import total
from fudaba.games.musha.rules.position import (
    AREA_COUNT,
    NO_AREA,
    PHASES,
    REFILLING,
    MushaPosition,
    Player,
)


@mypyc_attr(serializable=True)
class PlayerView:
    """One player as a viewer sees them."""

    def __init__(self, player: Player, *, own: bool, listed: bool) -> None:
        self.piles = SeenPiles(player, own=own, listed=listed)
        self.known = player.with_cards([], self.piles.hand)


class MushaView(View):
    def __init__(self, position: MushaPosition, viewer: i64, options: list[Move]) -> None:
        super().__init__(position, viewer, options)
        lists_open = position.agreed.open_lists and viewer != SPECTATOR
        self.players = [
            PlayerView(player, own=seat == viewer, listed=seat == viewer or lists_open)
            for seat, player in enumerate(position.players)
        ]
        self.known = position.with_players([player.known for player in self.players], Chance())

    def _hand(self) -> list[MushaCard]:
        if self.seat is None or self.seat >= SPECTATOR:
            return []
        return self.players[self.seat].piles.hand

    def board(self) -> Json:
        known = self.known
        return {
            "turn": known.turn,
            "turn_player": known.turn_player,
            "phase": PHASES[known.phase],
            "area": known.area,
            "special_area": None if known.special_area == NO_AREA else known.special_area,
            "ties": known.ties,
            "wins_needed": known.agreed.wins_needed,
            "last_totals": None if known.last_totals is None else known.last_totals.copy(),
            "players": [self._player(seat) for seat in range(2)],
            "counted": [_counted(player, known.agreed) for player in self.counted()] or None,
        }

    def counted(self) -> list[Player]:
        """The players as their battle was counted. It is on show until the next turn starts."""
        return (self.known.counted or []) if self.known.phase == REFILLING else []

    def _player(self, seat: int) -> Json:
        seen = self.players[seat]
        return {
            **public_zones(seen.known),
            **seen.piles.to_json(),
            "done": seen.known.done,
            "effects": seen.known.changed_by("soul"),
            "attributes": [seen.known.given_attribute(area) for area in range(AREA_COUNT)],
            "total": total(seen.known, self.known.agreed),
            "combos": combos_in_reach(self.known, seat, seen.piles.hand_size),
        }


def _counted(player: Player, agreed: Agreed) -> Json:
    cards, attributes = player.fielded(), player.attributes()
    zones = public_zones(player)
    return {
        "sortie": zones["sortie"],
        "battle": zones["battle"],
        "attributes": [player.given_attribute(area) for area in range(AREA_COUNT)],
        "effects": player.changed_by("soul"),
        "total": total(player, agreed),
        "combos": [
            {
                "combo": combos.NAMES[kind],
                "bonus": combos.BONUSES[kind],
                "cards": references(combos.members(kind, cards, attributes, agreed)),
                "placed": 3,
                "scoring": True,
            }
            for kind in combos.kinds_in(combos.counted(cards, attributes, agreed))
        ],
    }


def public_zones(player: Player) -> Json:
    return {
        "sortie": references(player.sortie),
        "battle": [None if card is None else card.reference for card in player.battle],
        "discard": references(player.trash),
        "wins": player.wins,
    }
