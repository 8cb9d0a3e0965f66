"""Whom a Japanese clause is about when it names nobody. After the opponent, it may be either."""

from fudaba.core.effects.parts import Who
from fudaba.core.effects.steps import Modify
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.words import Atom, Words

_OPPONENT = Atom("who", "opponent")


def owned_by_opponent(clause: Clause, context: Context) -> Words:
    """相手のパワー, 正面の敵: what is the opponent's once this clause has been said."""
    words = clause.peek(*THEME, "from", "to", "bare")
    if not context.omits_subjects or words.has("who", "you", "self", "both"):
        return Words()
    if words.has("who", "opponent") or words.has("zone", "facing"):
        return words
    return context.theirs


def could_be_theirs(clause: Clause, context: Context) -> bool:
    words = clause.peek(*THEME, "from", "to", "bare")
    named = clause.actor or words.has_any("who", "this", "that")
    return bool(context.theirs) and context.actor == "you" and not named


def loser_of_cards(clause: Clause, context: Context) -> Who:
    """相手の手札が3枚以上なら、1枚捨てる."""
    if could_be_theirs(clause, context) and context.theirs.has("zone", "hand", "deck"):
        return context.either("you", "opponent")
    return context.actor


def name_loser(clause: Clause, place: str, context: Context) -> None:
    """Says in the clause whose cards go to this place. A cost or an offer is your own."""
    is_loss = place != "hand" and not (context.shown or context.needs or context.scopes.is_offered)
    if is_loss and loser_of_cards(clause, context) != context.actor:
        clause.phrases.append(("from", [_OPPONENT]))


def name_holder(clause: Clause, context: Context) -> None:
    """相手のパワーを2下げ、スピードを1下げる. Says in the clause whose value it is."""
    theirs, words = context.theirs, clause.peek(*THEME, "bare")
    stat = Words(words.atoms).take("stat")
    if not could_be_theirs(clause, context) or stat in (None, "damage") or words.has("zone"):
        return
    numbers = [it.value for it in clause.peek().atoms if it.kind == "quantity"]
    sets = clause.verb in ("do", "become") and not clause.peek().has("double")
    sets = sets and not any(it.sign or it.unit == "multiple" for it in numbers)
    doubtful = sets or clause.verb in ("lower", "lose")
    match context.scopes.steps[-1:]:
        case [Modify(changed)] if changed == stat:
            return  # one value is not changed twice
        case [Modify(_, "+", int(amount), "opponent")] if amount > 0:
            doubtful = True
        case [_]:
            doubtful |= any(it.sign == "-" for it in numbers)
    is_facing = theirs.has("zone", "facing") and not words.has("total")
    if doubtful and context.either(False, True):
        holder = Atom("zone", "facing") if is_facing else _OPPONENT
        next(atoms for _, atoms in clause.phrases if Atom("stat", stat) in atoms).insert(0, holder)


def is_case_of_theirs(clauses: list[Clause], context: Context) -> bool:
    """A new sentence that may go on about them: 相手はコインを投げる。表なら1枚捨てる。"""
    words = clauses[0].peek()
    if not context.omits_subjects or not clauses[0].is_conditional or words.has("who"):
        return False
    if words.has_any("side", "die"):
        doubtful = context.flipper == "opponent"
    else:
        doubtful = context.actor == "opponent" and _is_held(words)
    return doubtful and context.either(True, False)


def carry_actor(clause: Clause, context: Context) -> None:
    """相手は1枚引き、手札が5枚以上なら捨てる. Says in a condition whom it is about."""
    words = clause.peek()
    if not context.omits_subjects or clause.peek("topic").has("who"):
        return
    if context.actor == "opponent" and context.actions_in_sentence and not context.conditions:
        own_coin = words.has_any("side", "die") and not context.case_actor
        if context.case_actor != "opponent" and not own_coin:
            context.actor = context.either("opponent", "you")
    if words.has_any("who", "this", "that") or not clause.phrases:
        return
    first = clause.phrases[0][1]
    # 相手のパワーが4以上でスピードが3以下なら
    doubtful = could_be_theirs(clause, context) and _is_held(context.theirs)
    if _is_held(Words(first)) and (
        context.actor == "opponent" or (doubtful and context.either(False, True))
    ):
        first.insert(0, _OPPONENT)


def _is_held(words: Words) -> bool:
    """Whether they name something of which each player has one."""
    return words.has("zone", "hand", "deck", "trash") or words.has("stat", "power", "speed", "wins")
