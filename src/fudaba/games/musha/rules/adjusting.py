"""What may be changed by hand. Each battle area is a zone of its own."""

from fudaba.core.contract.adjusting import Adjuster, Number
from fudaba.core.effects.clauses import DURATIONS, NEXT_ROUND, THIS_ROUND, WHOLE_GAME
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import AREAS
from fudaba.games.musha.presentation.texts import WORDS, duration_of
from fudaba.games.musha.rules.play import EFFECTS, end_if_won
from fudaba.games.musha.rules.position import BATTLING, REFILLING, SLOTS, MushaPosition

_MOST_SOUL = 99_999
_AREAS = [area.key for area in AREAS]


class MushaAdjuster(Adjuster[MushaPosition]):
    def zones(self, position: MushaPosition, seat: int) -> dict[str, list[MushaCard]]:
        player = position.players[seat]
        zones = {"discard": player.trash}
        if position.phase != REFILLING:  # the table still shows the survivors in their areas
            zones["sortie"] = player.sortie
        for key, card in zip(_AREAS[: _areas_done(position, seat)], player.battle, strict=False):
            zones[key] = [] if card is None else [card]
        return zones

    def accepts(self, position: MushaPosition, seat: int, source: str, target: str) -> bool:
        if target == "discard":
            return True
        zones = self.zones(position, seat)
        if target in _AREAS and zones[target]:
            return False
        # Survivors go back to the slots (M12), so there must be a slot for each.
        special = position.special_area if seat == position.turn_player else -1
        slotted = ["sortie", *(key for area, key in enumerate(_AREAS) if area != special)]
        taken = sum(len(zones.get(key, [])) for key in slotted)
        return target not in slotted or source in slotted or taken < SLOTS

    def take(self, position: MushaPosition, seat: int, zone: str, at: int) -> None:
        if zone in _AREAS:
            position.players[seat].battle[_AREAS.index(zone)] = None
        else:
            super().take(position, seat, zone, at)

    def put(self, position: MushaPosition, seat: int, zone: str, card: MushaCard) -> None:
        if zone in _AREAS:
            position.players[seat].battle[_AREAS.index(zone)] = card
        else:
            super().put(position, seat, zone, card)

    def numbers(self, position: MushaPosition, seat: int) -> list[Number]:
        wins = position.players[seat].wins
        return [
            Number("soul", -_MOST_SOUL, _MOST_SOUL, self.durations, step=100),
            Number("wins", -wins, position.agreed.wins_needed - wins),
        ]

    def duration(self, position: MushaPosition, lasts: str) -> str:
        return duration_of(position, lasts)

    def change(self, position: MushaPosition, seat: int, key: str, amount: int, lasts: str) -> None:
        player = position.players[seat]
        if key == "soul":
            player.add_change(key, amount, DURATIONS.index(lasts))
            position.tell(key, seat, amount, lasts)
            position.reword("soul-lasting", {"lasts": WORDS[self.duration(position, lasts)]})
            return
        player.wins += amount
        position.tell("changed", seat, amount, key)
        end_if_won(position, seat)


def _areas_done(position: MushaPosition, seat: int) -> int:
    """A card put in a later area would be covered by the one sent there."""
    if position.phase != BATTLING:
        return 0
    return position.area + (seat == position.turn_player != position.to_move)


ADJUSTER = MushaAdjuster(EFFECTS, [THIS_ROUND, NEXT_ROUND, WHOLE_GAME])
