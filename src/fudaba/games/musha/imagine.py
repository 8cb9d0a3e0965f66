"""Dealing full positions that fit a view."""

from mypy_extensions import i64

from fudaba.core.chance import Chance
from fudaba.core.checks import by_number
from fudaba.core.effects.appraiser import padded
from fudaba.core.effects.hidden import PilesSampler
from fudaba.core.referee import Sampler
from fudaba.games.musha.cards import MushaCard
from fudaba.games.musha.decks import MOST_COPIES
from fudaba.games.musha.scout import MushaScout
from fudaba.games.musha.state import MushaPosition, Player
from fudaba.games.musha.view import MushaView


class MushaSampler(Sampler):
    def __init__(self, view: MushaView, card_set: list[MushaCard]) -> None:
        self._view = view
        self._card_set = card_set
        self._piles: list[PilesSampler[MushaCard]] = []  # made for the first deal

    def deal(self, chance: Chance) -> MushaPosition:
        view = self._view
        if not self._piles:
            self._piles = [
                PilesSampler(it.piles, _face_up(it.known), self._card_set, MOST_COPIES, by_number)
                for it in view.players
            ]
        players = []
        for seat in range(i64(2)):
            deck, hand = self._piles[seat].deal(chance)
            players.append(view.players[seat].known.with_cards(deck, hand))
        return view.known.with_players(players, chance)

    def glance(self, chance: Chance) -> MushaPosition:
        players = []
        for seen in self._view.players:
            deck, hand = padded(seen.piles, self._card_set[0])
            players.append(seen.known.with_cards(deck, hand))
        return self._view.known.with_players(players, chance)

    def scout(self) -> MushaScout:
        return MushaScout(self._view.known.agreed)


def _face_up(player: Player) -> list[MushaCard]:
    return player.sortie + player.fielded() + player.trash
