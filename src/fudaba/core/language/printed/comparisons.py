"""A condition that compares two amounts: 相手よりパワーが低い."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import (
    FACED,
    FACING,
    AllOf,
    Amount,
    Compare,
    Condition,
    Count,
    Exists,
    Having,
    Math,
    Not,
    ValueOf,
)
from fudaba.core.language.printed.cards import (
    OWNER,
    filled_in,
    number_of,
    read_amount,
)
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.words import Atom, Misfit, Quantity, Words, require

_PLACES = ("to", "at")


def is_same(words: Words) -> bool:
    return words.has("same") and not words.has("feature")


def read_comparison(clause: Clause, context: Context) -> Condition:
    require(clause.verb != "enter" or clause.peek().has("die"))
    who = clause.actor or clause.take_player("topic", "subject")
    degree = Words(clause.drop("degree")).take_one("degree")
    right = clause.take(
        "than", *(["object"] if degree and clause.verb == "be" and _exceeds(clause) else [])
    )
    clause.phrases = [it for it in clause.phrases if it[1]]
    if len(clause.phrases) > 1 and Words(clause.phrases[-1][1]).has("limit"):
        right = Words(clause.phrases.pop()[1])
    placed = _PLACES if clause.verb in ("exist", "have") or degree or right else ()
    require(not degree or not clause.peek("to").has_only("who") or not clause.peek("to"))
    left = clause.take(*THEME, *placed, "bare")
    if degree and right.has("quantity") and right.has_any("card", "trait", "stat", "zone"):
        number: Quantity = right.take("quantity")  # more than 3 cards in hand
        if number.sign or number.unit == "multiple":
            right.add("quantity", number)
        else:
            left.atoms += right.atoms
            right = Words([Atom("quantity", number)])
    sign = right.take("limit") or {"more": ">", "less": "<"}.get(degree, "")
    if is_same(left):
        right = Words(left.take("same"))
        sign = "!=" if left.take("differs") else "="
    quantity: Quantity | None = left.take("quantity")
    if quantity and quantity.unit in ("wins", "losses") and not left.has("stat"):
        require(quantity.unit == "wins")
        left.add("stat", "wins")
    if who and not left.has("who"):
        left.add("who", who)
    if not sign:
        require(quantity and not quantity.sign and quantity.unit != "multiple")
        assert quantity is not None
        require(clause.verb or clause.link or quantity.limit or context.needs)
        limit = quantity.limit or (">=" if clause.verb == "exist" and quantity.number else "=")
        return compared(read_amount(left, context), limit, number_of(quantity))
    if degree and not left and not right and context.compared:  # …多ければ…、少なければ…
        return compared(context.compared[0], sign, context.compared[1])
    one, other = context.compared = _both_sides(left, right, context)
    if quantity:
        require(degree and quantity.limit in (">=", ">") and not quantity.sign)
        gap = Math("-", *((one, other) if degree == "more" else (other, one)))
        found = compared(gap, quantity.limit, number_of(quantity))
    else:
        found = compared(one, sign, other)
    # An empty area has no soul to be compared with.
    facing = isinstance(found, Compare) and ValueOf("soul", FACING) in (one, other)
    return AllOf((Exists(FACING), found)) if facing else found


def _exceeds(clause: Clause) -> bool:
    """相手のパワーを上回る has its other side as its object."""
    return (
        bool(clause.peek("object"))
        and bool(clause.peek("topic", "subject"))
        and (not clause.peek("than"))
    )


def _both_sides(left: Words, right: Words, context: Context) -> tuple[Amount, Amount]:
    if not right:  # お互いのパワーが同じ, 相手の方が高い
        who = left.take_one("who")
        left.add("who", "opponent" if who == "opponent" else "you")
        right.add("who", "you" if who == "opponent" else "opponent")
    if left.has("stat", "soul") and not left.has("total"):
        of_card = left.has_any("this", "that") or left.has("zone", "facing")
        theirs = right.has_only(*OWNER) and right.has("who", "opponent")
        if theirs and (right.has("enemy") or (of_card and context.either(True, False))):
            right.add("zone", "facing")
        if of_card and right.has_only("who") and right.has("who", "self"):
            right.atoms = [Atom("this")]  # 正面の敵の武者魂が自分より高い
        elif of_card and right.has_only("who", "stat") and right.has("who", "self", "you"):
            right.add(context.either("this", "total"))
            right.take("who")
        if not of_card and left.has_only("stat", "who"):
            against_card = right.has("zone", "facing") or right.has_any("this", "that")
            own = against_card and (not left.has("who") or context.either(True, False))
            left.add("this" if own and not left.has("who", "opponent") else "total")
    first, second = filled_in(left.atoms, right.atoms), filled_in(right.atoms, left.atoms)
    one, other = read_amount(Words(first), context), read_amount(Words(second), context)
    require(one != other)
    return one, other


def compared(left: Amount, sign: Any, right: Amount) -> Condition:
    require(not isinstance(left, int))
    match left, sign, right:
        case ValueOf(value, cards), _, int() if cards in (FACED, FACING):
            return Exists(replace(cards, fit=(Having(value, sign, right),)))
        case Count(cards), _, int(number) if number >= 100 and cards.fit:
            raise Misfit  # in 武者魂300以上500以下のカード, neither number counts cards
        case (Count(cards), ">=", 1) | (Count(cards), ">", 0):
            return Exists(cards)
        case Count(cards), "=", 0:
            return Not(Exists(cards))
    return Compare(left, sign, right)
