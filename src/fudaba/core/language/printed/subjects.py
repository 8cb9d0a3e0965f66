"""Whom a Japanese clause is about when it names nobody. After the opponent, it may be either."""

from fudaba.core.effects.parts import Who
from fudaba.core.effects.steps import By, Modify
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.words import Atom, Words

_OPPONENT = Atom("who", "opponent")


def owned_by_opponent(clause: Clause, context: Context) -> Words:
    """相手のパワー, 正面の敵: what is the opponent's once this clause has been said."""
    words = clause.peek(*THEME, "from", "to", "bare")
    if not context.omits_subjects or words.has("who", "you", "self"):
        return Words()
    if words.has("who", "both"):
        return words if words.has("stat") else Words()
    if words.has("who", "opponent") or words.has("zone", "facing"):
        return words
    return context.theirs


def could_be_theirs(clause: Clause, context: Context) -> bool:
    words = clause.peek(*THEME, "from", "to", "bare")
    named = clause.actor or words.has_any("who", "this", "that")
    is_yours = context.actor == "you" and not context.scopes.innermost(By)
    return bool(context.theirs) and is_yours and not named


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
    if not clause.verb and clause.asides.has("join", "then"):
        return  # …、その後スピード-1 is Fudaba's own way to say "your speed"
    of_both = theirs.has("who", "both")
    of_kinds = theirs.has("trait") and words.has("trait")  # 相手の闇属性…、光属性…
    if (of_both or of_kinds or _could_go_on(clause, stat, context)) and context.either(False, True):
        holder = Atom("who", "both") if of_both else _OPPONENT
        if theirs.has("zone", "facing") and not words.has("total") and not of_kinds:
            holder = Atom("zone", "facing")
        next(atoms for _, atoms in clause.phrases if Atom("stat", stat) in atoms).insert(0, holder)


def _could_go_on(clause: Clause, stat: str, context: Context) -> bool:
    """A gain is taken to be your own, unless it follows one of the opponent's."""
    numbers = [it.value for it in clause.peek().atoms if it.kind == "quantity"]
    sets = clause.verb in ("do", "become") and not clause.peek().has("double")
    sets = sets and not any(it.sign or it.unit == "multiple" for it in numbers)
    match context.scopes.steps[-1:]:
        case [Modify(changed)] if changed == stat:
            return False  # one value is not changed twice
        case [Modify(_, "+", int(amount), "opponent")] if amount > 0:
            return True
        case [_] if any(it.sign == "-" for it in numbers):
            return True
    return sets or clause.verb in ("lower", "lose")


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
    doubtful = doubtful and not context.theirs.has("who", "both")
    if _is_held(Words(first)) and (
        context.actor == "opponent" or (doubtful and context.either(False, True))
    ):
        first.insert(0, _OPPONENT)


def _is_held(words: Words) -> bool:
    """Whether they name something of which each player has one."""
    return words.has("zone", "hand", "deck", "trash") or words.has("stat", "power", "speed", "wins")
