"""How far an "if" or a "when" reaches, and how several are joined."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import (
    FACED,
    IT,
    THIS,
    Cards,
    Compare,
    Condition,
    Exists,
    Fact,
    Noted,
    Part,
    Value,
    every_part,
)
from fudaba.core.effects.steps import If, When, While
from fudaba.core.language.printed.clauses import Clause
from fudaba.core.language.printed.conditions import joined, negated, read_condition
from fudaba.core.language.printed.context import Context, Occasion
from fudaba.core.language.printed.moments import named_occasion, read_occasion
from fudaba.core.language.printed.subjects import carry_actor
from fudaba.core.language.printed.timing import postponed_condition
from fudaba.core.language.printed.words import Atom, require

_TIED = [Compare(Value("total"), "=", Value("total", "opponent"))]
_NEXT_TIME = ("to", [Atom("next")])  # 次に技が当たった時


def read_case(clause: Clause, rest: list[Clause], context: Context) -> None:
    if clause.link == "state":  # 4以上で、 and not このカードで
        words = clause.peek()
        require((clause.peek("subject", "topic") and clause.peek("bare")) or not words.has("this"))
        require(words.has_any("quantity", "side", "area", "state") or clause.peek("subject"))
    context.per = []
    carry_actor(clause, context)
    _lift_topic(clause, context)
    if clause.flag("next_not"):  # …時にしか使えない
        require(rest and rest[-1].flag("not"))
    if context.it is None and clause.peek("subject").has("this"):
        context.it = THIS
    if _is_while_in_play(clause, context):
        return
    if clause.span != "last":
        context.span, clause.span = clause.span or context.span, ""
    if is_next := _NEXT_TIME in clause.phrases:
        clause.phrases.remove(_NEXT_TIME)
        context.pending.add("once")
    if instead := _failures(clause, context):
        require(not is_next)
        context.occasions += instead
    elif _could_be_occasion(clause, context) and context.either(True, False):
        if context.pending.has("once") and not clause.peek().has("this"):
            context.span = context.span or context.lasts(once=True)
        context.occasions.append(read_occasion(clause, context))
    else:
        require(clause.link not in ("each", "even", "after") and not is_next)
        require(not _must_be_occasion(clause, context))
        _read_one_more(clause, rest, context)
        require(not clause.span)
    last = clause.link == "state" and bool(rest) and not any(it.is_conditional for it in rest)
    if clause.is_conditional or clause.link == "after" or last:
        _open(clause, context)
    elif rest:
        context.joints.add("or" if clause.link == "or" else "and" if clause.link else "")


def _failures(clause: Clause, context: Context) -> list[Occasion]:
    """当たらなかった時 and 勝てなかったら are each two moments."""
    others: tuple[str, ...] | None = {"hit": ("guarded", "countered"), "win": ("lose", "tie")}.get(
        clause.verb
    )
    if clause.verb == "guard" and clause.flags.has("passive") and clause.flags.has("not"):
        others = context.either(("hit",), ("hit", "countered"))
    if not others or not clause.flags.has("not") or clause.flags.has("state") or clause.span:
        return []
    require(clause.peek().has_only("this", "card", "battle") and clause.link == "if")
    return [named_occasion(moment, context) for moment in others]


def _read_one_more(clause: Clause, rest: list[Clause], context: Context) -> None:
    """In パワーが4以上かスピードが4以上でなければ, the one verb may deny them both."""
    shared = bool(context.conditions) and context.awaits_verb and clause.verb == "be"
    denies_all = shared and clause.flags.has("not") and clause.is_conditional
    is_need = any(it.verb == "play" and it.flags.has("not") and not it.phrases for it in rest)
    denies_all = denies_all and (is_need or context.either(True, False))
    if denies_all:
        clause.flag("not")
    has_no_verb = context.omits_subjects and not clause.verb
    context.awaits_verb = has_no_verb and (context.awaits_verb or not context.conditions)
    _add_condition(read_condition(clause, context), context)
    if denies_all:
        context.conditions = [negated(take_conditions(context))]


def _add_condition(condition: Condition, context: Context) -> None:
    context.conditions.append(condition)
    if isinstance(condition, Exists) and condition.cards.fit:
        context.found = condition.cards
    for part in every_part(condition):
        if isinstance(part, Cards) and part.zone in ("facing", "faced"):
            context.it, context.cards_depth = Cards(part.zone), 0


def _lift_topic(clause: Clause, context: Context) -> None:
    """In ダメージは、パワーが4以上なら2増える, the topic belongs to the last verb."""
    topic = clause.peek("topic")
    if topic and topic.has_only("who"):
        context.actor = context.who(topic.take("who"))
        if clause.peek().has("side"):
            clause.take_player("topic")
        return
    has_subject = bool(clause.peek("subject"))
    if (
        not topic
        or not (has_subject or topic.has("this"))
        or len(clause.phrases) + bool(clause.verb) < 2
    ):
        return
    is_card = topic.has_only("this", "card", "effect", "character")
    if is_card or context.either(True, False):
        context.topic = clause.take_phrases("topic")
        if is_card and not has_subject and context.in_battles and not topic.has("effect"):
            clause.phrases.append(("subject", context.topic[0].copy()))


def _is_while_in_play(clause: Clause, context: Context) -> bool:
    """このキャラクターが場にいる間, which goes without saying."""
    words = clause.peek()
    there = words.has("this") and words.has_only("this", "character", "card", "zone")
    there = there and words.take_one("zone") in (None, "field")
    lasting = clause.verb in ("exist", "be") or clause.flags.has("state")
    return context.card_type == "character" and there and lasting and not clause.flags.has("not")


def _could_be_occasion(clause: Clause, context: Context) -> bool:
    return not (context.needs or clause.flags.has("not") or clause.link in ("state", "while"))


def _must_be_occasion(clause: Clause, context: Context) -> bool:
    """返し技として使った時 is also a condition, but has always been read as a moment."""
    if context.moment or not _could_be_occasion(clause, context) or clause.flags.has("state"):
        return False
    answers = clause.verb == "play" and clause.peek().has("act", "counter", "attack")
    return answers or clause.verb in ("counter", "attack", "pass")


def take_conditions(context: Context) -> Condition:
    """A comma alone means "and". Beside an "or" it could mean either, so that is refused."""
    joints = context.joints
    require("or" not in joints or joints == {"or"})
    condition = joined("or" if "or" in joints else "and", context.conditions)
    context.conditions, context.joints = [], set()
    return condition


def _open(clause: Clause, context: Context) -> None:
    scopes = context.scopes
    occasions, context.occasions = context.occasions, []
    require(len(occasions) <= 1 or context.joints <= {"or"})
    require(not (occasions and context.conditions and "or" in context.joints))
    parts = every_part(tuple(context.conditions))
    if context.in_battles and not (context.moment or occasions or context.needs):
        if context.conditions == _TIED:
            context.conditions, occasions = [], [Occasion("tie")]
        elif clause.link != "while" and any(_is_fact(it, "combo") for it in parts):
            occasions = [Occasion("count")]  # combos are made then
    if not context.is_new:
        _close_before(parts, context, is_when=bool(occasions))
    context.case_actor = context.actor
    if occasions:
        open_when(occasions, context)
    if not context.conditions:
        context.joints = set()
        return
    condition = take_conditions(context)
    ongoing = clause.link == "while" or (context.span and not occasions)
    if ongoing and context.card_type != "character" and not _source_of(parts, context):
        scopes.open(While(condition, (), context.lasts()))
    else:
        scopes.open(If(condition, ()))


def _is_fact(part: object, *names: str) -> bool:
    return isinstance(part, Fact | Noted) and part.name in names


def _source_of(parts: list[Part], context: Context) -> int:
    """The depth at which the coin or the cards that a condition looks at were given, or 0."""
    if any(_is_fact(it, "heads", "tails", "die") for it in parts):
        return context.coin_depth
    looks = any(
        _is_fact(it, "cards") or (isinstance(it, Cards) and it.zone == "it") for it in parts
    )
    return context.cards_depth * looks


def _close_before(parts: list[Part], context: Context, *, is_when: bool) -> None:
    """…なら1枚引き、…なら2ダメージ has two cases, side by side."""
    scopes = context.scopes
    if not context.actions_in_sentence:
        return
    if 0 < (source := _source_of(parts, context)) <= scopes.depth:
        scopes.close_to(source)
    elif depth := scopes.innermost(list) if is_when else scopes.innermost(If, While):
        scopes.close_to(depth - 1)
    else:
        scopes.close_unused_price()
    if not source and not (context.omits_subjects and context.actor == "opponent"):
        context.actor = "you"


def open_when(occasions: list[Occasion], context: Context) -> None:
    first = occasions[0]
    if not first.moment:
        require(len(occasions) == 1)
        return
    once = bool(context.pending.take("once"))
    often: Any = context.pending.take("often") or ""
    postponed = postponed_condition(first, context)
    when = When(first.moment, (), lasts=context.lasts(), once=once, limit=often)
    context.scopes.open(
        [replace(when, moment=it.moment, who=it.who, cards=it.cards) for it in occasions]
    )
    context.span = ""
    if first.moment == "guard":
        context.it = FACED
    elif first.cards != THIS and first.moment not in ("count", "win", "lose", "tie", "round-end"):
        context.it = IT
    context.cards_depth = context.scopes.depth if context.it in (IT, FACED) else 0
    if postponed:
        context.scopes.open(If(postponed, ()))
    if first.condition:
        require(len(occasions) == 1)
        context.scopes.open(If(first.condition, ()))
