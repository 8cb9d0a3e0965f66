"""One sentence after another: what each ends or goes on from, and which kind each clause is."""

from fudaba.core.effects.loading import looks_back
from fudaba.core.effects.parts import THIS, every_part
from fudaba.core.effects.steps import (
    By,
    Choose,
    ChooseOne,
    Coin,
    Die,
    Draw,
    If,
    IfDone,
    May,
    Only,
    Send,
    Step,
    While,
)
from fudaba.core.language.printed import cases, doing, needs
from fudaba.core.language.printed.clauses import Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.limiting import NO_DAMAGE
from fudaba.core.language.printed.moments import named_occasion
from fudaba.core.language.printed.moving import is_themeless
from fudaba.core.language.printed.scopes import Response
from fudaba.core.language.printed.subjects import is_case_of_theirs, owned_by_opponent
from fudaba.core.language.printed.words import Words, require

_CONTINUING = ("then", "if-so", "same-case", "if-not", "otherwise", "or")


def read_sentence(clauses: list[Clause], context: Context) -> None:
    for sentence in needs.split_unless(clauses):
        _read_sentence(sentence, context)


def _read_sentence(clauses: list[Clause], context: Context) -> None:
    _begin(clauses, context)
    needs.restate_costs(clauses)
    for place, clause in enumerate(clauses):
        _read_clause(clause, clauses[place + 1 :], context)
        context.is_new = False
    if context.needs:
        needs.finish(context)
    require(not context.conditions and not context.occasions)
    require(context.scopes.steps or not isinstance(context.scopes.top.head, If | While | list))


def finished(context: Context) -> tuple[Step, ...]:
    doing.settle_choice(context)
    require(not context.afterwards and not context.pending)
    steps = context.scopes.finished()
    parts = every_part(steps)
    if context.fails:  # the rest of its text would have to be undone
        others = [it for it in parts if isinstance(it, Step)]
        require(all(isinstance(it, Coin | Die | If | Only) or it == NO_DAMAGE for it in others))
    # A choice or a coin that nothing uses shows that some words were taken for something else.
    for place, part in enumerate(parts):
        if isinstance(part, Choose | Coin | Die):
            require(any(map(looks_back, parts[place + len(every_part(part)) :])))
    return steps


def _begin(clauses: list[Clause], context: Context) -> None:
    first = clauses[0]
    if not (context.chosen and is_themeless(first)):
        doing.settle_choice(context)
        _close_for(clauses, context)
    if is_case_of_theirs(clauses, context):
        context.actor = "opponent"
    elif first.is_conditional or first.actor or first.peek().has("who") or not first.verb:
        context.actor = "you"
    elif context.actor != "you" and context.chosen is None:
        # 相手は手札をすべて捨てる。その後、3枚引く。
        context.actor = context.either(context.actor, "you")
    if not first.asides.has("join", "instead", "otherwise", "if-so", "same-case"):
        goes_on = first.asides.has("join", "also", "and") and context.span not in ("", "round")
        context.span = context.either("", context.span) if goes_on else ""
    context.per = []
    context.topic, context.is_new, context.actions_in_sentence = [], True, 0
    context.found = context.case_actor = None
    if not first.asides.has("join", "also", "if-so", "same-case") and first.verb != "shuffle":
        context.theirs = Words()
    context.needs = "needs" * context.place.holds_needs


def _close_for(clauses: list[Clause], context: Context) -> None:
    """A new sentence ends what the last one opened, unless it goes on from there."""
    scopes, asides = context.scopes, clauses[0].asides
    if asides.has("join", *_CONTINUING) or (scopes.innermost(ChooseOne) and not scopes.steps):
        return
    source = _source_depth(clauses, context)
    if source is not None and 0 < source <= scopes.depth:
        scopes.close_to(source)
    elif source is not None or asides.has("join", "also"):
        scopes.close_to(context.either(scopes.depth, max(scopes.innermost(list), 1)))
    else:
        scopes.close_to(1)
    scopes.close_unused_price()


def _source_depth(clauses: list[Clause], context: Context) -> int | None:
    """Where the coin or the cards are that the sentence points back at, if it does."""
    for clause in clauses:
        words = clause.peek()
        if words.has_any("coin", "die") and clause.verb in ("flip", "do"):
            return None
        if words.has_any("side", "die"):
            return context.coin_depth
        left = words.has("rest") and not words.has("zone", "deck")
        if words.has("that") or words.has("same", ()) or left:
            return context.cards_depth
        if clause.verb:
            goes_on = is_themeless(clause) or clause.verb == "shuffle"
            return context.cards_depth if goes_on else None
    return None


def _read_clause(clause: Clause, rest: list[Clause], context: Context) -> None:
    _read_asides(clause, context)
    theirs = owned_by_opponent(clause, context)
    if clause.is_empty:
        require(not clause.link and (rest or not clause.span))
        context.span = clause.span or context.span
    elif needs.is_about_use(clause):
        needs.read_use(clause, context)
    elif _is_condition(clause, rest, context):
        doing.settle_choice(context)
        cases.read_case(clause, rest, context)
    else:
        doing.read_doing(clause, rest, context)
        if clause.link == "or":
            _next_option(context)
    context.theirs = theirs


def _is_condition(clause: Clause, rest: list[Clause], context: Context) -> bool:
    if clause.is_conditional or clause.link == "state":
        return True
    if clause.link == "or" and rest and rest[0].is_conditional:
        return True
    leads_on = any(it.is_conditional or needs.is_about_use(it) for it in rest)
    if context.needs == "needs" or clause.link == "after" or leads_on:
        return not clause.flags.has("may") and context.either(True, False)
    return False


def _read_asides(clause: Clause, context: Context) -> None:
    for kind, value in clause.asides.atoms:
        if kind == "label":
            require(value in (True, context.place.column))
        elif kind == "round_up":
            context.round_up = True
        elif kind == "optional" and clause.asides.has("join", "choose"):
            context.scopes.open(May(()))
        elif kind == "optional":
            clause.flags.add("may")
        elif kind == "moment":
            _named_moment(value, clause, context)
        elif kind != "join" or value == "instead":
            context.pending.add(kind, value)
        else:
            _read_join(value, context)


def _read_join(join: str, context: Context) -> None:
    if join in ("needs", "cost"):
        context.needs = join
    elif join == "choose":
        context.scopes.open(ChooseOne(()))
    elif join == "or":
        _next_option(context)
    elif join in ("if-so", "if-not", "otherwise"):
        _branch(join, context)


def _named_moment(moment: str, clause: Clause, context: Context) -> None:
    doing.settle_choice(context)
    require(not context.conditions)
    if moment == "used":
        context.afterwards = THIS
    elif moment != context.moment:
        if clause.span in ("next-round", "game") or not clause.phrases:
            # 次の合戦の計算の時. In 勝った時、次の合戦で…, the duration is the effect's.
            owns = moment in ("round-start", "count") or not clause.phrases
            context.span, clause.span = (clause.span, "") if owns else (context.span, clause.span)
        cases.open_when([named_occasion(moment, context)], context)


def _next_option(context: Context) -> None:
    scopes = context.scopes
    doing.settle_choice(context)
    if not scopes.innermost(ChooseOne):
        scopes.close_unused_price()
        # In "A and B or C", it is not known whether A belongs to the choice.
        require(scopes.steps and context.actions_in_sentence <= 1)
        first = scopes.steps[-context.steps_added :]
        del scopes.steps[-context.steps_added :]
        scopes.open(ChooseOne(()))
        scopes.steps.extend(first)
    scopes.close_to(scopes.innermost(ChooseOne))
    if scopes.steps:
        scopes.top.parts.append([])
    require(context.actor == "you" or context.is_new)
    context.actor, context.span = "you", ""


def _branch(join: str, context: Context) -> None:
    scopes = context.scopes
    doing.settle_choice(context)
    match scopes.steps[-1:]:
        case [By("opponent", (May() as may,))] if not may.otherwise:
            scopes.steps.pop()
            scopes.open(Response(may, is_accepted=join == "if-so"))
            return
    if isinstance(scopes.top.head, Response):
        scopes.close_to(scopes.depth - 1)
        require(join != "if-so")
        _branch(join, context)
        return
    if join == "otherwise":
        scopes.close_to(scopes.innermost(If, While) or scopes.innermost(May, IfDone) or 1)
    elif join == "if-not" and scopes.innermost(May):
        scopes.close_to(scopes.innermost(May))
    elif not isinstance(scopes.top.head, IfDone):
        require(scopes.steps and not isinstance(scopes.steps[-1], By | May))
        if isinstance(scopes.steps[-1], Send | Draw) or join == "if-not":
            scopes.open(IfDone(scopes.steps.pop(), ()))
    if join != "if-so":
        require(scopes.depth > 1)
        scopes.top.parts.append([])
