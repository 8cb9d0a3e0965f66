"""Words that are said once, and may be meant for one thing or for several."""

from fudaba.core.language.printed.clauses import Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.phrases import DESCRIBING
from fudaba.core.language.printed.words import Atom, Words


def pool_kinds(clause: Clause, context: Context) -> None:
    """タルと果物を2枚 is two of each, or two in all."""
    numbers = [it.value for it in clause.peek().atoms if it.kind == "quantity"]
    counts = [it.number for it in numbers if it.unit == "cards"]
    joins_kinds = any(
        role != "per"
        and atoms[place].kind == "and"
        and {atoms[place - 1].kind, atoms[place + 1].kind} <= set(DESCRIBING)
        for role, atoms in clause.phrases
        for place in range(1, len(atoms) - 1)
    )
    if not joins_kinds or not counts or context.for_each or clause.peek().has("stat", "soul"):
        return
    in_all = clause.drop("total") or context.in_all
    if in_all or (max(counts) > 1 and context.either(True, False)):
        for _, atoms in clause.phrases:
            atoms[:] = [Atom("or") if it.kind == "and" else it for it in atoms]


def share_per(clause: Clause, context: Context) -> None:
    """タル1枚につきパワー+1、スピード+1."""
    if not context.omits_subjects:
        return
    if clause.peek("per"):
        per = next(atoms for role, atoms in clause.phrases if role == "per")
        theirs = [it for it in context.per if it == Atom("who", "opponent")]
        if theirs and not Words(per).has("who") and context.either(False, True):
            per[:0] = theirs  # 敵の闇属性1枚につき…、光属性1枚につき…
        leads = clause.phrases[0][0] == "per"
        context.per = clause.phrases[0][1].copy() if leads else []
    elif context.per and clause.peek().has("quantity") and context.either(False, True):
        clause.phrases.append(("per", context.per.copy()))
    else:
        context.per = []
