"""The rivals' skills, and the plans that they follow with a player's own set."""

from collections.abc import Callable

from fudaba.core.ai.skill import Skill
from fudaba.core.cards.card import Deck
from fudaba.core.cards.columns import amount_in
from fudaba.core.contract.chance import Chance
from fudaba.core.decks.drafting import Approach, Drafter, Plan, as_judged
from fudaba.core.effects import clauses
from fudaba.games.dk.ai.deck_guessing import likely_characters, ranked
from fudaba.games.dk.cards.building import DkBuilder
from fudaba.games.dk.cards.card import CHARACTER, MARK_KEYS, TECHNIQUE, DkCard
from fudaba.games.dk.referee import DkReferee
from fudaba.games.dk.rules.decks import CHARACTERS

# After a change, measure again with `python -m tools.ladder`.
SKILLS = [
    Skill(0, 30, 75),
    Skill(3, 30, 20),
    Skill(74, 40, 6),
    Skill(86, 42, 5),
    Skill(100, 75, 3),
    Skill(100, 220, 0),
    Skill(100, 400, 0),
]


def _does(kind: int) -> Callable[[DkCard], bool]:
    return lambda card: any(it.kind == kind for it in clauses.every_clause(card.effects))


def _item(tag: str) -> Plan[DkCard]:
    return [(lambda it: it.has(tag), 25), (lambda it: tag in [n.key for n in it.needs], 25)]


# For each rival, the value that it prizes in a character, and its plan.
PLANS: list[tuple[str, Plan[DkCard]]] = [
    ("hand", [(lambda it: it.type == TECHNIQUE and not it.needs, 80)]),
    ("speed", [(lambda it: it.mark == MARK_KEYS.index("scissors"), 50)]),
    ("hand", [(_does(clauses.RECOVER), 35)]),
    ("hand", [(lambda it: it.usual.burn > 0 and not it.needs, 35)]),
    ("hand", [(_does(clauses.OPPONENT_DISCARDS), 30)]),
    ("speed", [(lambda it: it.least_speed > 0, 45)]),
    ("hand", _item("barrel")),
    ("power", [(lambda it: it.least_power > 0, 55)]),
]


class DkDrafter(Drafter[DkCard]):
    def __init__(self, referee: DkReferee) -> None:
        super().__init__(DkBuilder(referee))
        self._pile = referee.pile
        self._characters = [card for card in referee.cards if card.type == CHARACTER]
        self._others = [card for card in referee.cards if card.type != CHARACTER]

    def draft(self, rival: int, approach: Approach, chance: Chance) -> Deck:
        (prized, plan), deck = PLANS[rival - 1], self.empty_deck()
        self.fill(deck, "characters", self._team(prized, approach, chance), CHARACTERS)
        self.follow(plan, deck, self.builder.sizes["deck"], approach, chance)
        return self.builder.filled(deck, "side", {})

    def ranked(self, deck: Deck) -> list[DkCard]:
        team, taken = deck.sections["characters"], dict.fromkeys(deck.sections["deck"])
        return ranked(self._others, self._pile(team), self._pile(list(taken)))

    def _team(self, prized: str, approach: Approach, chance: Chance) -> list[DkCard]:
        """A leader, then those who can use the same techniques, then the rest."""

        def merit(card: DkCard) -> int:
            return card.power + card.hand + card.speed + 2 * amount_in(card.row, prized)

        liked = as_judged(sorted(self._characters, key=merit, reverse=True), approach, chance)
        alike = liked[:1] + likely_characters(liked, liked[:1])
        return sorted(liked, key=lambda it: it not in alike)
