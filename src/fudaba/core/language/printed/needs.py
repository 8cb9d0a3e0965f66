"""Clauses that say when the card may be played, or what it costs."""

from itertools import pairwise

from fudaba.core.effects.parts import AllOf, Compare, Condition, Exists, Having, Value
from fudaba.core.effects.steps import Cost, Only
from fudaba.core.language.printed.cases import take_conditions
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.conditions import joined, negated
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.presence import as_character, how_played
from fudaba.core.language.printed.words import Atom, Words, require

_THIS_CARD = ("this", "card", "who", "effect")


def is_about_use(clause: Clause) -> bool:
    """…時のみ使える, 「力持ちのサイ」専用, …を捨てて使う."""
    if clause.verb == "need" or not (clause.verb or clause.link):
        only = clause.verb or clause.flags.has("just") or clause.peek().atoms[-1:] == [Atom("only")]
        return bool(only) and not clause.peek().has("zone")
    if clause.verb not in ("play", "happen") or clause.is_conditional or clause.actor == "opponent":
        return False
    theme = clause.peek(*THEME)
    if (
        clause.flags.has("privilege")
        or clause.peek().has("combo")
        or theme.has("who", "opponent", "both")
    ):
        return False
    if not clause.flags.has_any("can", "may", "just"):
        plain = clause.peek().has_only(*_THIS_CARD) and not clause.flags.has_any("not", "past")
        return plain and clause.verb == "play" and clause.link in ("", "for")
    if theme.has("this"):
        return not theme.has("character")
    return not (clause.span or theme.has_any("trait", "act", "card", "effect"))


def split_unless(clauses: list[Clause]) -> list[list[Clause]]:
    """1枚捨てない限り、… is two sentences: 1枚捨ててもよい。そうしなければ、…"""
    first, *rest = clauses
    unless = first.link in ("if", "while") and first.flags.atoms == [Atom("not")]
    discards = first.verb == "discard" and first.peek().has("quantity")
    if not (unless and discards and rest) or any(map(is_about_use, rest)):
        return [clauses]
    first.flags.atoms, first.link = [Atom("may")], ""
    rest[0].asides.add("join", "if-not")
    if first.peek("topic").atoms == [Atom("who", "opponent")] and not rest[0].peek().has("who"):
        rest[0].actor = "opponent"
    return [[first], rest]


def restate_costs(clauses: list[Clause]) -> None:
    """捨てなければ使えない says the same as 捨てて使う."""
    for clause, following in pairwise(clauses):
        unless = clause.flags.has("not") and clause.link in ("if", "while")
        paying = clause.verb in ("discard", "put", "return", "take")
        paying = paying and (clause.link == "if" or unless)
        paying = paying and not clause.flags.has("state")
        if paying and not is_about_use(following):
            if not clause.flags and clause.peek().has("quantity"):  # 1枚捨てると、…
                clause.flags.add("may")
                clause.link = "price"
                following.asides.add("join", "if-so")
        elif paying and clause.flags.has("not") == following.flags.has("not"):
            clause.flags.take_all("not", "past")
            following.flags.take_all("not")
            clause.link = "price"


def read_use(clause: Clause, context: Context) -> None:
    scopes = context.scopes
    denied = clause.flag("not")
    clause.flags.take_all("can", "may", "just", "passive")
    clause.drop("only")
    if clause.link == "for":  # この技を使うには、…
        require(clause.take(*THEME).has_only(*_THIS_CARD) and not denied)
        context.needs = "needs"
        return
    said = _said_in(clause, context)
    require(len(said) <= 1 or "or" not in context.joints)
    context.conditions += said
    needs = [take_conditions(context)] if context.conditions else []
    if opened := scopes.take_condition():
        needs.insert(0, opened)
    if needs:
        add_needs(negated(joined("and", needs)) if denied else joined("and", needs), context)
    else:
        require(scopes.steps and isinstance(scopes.steps[-1], Cost) and not denied)


def _said_in(clause: Clause, context: Context) -> list[Condition]:
    """Who may play the card, and how."""
    found = []
    by_user = clause.peek("at").has_any("name", "own_name", "stat", "character")
    for atoms in clause.take_phrases(*THEME, "bare", "by", *["at"] * by_user):
        words = Words(atoms)
        if words.has_any("act", "area"):
            clause.phrases.append(("as", atoms))
        elif not words.has_only(*_THIS_CARD):
            found.append(_user(words, context))
    if clause.phrases:
        ways = clause.each()[1]
        found.append(joined("or", [how_played(it, context) for it in ways]))
        clause = ways[-1]
    clause.done()
    return found


def _user(words: Words, context: Context) -> Condition:
    if words.has("stat"):
        words.add("character")
    character = as_character(words, context)
    match character.fit:
        case [Having("power" | "speed" | "hand" as value, sign, amount)]:
            return Compare(Value(value), sign, amount)
    return Exists(character)


def finish(context: Context) -> None:
    """Under "Needs", a condition stands for itself."""
    if context.conditions:
        add_needs(take_conditions(context), context)
    elif opened := context.scopes.take_condition():
        add_needs(opened, context)


def add_needs(condition: Condition, context: Context) -> None:
    require(context.scopes.depth == 1)
    parts = condition.conditions if isinstance(condition, AllOf) else (condition,)
    context.scopes.steps.extend(map(Only, parts))
