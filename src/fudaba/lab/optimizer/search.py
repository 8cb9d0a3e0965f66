"""The optimiser's search: generations of successive halving around the best deck so far."""

import math

from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import derive, quick_chance
from fudaba.lab.execution.runner import Runner
from fudaba.lab.optimizer.card_values import CardValues
from fudaba.lab.optimizer.deck_changes import Editor, distance
from fudaba.lab.optimizer.proposals import Proposal, Proposer
from fudaba.lab.studies.deck_versions import DeckTotals, Opposition, VersionComparison
from fudaba.lab.studies.estimates import SWEEP, change, share

_ROUNDS = 3  # and then a final, which gets as many games as each of them
_SURVIVING = 3  # one in so many
_FIRST_DEALS = 4
_MOST_PROPOSALS = 150
_MOST_GENERATIONS = 16
_GAMES_PER_SQUARE = 400  # generations grow as the root of the budget, and so does each one's size
_FEWEST_PAIRS = 8  # for a round; with fewer there is no search
_HOPELESS = 0.1  # below this score a small change wins too seldom to be noticed
_BOLDNESS = 3  # so proposals then make so many times the edits
_COPY_COST = 0.001  # of score, so that of two equal decks the less changed one wins
_CONVINCING = 0.3  # of the interval's reach. Lenient, because the last word is the check's


class DeckSearch:
    """`deck` is the best so far. Choosing biases the scores seen here, so none is reported."""

    def __init__(self, runner: Runner, opposition: Opposition, editor: Editor, deck: Deck) -> None:
        self.deck = deck
        self.tried = 0
        self._hopeless = False
        self._runner, self._opposition, self._editor = runner, opposition, editor
        self._values = CardValues(deck)
        chance = quick_chance(derive(opposition.seed, "proposals"))
        self._proposer = Proposer(editor, self._values, chance, deck)

    async def spend(self, games: int) -> None:
        """At most so many."""
        generations = min(max(round(math.sqrt(games / _GAMES_PER_SQUARE)), 1), _MOST_GENERATIONS)
        pairs = games // generations // (_ROUNDS + 1) // 2
        for generation in range(generations if pairs >= _FEWEST_PAIRS else 0):
            field = await self._halve(f"search {generation}", pairs)
            if field and not self._runner.stopped:
                await self._final(f"final {generation}", field, pairs)
            if self._runner.stopped:
                return

    async def _halve(self, purpose: str, pairs: int) -> list[Proposal]:
        """The few best of many proposals, best first."""
        first_deals = max(_FIRST_DEALS, len(self._opposition.opponents))
        wanted = min(max(pairs // first_deals - 1, 2), _MOST_PROPOSALS)
        proposals = self._proposer.many(self.deck, wanted, _BOLDNESS if self._hopeless else 1)
        self.tried += len(proposals)
        field, points, dealt = list(range(len(proposals))), [0] * len(proposals), 0
        costs = [_COPY_COST * distance(self.deck, proposal.deck) for proposal in proposals]
        for _ in range(_ROUNDS if proposals else 0):
            # The deck itself runs too, as the level from which the card values measure.
            decks = [*(proposals[it].deck for it in field), self.deck]
            deals = range(dealt, dealt + pairs // len(decks))
            sums = await self._runner.play(DeckTotals(self._opposition, purpose, decks, deals))
            if self._runner.stopped:
                break
            won, dealt = [sums.counts[str(place)] for place in range(len(decks))], deals.stop
            scores = [scored / SWEEP / len(deals) for scored in won]
            self._values.learn(self.deck, decks, scores, len(deals))
            for it, scored in zip(field, won, strict=False):
                points[it] += scored
            standing = {it: points[it] / SWEEP / dealt - costs[it] for it in field}
            field = sorted(field, key=standing.__getitem__, reverse=True)
            field = field[: max(len(field) // _SURVIVING, 3)]
        return [proposals[it] for it in field]

    async def _final(self, purpose: str, field: list[Proposal], pairs: int) -> None:
        """The winner, alone and joined with the next best, meets the deck on new deals."""
        self._values.fit()
        entered = [self.deck, field[0].deck]
        for proposal in field[1:3]:
            entered.append(self._editor.stacked(entered[-1], proposal.edits))
        entered.append(self._proposer.one(field[0].deck, depth=3, exploration=0).deck)
        keys = [self._proposer.key(deck) for deck in entered]
        decks = [entered[keys.index(key)] for key in dict.fromkeys(keys)]
        deals = pairs // len(decks)
        sums = await self._runner.play(VersionComparison(self._opposition, purpose, decks, deals))
        if self._runner.stopped:
            return
        scores = [share(sums.moments(f"score {place}")).mean for place in range(len(decks))]
        self._values.learn(self.deck, decks, scores, deals)
        self._hopeless = max(scores) < _HOPELESS
        margins = []
        for place, deck in enumerate(decks[1:], 1):
            gain = change(sums.moments(f"change {place}"))
            doubt = _CONVINCING * (gain.high - gain.low) / 2
            margins.append(gain.mean - doubt - _COPY_COST * distance(self.deck, deck))
        if max(margins) > 0:
            self.deck = decks[1 + margins.index(max(margins))]
            self._values.fade()
        self._values.fit()
