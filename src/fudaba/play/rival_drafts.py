"""The rivals' decks for any card set. Each drafts a few, and quick games tell which suits it."""

from fudaba.bots import RIVALS
from fudaba.bots.tree import WIN, TreeSearch
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.state import deal
from fudaba.core.decks.drafting import Approach
from fudaba.core.effects.clauses import EffectCard
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.play.record import Setup

# For each rival but the last: its usual carelessness, and the score in a hundred that its deck
# aims at against the last rival's.
_CARELESSNESS = [1600, 1000, 600, 400, 240, 120, 60]
_AIMS = [22, 26, 30, 34, 38, 42, 46]
_LOYALTIES = (100, 75, 50)
_CAREFUL = Approach(loyalty=100, carelessness=0)

_ROUNDS = [(32, 3), (128, 1)]  # games for each deck, and how many decks go on
# Work is limited in moves, since a clock would give each device other decks.
_MOVES_A_ROUND = 30_000
_GENERAL_COST = 20  # about how much more a move costs if all cards have general effects

_TOO_FEW = tr("This card set has too few cards for a rival to build a deck")


class RivalDrafts:
    """The same cards and rule options always give the same decks."""

    def __init__(self, setup: Setup) -> None:
        self._referee = setup.referee
        self._drafter = setup.game.drafter(setup.referee)
        cards = setup.referee.cards
        general = sum(isinstance(card, EffectCard) and card.general for card in cards)
        self._moves = _MOVES_A_ROUND * len(cards) // (len(cards) + _GENERAL_COST * general or 1)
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
        usual = _CARELESSNESS[rival - 1]
        decks = [
            self._drafter.draft(rival, Approach(loyalty, carelessness), chance)
            for loyalty in _LOYALTIES
            for carelessness in (usual, usual // 4, usual * 4)
        ]
        own = [deck for deck in decks if _contents(deck) != _contents(best)]
        return self._nearest(own or decks, best, _AIMS[rival - 1])

    def _nearest(self, decks: list[Deck], opponent: Deck, aim: int) -> Deck:
        """The deck whose score against the opponent is nearest to the aim."""
        view = deal(self._referee, [opponent, opponent], b"").view(0)
        player = TreeSearch(self._referee, self._referee.sampler(view), 0, 0)
        excess, played = dict.fromkeys(decks, 0), 0
        for games, kept in _ROUNDS:
            last, most = played + games, player.moves + self._moves
            while played < last and player.moves < most:
                for deck in decks:
                    excess[deck] += 100 * self._score(player, deck, opponent, played) - aim * WIN
                played += 1
            decks = sorted(decks, key=lambda it: abs(excess[it]))[:kept]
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
