"""Games of a deck, and of that deck with each of its cards replaced."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Chance, quick_chance
from fudaba.core.decks.building import Builder
from fudaba.core.effects.clauses import YES
from fudaba.lab.execution.batches import Schedule
from fudaba.lab.execution.games import Matchup, Outcome, Simulator
from fudaba.lab.execution.sums import Sums
from fudaba.lab.optimizer.deck_changes import addable, number_of, with_number
from fudaba.lab.studies.deck_versions import Opposition, compare
from fudaba.lab.studies.study import deal_seed
from fudaba.play.record import Setup

_DRAWING = ("draw", "find")  # the events in which a card goes from the deck to the hand


class DeckEntry(NamedTuple):
    section: str
    number: str


def replaced(
    setup: Setup, builder: Builder[Any], deck: Deck, entry: DeckEntry, by: str, chance: Chance
) -> Deck:
    """Each copy gives its place to the card `by`, or to any other, if there is room for that.

    Places are kept so that a deal shuffles both decks alike.
    """
    listed, others = deck.sections[entry.section].copy(), addable(builder)
    for place, old in enumerate(deck.sections[entry.section]):
        if number_of(old) != entry.number:
            continue
        rest = Deck(
            deck.name, {**deck.sections, entry.section: listed[:place] + listed[place + 1 :]}
        )
        untried = [setup.referee.card(by)] if by else others.copy()
        while untried:
            card = setup.referee.card(with_number(old, chance.take(untried).number))
            if card.number != entry.number and builder.has_room(rest, entry.section, card):
                listed[place] = card.reference
                break
    return Deck(deck.name, {**deck.sections, entry.section: listed})


@dataclass
class Replacements(Schedule):
    opposition: Opposition
    deck: Deck
    entries: list[DeckEntry]
    by: str
    deals: int
    purpose: str = "deal"

    def __post_init__(self) -> None:
        self.units, self.games_per_unit = self.deals, 2 * (1 + len(self.entries))

    def matchups(self, unit: int, simulator: Simulator) -> list[Matchup]:
        picks = "cards" if self.purpose == "deal" else f"cards {self.purpose}"
        setup, chance = (
            simulator.setup(),
            quick_chance(deal_seed(self.opposition.seed, picks, unit)),
        )
        builder = setup.game.builder(setup.referee)
        changed = [replaced(setup, builder, self.deck, it, self.by, chance) for it in self.entries]
        return [
            it
            for deck in [self.deck, *changed]
            for it in self.opposition.pair(deck, self.purpose, unit)
        ]

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        compare(outcomes, sums)
        for game in outcomes[:2]:
            draws = [it for it in game.events if it.kind in _DRAWING and it.seat == game.seat]
            sums.counts.update({f"drawn {card.number}" for event in draws for card in event.cards})
            # An answer to an effect's question may name a card, but does not play it.
            moves = [move for seat, move in game.moves if seat == game.seat and move.code < YES]
            sums.counts.update({f"played {move.card.number}" for move in moves if move.card})
