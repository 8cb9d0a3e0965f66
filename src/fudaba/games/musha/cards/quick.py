"""This game's quick clauses, and the phrases that they stand for."""

from typing import Final

from fudaba.core.effects import steps
from fudaba.core.effects.clauses import Clause
from fudaba.core.effects.parts import (
    FACING as FACING_CARD,
)
from fudaba.core.effects.parts import (
    THIS,
    Amount,
    Cards,
    Compare,
    Condition,
    Count,
    Exists,
    Fact,
    Having,
    Value,
)
from fudaba.core.effects.quick import QuickPhrases, word_of
from fudaba.core.effects.steps import Becomes, Modify, Step

IN_AREA: Final = 0
FACING: Final = 1
FACING_SOUL: Final = 2
BESIDE: Final = 3
BEHIND: Final = 4
TURN_PLAYER: Final = 5

SOUL: Final = 0
OPPONENT_SOUL: Final = 1
THIS_BECOMES: Final = 2
FACING_BECOMES: Final = 3
ALL_BECOME: Final = 4
RETURN_FACING: Final = 5

FIELDED: Final = 0
OPPOSING: Final = 1
OPPONENT_WINS: Final = 2


def is_attribute(word: str) -> bool:
    """Of the words that a card can become."""
    return word not in ("", "any", "prism", "unit") and not word.startswith('"')


def holds_in_sortie(step: Step) -> bool:
    return isinstance(step, steps.While) and step.condition == Fact("in-sortie")


class MushaPhrases(QuickPhrases):
    def __init__(self) -> None:
        super().__init__({})

    def own_condition(self, condition: Condition) -> Clause | None:
        match condition:
            case Fact("in-area", "you", word) if word:
                return Clause(IN_AREA, 0, word)
            case Fact("turn-player", "you"):
                return Clause(TURN_PLAYER)
            case Compare(Value("wins", "you"), "<", Value("wins", "opponent")):
                return Clause(BEHIND)
            case Exists(Cards("facing", fit=(Having("soul", ">=", int(least)),))):
                return Clause(FACING_SOUL, least)
            case Exists(cards):
                facing, beside = word_of(cards, "facing"), word_of(cards, "battle", other=True)
                if facing is not None:
                    return Clause(FACING, 0, facing)
                return None if beside is None else Clause(BESIDE, 0, beside)
        return None

    def own_count(self, counted: Amount) -> Clause | None:
        if isinstance(counted, Count):
            for kind, whose in ((FIELDED, "you"), (OPPOSING, "opponent")):
                if (word := word_of(counted.cards, "battle", whose)) is not None:
                    return Clause(kind, 0, word)
        return Clause(OPPONENT_WINS) if counted == Value("wins", "opponent") else None

    def own_effect(self, step: Step) -> Clause | None:
        match step:
            case Modify("soul", "+", amount, "you" | "opponent" as whose, None, lasts, False):
                return self.scaled(SOUL if whose == "you" else OPPONENT_SOUL, amount, lasts=lasts)
            case steps.Send(cards, "hand", None) if cards == FACING_CARD:
                return Clause(RETURN_FACING)
            case Becomes(cards, word, lasts, None) if is_attribute(word):
                if cards in (THIS, FACING_CARD) and not lasts:
                    return Clause(THIS_BECOMES if cards == THIS else FACING_BECOMES, 0, word)
                if cards == Cards("battle") and lasts:
                    return self.scaled(ALL_BECOME, 0, word, lasts)
        return None

    def usual_duration(self, step: Step) -> str:
        over = isinstance(step, steps.Ban) and step.action == "deploy"
        return "next-round" if over else "round"
