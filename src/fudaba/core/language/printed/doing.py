"""Placing what happens: who does it, whether they may decline, and what it follows."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import THIS, Noted, every_part
from fudaba.core.effects.steps import (
    By,
    Choose,
    Coin,
    Cost,
    Damage,
    Die,
    Draw,
    Goes,
    If,
    IfDone,
    Lasting,
    Only,
    Send,
    Show,
    Shuffle,
    Step,
)
from fudaba.core.language.printed.actions import read_action
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.moving import GOES_TO, is_themeless
from fudaba.core.language.printed.needs import is_about_use
from fudaba.core.language.printed.offers import CHAINED, open_each, open_may, open_their_choice
from fudaba.core.language.printed.sharing import share_per
from fudaba.core.language.printed.subjects import name_holder
from fudaba.core.language.printed.words import Atom, Misfit, Words, require

_SELF = Atom("who", "self")


def read_doing(clause: Clause, rest: list[Clause], context: Context) -> None:
    scopes = context.scopes
    require(not context.conditions and not context.occasions)
    if clause.flags.has("past") and not clause.flags.has("passive"):
        require(clause.link in ("after", "instead"))
    _take_subject(clause, context)
    earlier_span, context.span = context.span, clause.span or context.span
    share_per(clause, context)
    paid = context.needs or (rest and is_about_use(rest[0]) and clause.link in CHAINED)
    _supply_verb(clause, rest, context)
    if clause.verb == "nothing":
        require(not clause.phrases)
        if len(scopes.top.parts) == 2 and not scopes.steps:  # そうでなければ何も起こらない
            scopes.top.parts.pop()
            scopes.close_to(scopes.depth - 1)
        else:
            require(scopes.take_condition())
        return
    if context.chosen is not None and _moves_chosen(context.chosen, clause):
        if clause.verb == "reveal" and context.chosen.peek().has("zone", "deck"):
            return  # what is searched for is always shown
        _merge_choice(context.chosen, clause, context)
    settle_choice(context)
    open_their_choice(clause, rest, context)
    actor = context.actor
    is_by = open_may(clause, rest, context) or open_each(clause, context)
    if clause.verb in ("choose", "search") and clause.link != "or" and not clause.peek("to"):
        clause.actor = context.actor
        if clause.flag("causative"):
            clause.actor = context.who(clause.take_player("to"), "opponent")
        context.chosen = clause
        return
    usual = _replaced_step(clause, context)
    name_holder(clause, context)
    steps = read_action(clause, context)
    if paid:
        require(all(isinstance(it, Send | Damage | Only) for it in steps) and scopes.depth == 1)
        steps = [it if isinstance(it, Only) else Cost(it) for it in steps]
    _add(steps, context)
    if rest and clause.span_is_of_value and context.span != "round":
        context.span = context.either(context.span, earlier_span)
    if usual is not None:
        scopes.add_otherwise(usual)
    if is_by:
        scopes.close_to(scopes.innermost(By) - 1)
        context.actor = actor if context.omits_subjects else "you"


def _supply_verb(clause: Clause, rest: list[Clause], context: Context) -> None:
    words = clause.peek()
    if clause.verb or words.has_any("stat", "combo"):
        return
    if clause.peek("to").has_any("zone", "end"):  # …を捨て山へ
        clause.verb = "put"
    elif context.needs == "cost" and words.has("quantity"):  # コスト:手札2枚
        clause.verb = "discard"
    elif rest and rest[-1].verb == "draw" and words.has_only("quantity", "card"):
        clause.verb = "draw"  # 自分は2枚、相手は1枚引く


def _take_subject(clause: Clause, context: Context) -> None:
    """A subject or topic holds for the rest of its sentence."""
    before = list(clause.phrases)
    if said := clause.actor or clause.take_player("topic", "subject", "also"):
        clause.actor = context.actor = "you" if said == "self" else context.who(said)
        require(not clause.take_player("topic", "subject"))
        # In 相手は自分の手札を…, 自分 is the opponent. Before the subject, it is not.
        meant = "you" if len(before) > len(clause.phrases) else said
        for phrase in before:
            if not any(phrase is it for it in clause.phrases):
                meant = said if phrase[0] == "topic" else "self"
            if meant == "you" or clause.verb in (*GOES_TO, "choose", "reveal"):
                phrase[1][:] = [Atom("who", meant) if it == _SELF else it for it in phrase[1]]
    topic = clause.peek("topic")
    if topic.has_any("this", "stat", "trait", "next", "ally", "enemy") or topic.has(
        "zone", "facing"
    ):
        context.topic = [atoms.copy() for role, atoms in clause.phrases if role == "topic"]
    elif context.topic and not said and _lacks(Words(context.topic[0]), clause):
        clause.phrases += [("topic", atoms.copy()) for atoms in context.topic]


def _lacks(topic: Words, clause: Clause) -> bool:
    """Whether an earlier topic is still what this clause is about."""
    if topic.has("stat"):
        return not clause.peek().has_any("stat", "zone", "card", "coin")
    if clause.verb in ("draw", "flip", "deal", "take", "recover") or (
        clause.peek("to").has_only("who") and clause.peek("to")
    ):
        return False
    words = clause.peek(*THEME, "bare")
    counted = any(it.kind == "quantity" and it.value.unit == "cards" for it in words.atoms)
    if clause.peek("object").has("stat") or clause.peek("subject", "bare").has("stat"):
        return not words.has_any("who", "this", "that", "card", "zone", "trait", "next")
    return not clause.peek(*THEME) and not counted


def _moves_chosen(chosen: Clause, clause: Clause) -> bool:
    """In "chooses and discards a card", the cards are named only by the second verb."""
    unnamed = chosen.peek().has_only("zone", "who") and chosen.verb == "choose"
    return is_themeless(clause) or (unnamed and clause.verb in GOES_TO)


def _merge_choice(chosen: Clause, clause: Clause, context: Context) -> None:
    """…を1枚選び、捨てる is one step, with one question."""
    context.chosen = None
    if is_themeless(clause):
        clause.take(*THEME, "bare")
    if clause.flags.has("causative") and chosen.actor == "opponent":
        context.actor = "opponent"
    clause.phrases += chosen.phrases
    clause.flags.atoms += chosen.flags.atoms
    looked = context.shown and chosen.actor == "you" and not context.is_new
    clause.flags.take("chosen")
    clause.flags.add("chosen", "with a look" if looked else chosen.actor)
    if chosen.verb == "search" and not chosen.peek().has("zone"):
        clause.phrases.append(("from", [Atom("zone", "deck")]))


def settle_choice(context: Context) -> None:
    """A choice that no clause went on to move is a step of its own."""
    chosen, context.chosen = context.chosen, None
    if chosen is not None:
        actor, context.actor = context.actor, context.who(chosen.actor)
        _add(read_action(chosen, context), context)
        context.actor = actor


def _replaced_step(clause: Clause, context: Context) -> Step | None:
    """For …なら、かわりに4ダメージ: the step that happens otherwise."""
    scopes = context.scopes
    if not context.pending.take("join", "instead"):
        return None
    if context.moment in ("lose", "win") or context.afterwards:
        return None
    require(isinstance(scopes.top.head, If) and not scopes.steps)
    usual = scopes.step_before()
    if usual is None:
        require(clause.peek().has("stat", "damage") and context.card_type == "technique")
        clause.asides.add("join", "instead-of-its-own")
    return usual


def _add(steps: list[Step], context: Context) -> None:
    scopes = context.scopes
    if context.span not in ("", "round", "turn"):
        require(all(isinstance(it, Lasting) for it in steps[-1:]))
    if context.pending.take("once"):
        lasting: Any = steps[-1] if steps else None
        require(hasattr(lasting, "once"))
        steps[-1] = replace(lasting, once=True, lasts=lasting.lasts or context.lasts(once=True))
    if steps == [Shuffle()] and _has_shuffled(scopes.steps):
        return
    if Noted("cards") in every_part(tuple(steps)):
        scopes.close_unused_price()
        if context.actor == "both":
            steps = _each_for_themselves(scopes.steps.pop() if scopes.steps else None, steps)
    match context.moment, steps:
        case "turn-end", [Send(cards, to)] if cards == THIS:
            steps = [Goes(THIS, to)]
    scopes.steps.extend(steps)
    context.actions_in_sentence += 1
    context.steps_added = len(steps)
    if steps and _is_discard(steps[-1]):
        scopes.open(IfDone(scopes.steps.pop(), ()))
    if any(isinstance(it, Send | Choose | Show | Draw | Damage) for it in steps):
        stays = any(isinstance(it, Draw | Damage) for it in steps) and context.cards_depth
        context.cards_depth = min(context.cards_depth, scopes.depth) if stays else scopes.depth
    if any(isinstance(it, Coin | Die) for it in steps):
        context.coin_depth, context.flipper = scopes.depth, context.actor
        context.coins = getattr(steps[-1], "times", 1)


def _each_for_themselves(before: Step | None, steps: list[Step]) -> list[Step]:
    """お互いに手札をすべて捨て、同じ枚数を引く counts each player's own cards."""
    match before, steps:
        case Send(cards) as sent, [Draw() as drawn] if cards.whose == "both":
            own = replace(sent, cards=replace(cards, whose="you"), by="you")
            require(sent.by != "random")
            return [By("both", (own, replace(drawn, who="you")))]
    raise Misfit


def _is_discard(step: Step) -> bool:
    """What follows a discard waits on it, so that a discard can serve as a price."""
    match step:
        case Send(cards, "trash", count, "you", False):
            return count is not None and (cards.zone, cards.whose) == ("hand", "you")
    return False


def _has_shuffled(steps: list[Step]) -> bool:
    match steps[-1:]:
        case [Send(cards, to, count)]:
            searched = cards.zone == "deck" and cards.top is None and count is not None
            return cards.whose == "you" and (to == "deck" or searched)
    return False
