"""The rivals' decks for any card set. Each drafts a few, and quick games tell which suits it."""

from fudaba.bots import RIVALS
from fudaba.bots.tree import WIN, TreeSearch
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.state import deal
from fudaba.core.decks.drafting import Approach
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.play.record import Setup

_APPROACHES = [
    Approach(loyalty, carelessness)
    for loyalty in (100, 75, 50)
    for carelessness in (2000, 400, 150, 40)
]
_CAREFUL = Approach(loyalty=100, carelessness=0)
_ROUNDS = [(32, 4), (128, 1)]  # games for each deck, and how many decks go on
# The score in a hundred that each rival's deck aims at, against the last rival's.
_AIMS = [22, 26, 30, 34, 38, 42, 46]

_TOO_FEW = tr("This card set has too few cards for a rival to build a deck")


class RivalDrafts:
    """The same cards and rule options always give the same decks."""

    def __init__(self, setup: Setup) -> None:
        self._referee = setup.referee
        self._drafter = setup.game.drafter(setup.referee)
        self._decks: dict[int, Deck] = {}

    def deck(self, rival: int) -> Deck:
        """The rival counts from 1. Raises InputError."""
        if rival not in self._decks:
            self._decks[rival] = self._best() if rival == len(RIVALS) else self._fitting(rival)
        return self._decks[rival]

    def _best(self) -> Deck:
        """The last rival takes up another's plan if that suits the set better than its own."""
        chance, rivals = quick_chance("best"), range(1, len(RIVALS) + 1)
        decks = [self._drafter.draft(rival, _CAREFUL, chance) for rival in rivals]
        if problems := self._referee.deck_problems(decks[-1]):
            raise InputError([Problem(_TOO_FEW), *problems])
        return self._nearest(decks, decks[-1], 100)

    def _fitting(self, rival: int) -> Deck:
        best, chance = self.deck(len(RIVALS)), quick_chance(rival)
        decks = [self._drafter.draft(rival, approach, chance) for approach in _APPROACHES]
        own = [deck for deck in decks if _contents(deck) != _contents(best)]
        return self._nearest(own or decks, best, _AIMS[rival - 1])

    def _nearest(self, decks: list[Deck], opponent: Deck, aim: int) -> Deck:
        """The deck whose score against the opponent is nearest to the aim."""
        view = deal(self._referee, [opponent, opponent], b"").view(0)
        player = TreeSearch(self._referee, self._referee.sampler(view), 0, 0)
        excess, played = dict.fromkeys(decks, 0), 0
        for games, kept in _ROUNDS:
            for deck in decks:
                for number in range(played, played + games):
                    excess[deck] += 100 * self._score(player, deck, opponent, number) - aim * WIN
            decks, played = sorted(decks, key=lambda it: abs(excess[it]))[:kept], played + games
        return decks[0]

    def _score(self, player: TreeSearch, deck: Deck, opponent: Deck, number: int) -> int:
        second = number % 2 == 1
        seated = [opponent, deck] if second else [deck, opponent]
        position = self._referee.deal(seated, quick_chance(number // 2))
        position.events = None
        player.policy.forget()
        score: int = player.play_out(position)
        return WIN - score if second else score


def _contents(deck: Deck) -> list[list[str]]:
    return [sorted(cards) for cards in deck.sections.values()]
