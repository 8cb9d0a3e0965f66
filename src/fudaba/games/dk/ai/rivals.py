"""The rivals' skills, and the plans that they follow with a player's own set."""

from collections.abc import Callable
from typing import NamedTuple

from fudaba.core.ai.skill import Skill
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Chance
from fudaba.core.decks.drafting import Approach, Drafter, preferred
from fudaba.core.effects import clauses
from fudaba.games.dk.ai.deck_guessing import likely_characters, ranked
from fudaba.games.dk.cards.building import DkBuilder
from fudaba.games.dk.cards.card import CHARACTER, GUARD, DkCard
from fudaba.games.dk.referee import DkReferee
from fudaba.games.dk.rules.decks import CHARACTERS

# After a change, measure again with `python -m tools.ladder`.
SKILLS = [
    Skill(0, 30, 25),
    Skill(0, 30, 5),
    Skill(25, 40, 5),
    Skill(50, 60, 4),
    Skill(75, 80, 2),
    Skill(100, 120, 1),
    Skill(100, 300, 0),
]


class Plan(NamedTuple):
    """What it prizes in a character, beside high values, and the cards that it is built round."""

    prizes: Callable[[DkCard], int]
    wants: Callable[[DkCard], bool]


def _does(kind: int) -> Callable[[DkCard], bool]:
    return lambda card: any(it.kind == kind for it in clauses.every_clause(card.effects))


def _uses(item: str) -> Callable[[DkCard], bool]:
    return lambda card: card.has(item) or any(need.key == item for need in card.needs)


PLANS = [
    Plan(lambda it: it.hand, lambda it: not it.needs),
    Plan(lambda it: it.power, lambda it: it.least_power > 0),
    Plan(lambda it: it.speed, lambda it: it.least_speed > 0),
    Plan(lambda it: it.hand, lambda it: it.type == GUARD),
    Plan(lambda it: it.hand, _uses("barrel")),
    Plan(lambda it: it.hand, _does(clauses.OPPONENT_DISCARDS)),
    Plan(lambda it: it.power, lambda it: it.usual.burn > 0),
    Plan(lambda it: 0, lambda it: False),
]


class DkDrafter(Drafter[DkCard]):
    def __init__(self, referee: DkReferee) -> None:
        super().__init__(DkBuilder(referee))

    def draft(self, rival: int, approach: Approach, chance: Chance) -> Deck:
        plan, deck = PLANS[rival - 1], self.empty_deck()
        characters = self._characters(plan, approach, chance)
        self.fill(deck, "characters", characters, CHARACTERS)
        cards = [card for card in self.builder.cards if card.type != CHARACTER]
        best_first = ranked(cards, characters[:CHARACTERS], list(filter(plan.wants, cards)))
        self.fill_main_deck(deck, preferred(best_first, plan.wants, approach, chance))
        return self.builder.filled(deck, "side", {})

    def _characters(self, plan: Plan, approach: Approach, chance: Chance) -> list[DkCard]:
        """A leader, then those who can use the same techniques, then the rest."""
        characters = [card for card in self.builder.cards if card.type == CHARACTER]
        characters.sort(key=lambda it: -(it.power + it.hand + it.speed + 2 * plan.prizes(it)))
        characters = preferred(characters, lambda _: True, approach, chance)
        like_the_leader = likely_characters(characters, characters[:1])
        return sorted(
            characters, key=lambda it: it is not characters[0] and it not in like_the_leader
        )
