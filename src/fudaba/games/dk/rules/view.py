"""What a seat may know: the rulebook's "Who sees what"."""

from typing import cast

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Json, references, unordered
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.moves import Move
from fudaba.core.effects.general.listing import in_force
from fudaba.core.effects.view import EffectView
from fudaba.games.dk.cards.card import MARK_KEYS, NO_MARK, DkCard
from fudaba.games.dk.rules.options import Agreed
from fudaba.games.dk.rules.position import DkPosition, Player


@mypyc_attr(serializable=True)
class SeenCharacters:
    """A player's character pile and side deck. A list is None where the viewer may not know it."""

    def __init__(
        self, player: Player, agreed: Agreed, *, own: bool, listed: bool, to_encode: bool
    ) -> None:
        self.side_size = len(player.side)
        self.side = player.unordered_side() if listed and not to_encode else None
        self.pile_size = len(player.team) - int(player.retired) - 1
        # Everyone has seen the characters of a refilled pile go by.
        self.order_known = not agreed.shuffle_characters if player.recycled else own
        self.pile: list[DkCard] | None = None
        if self.order_known:
            self.pile = player.characters
        elif listed or player.recycled:
            self.pile = unordered(player.characters)


class DkView(EffectView):
    """Ruling. Public: characters in play, played cards, both trashes, shown side-deck cards, and
    the size of every zone. The owner alone: their hand, their deck list, their character order."""

    def __init__(
        self, position: DkPosition, viewer: i64, options: list[Move], to_encode: bool = False
    ) -> None:
        super().__init__(position, viewer, options, position.agreed.open_lists, to_encode)
        self.characters = [
            self._characters(position, 0, viewer, to_encode),
            self._characters(position, 1, viewer, to_encode),
        ]
        self.known = position if to_encode else self._without_secrets(position)

    def _characters(
        self, position: DkPosition, seat: i64, viewer: i64, to_encode: bool
    ) -> SeenCharacters:
        player, listed = position.players[seat], self.piles[seat].unseen is not None
        return SeenCharacters(
            player, position.agreed, own=seat == viewer, listed=listed, to_encode=to_encode
        )

    def _without_secrets(self, position: DkPosition) -> DkPosition:
        return position.with_players([cast("Player", it.public) for it in self.piles], Chance())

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
            "players": [self._player(seat) for seat in range(2)],
            **in_force(known),
        }

    def _player(self, seat: int) -> Json:
        player, characters = self.known.players[seat], self.characters[seat]
        return {
            **self.piles[seat].to_json(),
            "character": player.character.reference,
            "power": player.power(),
            "speed": player.speed(),
            "boost": player.boost,
            "passes": player.passes,
            **({"upside_down": player.is_upside_down()} if self.known.general else {}),
            "side_size": characters.side_size,
            "characters_left": characters.pile_size,
            "played": references(player.played),
            "trash": references(player.trash),
            "character_trash": references(player.character_trash),
            "side": None if characters.side is None else references(characters.side),
            "characters": None if characters.pile is None else references(characters.pile),
            "order_known": characters.order_known,
        }
