"""The rivals' skills, and the plans that they follow with a player's own set."""

from collections.abc import Callable

from fudaba.core.ai.skill import Skill
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Chance
from fudaba.core.decks.drafting import Approach, Drafter, preferred
from fudaba.games.musha.ai.deck_guessing import kinds_of_deck
from fudaba.games.musha.cards.building import MushaBuilder
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.referee import MushaReferee

# After a change, measure again with `python -m tools.ladder`.
SKILLS = [
    Skill(0, 30, 40),
    Skill(0, 30, 10),
    Skill(25, 40, 5),
    Skill(50, 60, 4),
    Skill(75, 80, 2),
    Skill(100, 120, 1),
    Skill(100, 300, 0),
]

# The cards that each rival's deck is built round.
PLANS: list[Callable[[MushaCard], bool]] = [
    lambda it: it.has("dud"),
    lambda it: it.has("sword"),
    lambda it: it.has("light"),
    lambda it: bool(it.special_effects),
    lambda it: it.has("unit"),
    lambda it: it.has("dark"),
    lambda it: it.prism,
    lambda it: False,
]

_USUAL_SIZE = 24  # enough to last five battles


class MushaDrafter(Drafter[MushaCard]):
    def __init__(self, referee: MushaReferee) -> None:
        super().__init__(MushaBuilder(referee))
        self._agreed = referee.agreed

    def draft(self, rival: int, approach: Approach, chance: Chance) -> Deck:
        wants, cards, deck = PLANS[rival - 1], self.builder.cards, self.empty_deck()
        kinds = kinds_of_deck(cards, list(filter(wants, cards)), self._agreed)
        best_first = kinds[chance.below(len(kinds))]
        self.fill_main_deck(deck, preferred(best_first, wants, approach, chance), _USUAL_SIZE)
        return deck
