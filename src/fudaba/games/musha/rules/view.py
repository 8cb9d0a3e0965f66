"""What a seat may know: the rulebook's "Who sees what"."""

from typing import cast

from mypy_extensions import i64

from fudaba.core.cards.card import Json, references
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.moves import Move
from fudaba.core.effects.general.listing import in_force
from fudaba.core.effects.view import EffectView
from fudaba.games.musha.presentation.combos_in_reach import combos_counted, combos_in_reach
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.play import total
from fudaba.games.musha.rules.position import (
    AREA_COUNT,
    CARD_SOULS,
    NO_AREA,
    PHASES,
    REFILLING,
    MushaPosition,
    Player,
)


class MushaView(EffectView):
    """Deployed cards are face up. Ruling. Public: sortie slots, battle areas, discard piles, wins,
    and the size of every zone. The owner alone: their hand and their deck list."""

    def __init__(
        self, position: MushaPosition, viewer: i64, options: list[Move], to_encode: bool = False
    ) -> None:
        super().__init__(position, viewer, options, position.agreed.open_lists, to_encode)
        self.known = position if to_encode else self._without_secrets(position)

    def _without_secrets(self, position: MushaPosition) -> MushaPosition:
        return position.with_players([cast("Player", it.public) for it in self.piles], Chance())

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
            "last_totals": known.last_totals,
            "players": [self._player(seat) for seat in range(2)],
            "counted": [_counted(player, known.agreed) for player in self.counted()] or None,
            **in_force(known),
        }

    def counted(self) -> list[Player]:
        """The players as their battle was counted. It is on show until the next turn starts."""
        return (self.known.counted or []) if self.known.phase == REFILLING else []

    def _player(self, seat: int) -> Json:
        player, piles = self.known.players[seat], self.piles[seat]
        return {
            **public_zones(player),
            **piles.to_json(),
            **_battle(player, self.known.agreed),
            "done": player.done,
            "combos": combos_in_reach(self.known, seat, piles.hand_size),
        }


def _counted(player: Player, agreed: Agreed) -> Json:
    zones = public_zones(player)
    return {
        "sortie": zones["sortie"],
        "battle": zones["battle"],
        **_battle(player, agreed),
        "combos": combos_counted(player, agreed),
    }


def _battle(player: Player, agreed: Agreed) -> Json:
    changed = [int(player.changed_by(stat)) for stat in CARD_SOULS]
    return {
        **({"card_effects": changed} if any(changed) else {}),
        "effects": player.changed_by("soul"),
        "attributes": [player.given_attribute(area) for area in range(AREA_COUNT)],
        "total": total(player, agreed),
    }


def public_zones(player: Player) -> Json:
    return {
        "sortie": references(player.sortie),
        "battle": [None if card is None else card.reference for card in player.battle],
        "discard": references(player.trash),
        "wins": player.wins,
    }
