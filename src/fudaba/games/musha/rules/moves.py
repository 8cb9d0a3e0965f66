"""The kinds of move."""

from typing import Final

from fudaba.core.contract.moves import Move, Verb
from fudaba.core.effects.clauses import ANSWERS
from fudaba.core.text.messages import tr

DEPLOY: Final = 0
DONE: Final = 1
MOVE: Final = 2
SPECIAL: Final = 3
PASS: Final = 4
DRAW: Final = 5

VERBS: Final = [
    Verb(DEPLOY, "deploy", "card", tr("Deploy {card}")),
    Verb(DONE, "done", "", tr("Done deploying")),
    Verb(MOVE, "move", "card", tr("Send {card} to battle")),
    Verb(SPECIAL, "special", "card", tr("Special: {card}")),
    Verb(PASS, "pass", "", tr("Pass")),
    Verb(DRAW, "draw", "number", tr("Draw {n}")),
    *ANSWERS,
]

DONE_MOVE: Final = Move(VERBS[DONE])
PASS_MOVE: Final = Move(VERBS[PASS])
