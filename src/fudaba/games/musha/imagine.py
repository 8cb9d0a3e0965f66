"""Dealing full positions that fit a view."""

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards import without
from fudaba.core.chance import Chance
from fudaba.core.checks import by_number
from fudaba.core.guess import Guess, guess_from_set
from fudaba.core.referee import Sampler
from fudaba.games.musha.cards import MushaCard
from fudaba.games.musha.decks import MOST_COPIES
from fudaba.games.musha.state import MushaPosition, Player
from fudaba.games.musha.view import MushaView, PlayerView


@mypyc_attr(serializable=True)
class PlayerSampler:
    def __init__(self, seen: PlayerView, card_set: list[MushaCard]) -> None:
        known = seen.known
        self.known = known
        self.deck_size: i64 = seen.deck_size
        # The owner knows just what the deck holds, which says more than what was reshuffled.
        reshuffled = [] if seen.own else known.reshuffled
        self.reshuffled = Guess(reshuffled, len(reshuffled))
        hidden = seen.hand_size + seen.deck_size - len(known.hand) - len(reshuffled)
        if seen.unseen is None:
            shown = known.hand + reshuffled + known.sortie + known.fielded() + known.discard
            self.others = guess_from_set(card_set, shown, hidden, MOST_COPIES, by_number)
        else:
            self.others = Guess(without(seen.unseen, reshuffled), hidden)

    def deal(self, chance: Chance) -> Player:
        cards = self.reshuffled.pick(chance) + self.others.pick(chance)
        deck = cards[: self.deck_size]
        return self.known.with_cards(deck, self.known.hand + cards[self.deck_size :])


class MushaSampler(Sampler):
    def __init__(self, view: MushaView, card_set: list[MushaCard]) -> None:
        self.known = view.known
        self.players = [PlayerSampler(seen, card_set) for seen in view.players]

    def deal(self, chance: Chance) -> MushaPosition:
        players = [self.players[0].deal(chance), self.players[1].deal(chance)]
        return self.known.with_players(players, chance)
