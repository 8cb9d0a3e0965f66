"""Dealing full positions that fit a view."""

from mypy_extensions import i64

from fudaba.core.chance import Chance
from fudaba.core.checks import by_number
from fudaba.core.effects.unknown import ListSampler, padded
from fudaba.core.referee import Sampler
from fudaba.games.musha.cards import MushaCard
from fudaba.games.musha.decks import MOST_COPIES
from fudaba.games.musha.likely import kinds_of_deck
from fudaba.games.musha.scout import MushaScout
from fudaba.games.musha.state import MushaPosition
from fudaba.games.musha.view import MushaView, PlayerView


class MushaSampler(Sampler):
    def __init__(self, view: MushaView, card_set: list[MushaCard]) -> None:
        self._view = view
        self._card_set = card_set
        self._piles: list[ListSampler[MushaCard]] = []  # made for the first deal

    def deal(self, chance: Chance) -> MushaPosition:
        view = self._view
        if not self._piles:
            self._piles = [self._sampler(seen) for seen in view.players]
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

    def _sampler(self, seen: PlayerView) -> ListSampler[MushaCard]:
        cards, agreed = self._card_set, self._view.known.agreed
        face_up = seen.known.sortie + seen.known.fielded() + seen.known.trash
        sampler = ListSampler(seen.piles, face_up, cards, MOST_COPIES, by_number)
        if seen.piles.unseen is None:
            shown = sampler.shown()
            # More copies may bear a sticker that was shown, unless stickers are limited.
            copied = [it for it in shown if agreed.max_stickers is None or not it.sticker]
            for ranked in kinds_of_deck(cards, shown, agreed):
                sampler.suppose(copied, ranked)
        return sampler
