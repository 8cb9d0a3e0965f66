"""The combos that a player has made, or can still make this turn, with the cards a viewer knows."""

from itertools import combinations

from fudaba.core.cards.card import Json, references
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.rules import combos
from fudaba.games.musha.rules.position import (
    AREA_COUNT,
    BATTLING,
    DEPLOYING,
    NO_AREA,
    REFILLING,
    SLOTS,
    MushaPosition,
)

_FIELDED, _IN_SORTIE, _IN_HAND = 0, 1, 2


def combos_in_reach(position: MushaPosition, seat: int, hand_size: int) -> list[Json]:
    """Best first. `placed` says how many of the three cards are in the battle areas already."""
    player = position.players[seat]
    if position.phase == REFILLING:
        return []
    fielded, agreed = player.fielded(), position.agreed
    scoring = combos.kinds_in(combos.counted(fielded, player.attributes(), agreed))
    zones = [fielded, player.sortie, player.hand]
    held = [(zone, card) for zone, cards in enumerate(zones) for card in cards]
    cards = [card for _, card in held]
    attributes = player.attributes() + [
        player.attribute_of(it, NO_AREA) for it in cards[len(fielded) :]
    ]
    nearest: dict[int, list[tuple[int, MushaCard]]] = {}
    for first, second, third in combinations(range(len(cards)), 3):
        made = combos.kinds_in(combos.made_by(cards, attributes, first, second, third, agreed))
        triple = [held[first], held[second], held[third]]
        if made and _can_field(position, seat, hand_size, triple):
            for kind in made:
                if kind not in nearest or _placed(triple) > _placed(nearest[kind]):
                    nearest[kind] = triple
    return [
        {
            "combo": combos.NAMES[kind],
            "bonus": combos.BONUSES[kind],
            "cards": references([card for _, card in nearest[kind]]),
            "placed": _placed(nearest[kind]),
            "scoring": kind in scoring,
        }
        for kind in sorted(nearest)
    ]


def _placed(triple: list[tuple[int, MushaCard]]) -> int:
    return len([zone for zone, _ in triple if zone == _FIELDED])


def _can_field(
    position: MushaPosition, seat: int, hand_size: int, triple: list[tuple[int, MushaCard]]
) -> bool:
    player, leads = position.players[seat], seat == position.turn_player
    areas_left = AREA_COUNT - position.area
    asked = position.to_move == seat
    if position.phase == BATTLING and (bool(position.todo) if asked else leads):
        areas_left -= 1
    from_hand = [card for zone, card in triple if zone == _IN_HAND]
    can_bring = 0
    if position.phase == DEPLOYING and not player.done:
        can_bring = min(SLOTS - len(player.sortie), hand_size - 1)
    if leads and position.special_area == NO_AREA and any(c.special_effects for c in from_hand):
        can_bring += 1
    return len(triple) - _placed(triple) <= areas_left and len(from_hand) <= max(can_bring, 0)
