"""The kinds of move."""

from typing import Final

from fudaba.core.contract.moves import Move, Verb
from fudaba.core.effects.clauses import ANSWERS
from fudaba.core.text.messages import Text

ATTACK: Final = 0
COUNTER: Final = 1
GUARD: Final = 2
SUPPORT: Final = 3
PASS: Final = 4
TAKE: Final = 5

VERBS: Final = [
    Verb(ATTACK, "attack", "card", Text("Attack with {card}", "{card}で攻撃")),
    Verb(COUNTER, "counter", "card", Text("Counter with {card}", "{card}で返す")),
    Verb(GUARD, "guard", "card", Text("Guard with {card}", "{card}で防御")),
    Verb(SUPPORT, "support", "card", Text("Use {card}", "{card}を使う")),
    Verb(PASS, "pass", "", Text("Pass", "パス")),
    Verb(TAKE, "take", "", Text("Take the damage", "ダメージを受ける")),
    *ANSWERS,
]

PASS_MOVE: Final = Move(VERBS[PASS])
TAKE_MOVE: Final = Move(VERBS[TAKE])
