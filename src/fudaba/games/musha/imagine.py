"""Dealing full positions that fit a view."""

from fudaba.core.chance import Chance
from fudaba.core.checks import by_number
from fudaba.core.effects.hidden import PilesSampler
from fudaba.core.referee import Sampler
from fudaba.games.musha.cards import MushaCard
from fudaba.games.musha.decks import MOST_COPIES
from fudaba.games.musha.state import MushaPosition, Player
from fudaba.games.musha.view import MushaView


class MushaSampler(Sampler):
    def __init__(self, view: MushaView, card_set: list[MushaCard]) -> None:
        self.known = view.known
        self.piles = [
            PilesSampler(seen.piles, _face_up(seen.known), card_set, MOST_COPIES, by_number)
            for seen in view.players
        ]

    def deal(self, chance: Chance) -> MushaPosition:
        players = []
        for seat, known in enumerate(self.known.players):
            deck, hand = self.piles[seat].deal(chance)
            players.append(known.with_cards(deck, hand))
        return self.known.with_players(players, chance)


def _face_up(player: Player) -> list[MushaCard]:
    return player.sortie + player.fielded() + player.trash
