"""The kinds of move."""

from typing import Final

from fudaba.core.contract.moves import Move, Verb
from fudaba.core.effects.clauses import ANSWERS
from fudaba.core.text.messages import tr

ATTACK: Final = 0
COUNTER: Final = 1
GUARD: Final = 2
SUPPORT: Final = 3
PASS: Final = 4
TAKE: Final = 5

VERBS: Final = [
    Verb(ATTACK, "attack", "card", tr("Attack with {card}")),
    Verb(COUNTER, "counter", "card", tr("Counter with {card}")),
    Verb(GUARD, "guard", "card", tr("Guard with {card}")),
    Verb(SUPPORT, "support", "card", tr("Use {card}")),
    Verb(PASS, "pass", "", tr("Pass")),
    Verb(TAKE, "take", "", tr("Take the damage")),
    *ANSWERS,
]

PASS_MOVE: Final = Move(VERBS[PASS])
TAKE_MOVE: Final = Move(VERBS[TAKE])
