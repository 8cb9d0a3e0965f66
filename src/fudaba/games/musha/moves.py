"""The kinds of move."""

from typing import Final

from fudaba.core.contract.moves import Move, Verb
from fudaba.core.effects.clauses import ANSWERS
from fudaba.core.text.messages import Text

HAND_LIMIT: Final = 5

DEPLOY: Final = 0
DONE: Final = 1
MOVE: Final = 2
SPECIAL: Final = 3
PASS: Final = 4
DRAW: Final = 5

VERBS: Final = [
    Verb(DEPLOY, "deploy", "card", Text("Deploy {card}", "{card}を出陣")),
    Verb(DONE, "done", "", Text("Done deploying", "出陣を終える")),
    Verb(MOVE, "move", "card", Text("Send {card} to battle", "{card}を合戦へ")),
    Verb(SPECIAL, "special", "card", Text("Special: {card}", "{card}の必殺")),
    Verb(PASS, "pass", "", Text("Pass", "パス")),
    Verb(DRAW, "draw", "number", Text("Draw {n}", "{n}枚引く")),
    *ANSWERS,
]

DONE_MOVE: Final = Move(VERBS[DONE])
PASS_MOVE: Final = Move(VERBS[PASS])
DRAW_MOVES: Final = [Move(VERBS[DRAW], None, count) for count in range(HAND_LIMIT + 1)]
