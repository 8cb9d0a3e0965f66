"""What may be changed by hand."""

from fudaba.core.contract.adjusting import Adjuster, Number
from fudaba.core.effects.clauses import DURATIONS, NEXT_ROUND, THIS_ROUND, THIS_TURN, WHOLE_GAME
from fudaba.games.dk.cards.card import DkCard
from fudaba.games.dk.rules.play import EFFECTS, take_damage
from fudaba.games.dk.rules.position import DkPosition

_MOST = 99
_LASTING = ["power", "speed", "technique-damage"]


class DkAdjuster(Adjuster[DkPosition]):
    def zones(self, position: DkPosition, seat: int) -> dict[str, list[DkCard]]:
        player = position.players[seat]
        return {"trash": player.trash, "played": player.played}

    def accepts(self, position: DkPosition, seat: int, source: str, target: str) -> bool:
        return target == "trash"

    def take(self, position: DkPosition, seat: int, zone: str, at: int) -> None:
        player = position.players[seat]
        if zone == "played":
            player.played = player.played.copy()  # it was shared
        super().take(position, seat, zone, at)

    def cards_moved(self, position: DkPosition) -> None:
        position.card_moved = True  # D19

    def numbers(self, position: DkPosition, seat: int) -> list[Number]:
        facing = position.facing_technique() and position.to_move == seat
        return [
            *([Number("incoming", -min(position.incoming, _MOST), _MOST)] if facing else []),
            Number("damage", 1, _MOST),
            *(Number(key, -_MOST, _MOST, self.durations) for key in _LASTING),
            Number("boost", -_MOST, _MOST),
        ]

    def change(self, position: DkPosition, seat: int, key: str, amount: int, lasts: str) -> None:
        player = position.players[seat]
        if key == "damage":
            take_damage(position, seat, amount)
        elif key == "incoming":
            position.incoming += amount
            position.tell("strength", 1 - seat, amount)
            position.reword("incoming-now", {"damage": position.incoming})
        elif key == "boost":
            player.boost += amount
            position.tell("boost", seat, amount)
        else:
            player.add_change(key, amount, DURATIONS.index(lasts))
            position.tell(key, seat, amount, lasts)


ADJUSTER = DkAdjuster(EFFECTS, [THIS_ROUND, THIS_TURN, NEXT_ROUND, WHOLE_GAME])
