"""What a player may decline or choose between, and what another player does in your place."""

from fudaba.core.effects.steps import By, ChooseOne, May
from fudaba.core.language.printed.clauses import Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.needs import is_about_use
from fudaba.core.language.printed.words import require

CHAINED = ("and", "price")


def open_may(clause: Clause, rest: list[Clause], context: Context) -> bool:
    """Gives whether it is the other player who may."""
    if not _is_optional(clause):
        # In 手札を1枚捨てて、2枚引いてもよい, the player may decline both.
        later = next((it for it in rest if it.link not in CHAINED), None)
        if not (later and _is_optional(later) and clause.link in CHAINED) or later.joint:
            return False
        if any(_has_other_subject(it, context) for it in rest[: rest.index(later) + 1]):
            return False
        whole = clause.verb in ("discard", "choose", "search") or clause.link == "price"
        if not (whole or context.either(True, False)):
            return False
        later.flags.take_all("may", "can")
    clause.flags.take_all("may", "can")
    is_by = context.actor != "you"
    if is_by:
        require(all(it.link in CHAINED for it in [clause, *rest][:-1]))
        _open_by([clause, *rest], context)
    context.scopes.open(May(()))
    return is_by and not rest


def open_their_choice(clause: Clause, rest: list[Clause], context: Context) -> None:
    """In 相手は1枚捨てるか、2ダメージを受ける, it is the opponent who chooses."""
    if clause.link == "or" and context.actor != "you" and not context.scopes.innermost(ChooseOne):
        require(context.omits_subjects and not any(it.peek().has("who") for it in rest))
        require(not context.chosen and not clause.peek().has("who", "self"))
        _open_by([clause, *rest], context)


def _has_other_subject(clause: Clause, context: Context) -> bool:
    subject = clause.peek("topic", "subject", "also")
    said = subject.take("who") if subject and subject.has_only("who") else "they"
    return ("you" if said == "self" else said) not in ("they", context.actor)


def _open_by(clauses: list[Clause], context: Context) -> None:
    require(not any(_has_other_subject(it, context) for it in clauses))
    if clauses[0].flags.take("chosen", context.actor):
        clauses[0].flags.add("chosen", "you")
    for one in clauses:
        require(one.peek().take_one("who") in (None, context.actor, "self", "they"))
        one.drop("who")
    context.scopes.open(By(context.actor, ()))
    context.actor, clauses[0].actor = "you", ""


def open_each(clause: Clause, context: Context) -> bool:
    """In お互いにパワーの数だけ引く, each player's own power counts."""
    words = clause.peek()
    measured = clause.peek("per") or (words.has_any("count", "same") and not words.has("same", ()))
    measured = measured or (words.has("only") and words.has("stat"))
    if context.actor != "both" or not measured or words.has("that"):
        return False
    require(clause.verb in ("draw", "take", "recover", "discard") and not context.chosen)
    context.scopes.open(By("both", ()))
    context.actor, clause.actor = "you", "you"
    return True


def _is_optional(clause: Clause) -> bool:
    rule = clause.flags.has_any("not", "just", "privilege")
    rule = rule or clause.verb in ("guard", "counter", "attack", "ignore")
    return clause.flags.has_any("may", "can") and not rule and not is_about_use(clause)
