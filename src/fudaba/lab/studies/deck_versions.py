"""Schedules that play several versions of one deck on the same deals."""

from dataclasses import dataclass

from fudaba.core.cards.card import Deck
from fudaba.lab.execution.batches import Schedule
from fudaba.lab.execution.games import Matchup, Outcome, Side, Simulator, pair, points_in
from fudaba.lab.execution.sums import Sums
from fudaba.lab.studies.study import deal_seed


@dataclass(frozen=True)
class Opposition:
    """Opponents that take turns, deal by deal. Deals for different purposes are unrelated."""

    opponents: list[Side]
    bot: str
    seed: int

    @staticmethod
    def against(decks: list[Deck], bots: list[str], seed: int) -> "Opposition":
        """The last bot plays these decks, and the first one meets them."""
        return Opposition([Side(deck, bots[-1]) for deck in decks], bots[0], seed)

    def pair(self, deck: Deck, purpose: str, deal: int) -> list[Matchup]:
        opponent = self.opponents[deal % len(self.opponents)]
        return pair(Side(deck, self.bot), opponent, deal_seed(self.seed, purpose, deal))


def compare(outcomes: list[Outcome], sums: Sums) -> None:
    """From a pair of games for each version: its score, and its change from the first version."""
    points = [points_in(outcomes[at : at + 2]) for at in range(0, len(outcomes), 2)]
    for version, scored in enumerate(points):
        sums.observe(f"score {version}", scored)
        sums.observe(f"change {version}", scored - points[0])


@dataclass
class VersionComparison(Schedule):
    """A few decks against the first of them, deal by deal, so that the changes have intervals."""

    opposition: Opposition
    purpose: str
    decks: list[Deck]
    deals: int

    def __post_init__(self) -> None:
        self.units, self.games_per_unit = self.deals, 2 * len(self.decks)

    def matchups(self, unit: int, simulator: Simulator) -> list[Matchup]:
        return [it for deck in self.decks for it in self.opposition.pair(deck, self.purpose, unit)]

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        compare(outcomes, sums)


@dataclass
class DeckTotals(Schedule):
    """Many decks on a few deals. Only totals are needed, so each deck is work of its own."""

    opposition: Opposition
    purpose: str
    decks: list[Deck]
    deals: range

    def __post_init__(self) -> None:
        self.units, self.games_per_unit = len(self.decks) * len(self.deals), 2

    def matchups(self, unit: int, simulator: Simulator) -> list[Matchup]:
        place, deal = divmod(unit, len(self.deals))
        return self.opposition.pair(self.decks[place], self.purpose, self.deals[deal])

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        sums.counts[str(unit // len(self.deals))] += points_in(outcomes)
