"""The features that games with effects share."""

from typing import Any, Final

from mypy_extensions import i64

from fudaba.core.ai.features import Features
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import NEXT_ROUND, WHOLE_GAME
from fudaba.core.effects.hidden import SeenPiles
from fudaba.core.effects.position import EffectPosition

_ASKING: Final = [
    clauses.MAY,
    clauses.CHOOSE_ONE,
    clauses.DISCARD,
    clauses.SEARCH,
    clauses.RETURN,
    clauses.TAKE_FROM_TOP,
]
_ASKING_GENERALLY: Final = [clauses.OFFER, clauses.CHOICE, clauses.PICK]


def encode_question(known: EffectPosition, out: Features) -> None:
    asking = bool(known.todo)
    kinds = _ASKING + _ASKING_GENERALLY if known.general else _ASKING
    out.choice("question", kinds.index(known.todo[-1].kind) if asking else -1, len(kinds))
    out.card("question_card", known.source if asking else None)
    out.number("picks", max(int(known.picks), 0) if asking else 0)


def encode_piles(seen: SeenPiles[Any], out: Features) -> None:
    out.number("deck_size", seen.deck_size, 20)
    out.number("hand_size", seen.hand_size, 5)
    out.cards("hand", seen.hand)
    out.card("next_draw", seen.top[-1] if seen.top else None)
    out.cards("on_deck", seen.top)
    out.cards("under_deck", seen.bottom)
    out.cards("unseen", seen.shuffled if seen.unseen is None else seen.unseen)


def next_round(seen: SeenPiles[Any], stat: str) -> i64:
    """How much effects will change this value by, once this round is over."""
    total, change = i64(0), seen.last_change
    while change is not None:
        if change.lasts in (NEXT_ROUND, WHOLE_GAME) and change.stat == stat:
            total += change.amount
        change = change.earlier
    return total
