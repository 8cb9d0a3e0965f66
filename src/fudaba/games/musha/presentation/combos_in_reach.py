"""The combos that a player has made, or can still make this turn, with the cards a viewer knows."""

from itertools import combinations

from fudaba.core.cards.card import Card, Json, references
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.rules import combos
from fudaba.games.musha.rules.combos import Combo
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.play import combos_scored, may_play_special
from fudaba.games.musha.rules.position import (
    AREA_COUNT,
    BATTLING,
    DEPLOYING,
    NO_AREA,
    REFILLING,
    SLOTS,
    MushaPosition,
    Player,
)

_FIELDED, _IN_SORTIE, _IN_HAND = 0, 1, 2


def combos_in_reach(position: MushaPosition, seat: int, hand_size: int) -> list[Json]:
    """Best first. `placed` says how many of the three cards are in the battle areas already."""
    player = position.players[seat]
    if position.phase == REFILLING:
        return []
    zones = [player.fielded(), player.sortie, player.hand]
    held = [(zone, card) for zone, cards in enumerate(zones) for card in cards]
    cards = player.combo_cards() + [player.combo_card(it, NO_AREA) for it in zones[1] + zones[2]]
    nearest: dict[Combo, list[tuple[int, MushaCard]]] = {}
    for first, second, third in combinations(range(len(cards)), 3):
        made = combos.made_by([cards[first], cards[second], cards[third]], position.agreed)
        triple = [held[first], held[second], held[third]]
        if made and _can_field(position, seat, hand_size, triple):
            for combo in made:
                if combo not in nearest or _placed(triple) > _placed(nearest[combo]):
                    nearest[combo] = triple
    scored = combos_scored(player, position.agreed)
    return [
        _shown(it, [card for _, card in nearest[it]], _placed(nearest[it]), scoring=it in scored)
        for it in combos.COMBOS
        if it in nearest
    ]


def combos_counted(player: Player, agreed: Agreed) -> list[Json]:
    """Those of a finished battle, in the same form."""
    return [
        _shown(combo, combos.members(combo, player.combo_cards(), agreed), 3, scoring=True)
        for combo in combos_scored(player, agreed)
    ]


def _shown(combo: Combo, cards: list[Card], placed: int, *, scoring: bool) -> Json:
    return {
        "combo": combo.name,
        "bonus": combo.bonus,
        "cards": references(cards),
        "placed": placed,
        "scoring": scoring,
    }


def _placed(triple: list[tuple[int, MushaCard]]) -> int:
    return len([zone for zone, _ in triple if zone == _FIELDED])


def _can_field(
    position: MushaPosition, seat: int, hand_size: int, triple: list[tuple[int, MushaCard]]
) -> bool:
    player, leads = position.players[seat], seat == position.turn_player
    areas_left = AREA_COUNT - position.area
    asked = (position.ongoing.decider if position.general else position.to_move) == seat
    if position.phase == BATTLING and (bool(position.todo) if asked else leads):
        areas_left -= 1
    from_hand = [card for zone, card in triple if zone == _IN_HAND]
    can_bring = 0
    if position.phase == DEPLOYING and not player.done:
        can_bring = min(SLOTS - len(player.sortie), hand_size - 1)
    if may_play_special(position, seat) and any(card.special_effects for card in from_hand):
        can_bring += 1
    return len(triple) - _placed(triple) <= areas_left and len(from_hand) <= max(can_bring, 0)
