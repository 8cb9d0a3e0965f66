"""The rivals' skills, and the plans that they follow with a player's own set."""

from fudaba.core.ai.skill import Skill
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Chance
from fudaba.core.decks.drafting import Approach, Drafter, Plan
from fudaba.games.musha.ai.deck_guessing import kinds_of_deck
from fudaba.games.musha.cards.building import MushaBuilder
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import DARK
from fudaba.games.musha.referee import MushaReferee

# After a change, measure again with `python -m tools.ladder`.
SKILLS = [
    Skill(0, 30, 25),
    Skill(0, 30, 31),
    Skill(6, 30, 12),
    Skill(60, 45, 5),
    Skill(72, 50, 4),
    Skill(100, 170, 1),
    Skill(100, 600, 0),
]


def _mostly(trait: str) -> Plan[MushaCard]:
    return [(lambda it: it.has(trait), 90)]


PLANS: list[Plan[MushaCard]] = [
    _mostly("駄"),
    _mostly("拳"),
    _mostly("剣"),
    [(lambda it: bool(it.special_effects), 80)],
    _mostly("知"),
    _mostly("unit"),
    _mostly(DARK),
    _mostly("prism"),
]

_USUAL_SIZE = 22  # enough to last five battles


class MushaDrafter(Drafter[MushaCard]):
    def __init__(self, referee: MushaReferee) -> None:
        super().__init__(MushaBuilder(referee))
        self._referee = referee

    def draft(self, rival: int, approach: Approach, chance: Chance) -> Deck:
        deck = self.empty_deck()
        # The weaker the rival, the more cards it cannot bear to cut.
        size = max(self.builder.sizes["deck"], _USUAL_SIZE) + len(PLANS) - rival
        self.follow(PLANS[rival - 1], deck, size, approach, chance)
        return deck

    def ranked(self, deck: Deck) -> list[MushaCard]:
        referee, taken = self._referee, list(dict.fromkeys(deck.sections["deck"]))
        return kinds_of_deck(referee.cards, referee.pile(taken), referee.agreed)[0]
