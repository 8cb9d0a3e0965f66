"""What a seat may know: the rulebook's "Who sees what"."""

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Json, references, unordered
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import SPECTATOR
from fudaba.core.contract.moves import Move
from fudaba.core.contract.view import View
from fudaba.core.effects.hidden import SeenPiles
from fudaba.games.dk.cards.card import MARK_KEYS, NO_MARK, DkCard
from fudaba.games.dk.rules.options import Agreed
from fudaba.games.dk.rules.position import DkPosition, Player


@mypyc_attr(serializable=True)
class PlayerView:
    """One player as a viewer sees them. A list is None where the viewer may not know it."""

    def __init__(self, player: Player, agreed: Agreed, *, own: bool, listed: bool) -> None:
        self.piles = SeenPiles(player, own=own, listed=listed)
        self.known = player.with_cards([], [], [], self.piles.hand)
        self.side_size = len(player.side)
        self.side = unordered(player.side) if listed else None
        self.characters_left = len(player.characters)

        self.order_known = not agreed.shuffle_characters if player.recycled else own
        self.characters: list[DkCard] | None = None
        if self.order_known:
            self.characters = player.characters.copy()
        elif listed or player.recycled:
            self.characters = unordered(player.characters)

    def to_json(self) -> Json:
        known = self.known
        return {
            **self.piles.to_json(),
            "character": known.character.reference,
            "power": known.power(),
            "speed": known.speed(),
            "boost": known.boost,
            "passes": known.passes,
            "side_size": self.side_size,
            "characters_left": self.characters_left,
            "played": references(known.played),
            "trash": references(known.trash),
            "character_trash": references(known.character_trash),
            "side": None if self.side is None else references(self.side),
            "characters": None if self.characters is None else references(self.characters),
            "order_known": self.order_known,
        }


class DkView(View):
    def __init__(self, position: DkPosition, viewer: i64, options: list[Move]) -> None:
        super().__init__(position, viewer, options)
        agreed = position.agreed
        lists_open = agreed.open_lists and viewer != SPECTATOR
        self.players = [
            PlayerView(player, agreed, own=seat == viewer, listed=seat == viewer or lists_open)
            for seat, player in enumerate(position.players)
        ]
        self.known = position.with_players([player.known for player in self.players], Chance())

    def _hand(self) -> list[DkCard]:
        if self.seat is None or self.seat >= SPECTATOR:
            return []
        return self.players[self.seat].piles.hand

    def board(self) -> Json:
        known = self.known
        return {
            "round": known.round,
            "turns": known.turns,
            "turn_player": known.turn_player,
            "chain": known.chain,
            "mark": None if known.mark == NO_MARK else MARK_KEYS[known.mark],
            "incoming": known.incoming,
            "still_rounds": known.still_rounds,
            "players": [player.to_json() for player in self.players],
        }
