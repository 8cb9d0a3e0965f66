"""Dealing full positions that fit a view."""

from mypy_extensions import i64

from fudaba.core.cards.checks import by_number
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.referee import Sampler
from fudaba.core.effects.hidden import SeenPiles
from fudaba.core.effects.list_guessing import ListSampler, padded, unseen_share
from fudaba.games.musha.ai.careful_policy import CarefulPolicy
from fudaba.games.musha.ai.deck_guessing import kinds_of_deck
from fudaba.games.musha.ai.playout_policy import MushaPolicy
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.rules import general_play
from fudaba.games.musha.rules.decks import MOST_COPIES
from fudaba.games.musha.rules.play import start_game
from fudaba.games.musha.rules.position import MushaPosition, Player
from fudaba.games.musha.rules.view import MushaView


class MushaSampler(Sampler):
    def __init__(self, view: MushaView, card_set: list[MushaCard]) -> None:
        self._view = view
        self._card_set = card_set
        self._piles: list[ListSampler[MushaCard]] = []  # made for the first deal

    def deal(self, chance: Chance) -> MushaPosition:
        view = self._view
        if not self._piles:
            self._piles = [self._sampler(piles) for piles in view.piles]
        players = []
        for seat in range(i64(2)):
            deck, hand = self._piles[seat].deal(chance)
            players.append(view.known.players[seat].with_cards(deck, hand))
        return view.known.with_players(players, chance)

    def deal_roughly(self, chance: Chance) -> MushaPosition:
        players = []
        for seat, player in enumerate(self._view.known.players):
            deck, hand = padded(self._view.piles[seat], self._card_set[0])
            players.append(player.with_cards(deck, hand))
        return self._view.known.with_players(players, chance)

    def guessed_share(self) -> float:
        return max([unseen_share(piles) for piles in self._view.piles])

    def deal_afresh(self, chance: Chance) -> MushaPosition:
        dealt = self.deal(chance)
        players = [
            Player(it.deck + it.hand + it.face_up() + it.removed, [], []) for it in dealt.players
        ]
        position = MushaPosition(dealt.agreed, players, chance, None)
        start_game(position)
        general_play.start(position, general=dealt.general)
        return position

    def playout_policy(self) -> MushaPolicy:
        return MushaPolicy(self._view.known.agreed)

    def careful(self) -> Sampler:
        return CarefulSampler(self._view, self._card_set)

    def _sampler(self, piles: SeenPiles[MushaCard]) -> ListSampler[MushaCard]:
        cards, agreed = self._card_set, self._view.known.agreed
        sampler = ListSampler(piles, cards, MOST_COPIES, by_number)
        if piles.unseen is None:
            shown = piles.shown()
            # More copies may bear a sticker that was shown, unless stickers are limited.
            copied = [it for it in shown if agreed.max_stickers is None or not it.sticker]
            for ranked in kinds_of_deck(cards, shown, agreed):
                sampler.suppose(copied, ranked)
        return sampler


class CarefulSampler(MushaSampler):
    def playout_policy(self) -> MushaPolicy:
        return CarefulPolicy(self._view.known.agreed)
