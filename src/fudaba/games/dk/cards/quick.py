"""This game's quick clauses, and the phrases that they stand for."""

from typing import Final

from fudaba.core.effects import steps
from fudaba.core.effects.clauses import Clause
from fudaba.core.effects.parts import (
    FACED,
    THIS,
    Amount,
    Cards,
    Compare,
    Condition,
    Count,
    Exists,
    Having,
    Is,
    Value,
    every_part,
)
from fudaba.core.effects.quick import QuickPhrases
from fudaba.core.effects.steps import Modify, Step

POWER_AT_LEAST: Final = 0
POWER_AT_MOST: Final = 1
SPEED_AT_LEAST: Final = 2
SPEED_AT_MOST: Final = 3
DECK_AT_MOST: Final = 4
INCOMING_AT_MOST: Final = 5
FACING: Final = 6

DAMAGE: Final = 0
TAKE_DAMAGE: Final = 1
THIS_TECHNIQUE: Final = 2
NEXT_TECHNIQUE: Final = 3
RETURN_THIS: Final = 4
POWER: Final = 5
SPEED: Final = 6
TECHNIQUES: Final = 7
OPPONENT_POWER: Final = 8
OPPONENT_SPEED: Final = 9
OPPONENT_TECHNIQUES: Final = 10

IN_CHAIN: Final = 0

ON_HIT: Final = 1
AS_COUNTER: Final = 2

# What a card may say of itself that counts while it is still in hand.
OWN_PRIVILEGES: Final = ("counter-any-mark", "counter-same-mark", "attack-upside-down")

_LIMITS: Final[dict[tuple[Amount, str], int]] = {
    (Value("power"), ">="): POWER_AT_LEAST,
    (Value("power"), "<="): POWER_AT_MOST,
    (Value("speed"), ">="): SPEED_AT_LEAST,
    (Value("speed"), "<="): SPEED_AT_MOST,
    (Count(Cards("deck")), "<="): DECK_AT_MOST,
}
_FACED: Final[dict[Cards, str]] = {
    FACED: "a technique",
    **{Cards("faced", fit=(Is(f"{it} technique"),)): it for it in ("rock", "scissors", "paper")},
}
_CHANGES: Final = {
    ("power", "you"): POWER,
    ("speed", "you"): SPEED,
    ("damage", "you"): TECHNIQUES,
    ("power", "opponent"): OPPONENT_POWER,
    ("speed", "opponent"): OPPONENT_SPEED,
    ("damage", "opponent"): OPPONENT_TECHNIQUES,
}


def own_privilege(step: Step) -> str:
    """Or ""."""
    own = isinstance(step, steps.Allow) and step.cards == THIS
    return (
        step.privilege
        if isinstance(step, steps.Allow) and own and step.privilege in OWN_PRIVILEGES
        else ""
    )


class DkPhrases(QuickPhrases):
    def __init__(self, card_type: str) -> None:
        super().__init__({"hit": ON_HIT, "counter": AS_COUNTER})
        self._card_type = card_type

    def own_condition(self, condition: Condition) -> Clause | None:
        match condition:
            case Compare(value, sign, int(limit)) if (value, sign) in _LIMITS:
                return Clause(_LIMITS[value, sign], limit)
            case Exists(cards) if cards in _FACED:
                return Clause(FACING, 0, _FACED[cards])
            case Exists(Cards("faced", fit=(Having("damage", "<=", int(limit)),))):
                return Clause(INCOMING_AT_MOST, limit)
        return None

    def own_count(self, counted: Amount) -> Clause | None:
        return Clause(IN_CHAIN) if counted == Value("chain") else None

    def own_effect(self, step: Step) -> Clause | None:
        match step:
            case steps.Damage(amount, "opponent" | "you" as who):
                return self.scaled(TAKE_DAMAGE if who == "you" else DAMAGE, amount)
            case steps.Send(cards, "hand", None) if cards == THIS:
                return Clause(RETURN_THIS)
            case Modify("damage", "+", amount, _, cards, "", False) if cards == THIS:
                return self.scaled(THIS_TECHNIQUE, amount)
            case Modify("damage", "+", amount, "you", None, "" | "round", True):
                return self.scaled(NEXT_TECHNIQUE, amount)
            case Modify(stat, "+", amount, whose, None, lasts, False) if (stat, whose) in _CHANGES:
                return self.scaled(_CHANGES[stat, whose], amount, lasts=lasts)
        return None

    def usual_duration(self, step: Step) -> str:
        match step:
            case steps.Allow("go-first" | "win-ties") | Modify("hand"):
                return "next-round"  # they are asked for only as a round starts
            case steps.When("turn-end") | steps.Goes():
                return "turn"
            case steps.Ban("guard" | "counter", once=False) if self._card_type == "technique":
                return "turn"
            case steps.When(cards=cards):
                return "turn" if cards is not None and cards.zone in ("this", "faced") else "round"
        zones = {it.zone for it in every_part(_without_amount(step)) if isinstance(it, Cards)}
        return "turn" if self._card_type != "character" and zones & {"this", "faced"} else "round"


def _without_amount(step: Step) -> object:
    return step.cards if isinstance(step, Modify) else step
