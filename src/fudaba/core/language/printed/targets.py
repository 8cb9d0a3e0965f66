"""What a change is to: a player's value, the damage of some techniques, or some cards' soul."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import (
    FACED,
    FACING,
    IT,
    THIS,
    Amount,
    Cards,
    Fact,
)
from fudaba.core.effects.steps import Choose, Modify, Step, When, While
from fudaba.core.language.printed.cards import (
    SINGLE,
    TECHNIQUE,
    number_of,
    read_cards,
)
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.words import Atom, Quantity, Words, require


def as_source(words: Words) -> None:
    """In 相手の技のダメージを受ける, 相手の技 is where the damage comes from."""
    if words.has_any("trait", "card"):
        words.take("who", "opponent")


def modified(target: Words, op: Any, amount: Amount, context: Context) -> list[Step]:
    once = bool(target.take("next"))
    if target.take("combo", "any"):
        target.take_all("bonus", "extra")
        target.take("stat", "soul")
        target.add("stat", "combo-bonus")
    if target.take("bonus"):
        target.take("that")
        target.add("stat", "combo-bonus")
    if target.take("act", "win"):
        target.add("stat", "wins")
    said = target.take_one("stat")
    stat: Any = said or ("soul" if context.in_battles else "damage")
    require(said or target.has_any("this", "trait", "total", "zone", "ally", "who") or op == "+")
    of_technique = any("technique" in it.value for it in target.atoms if it.kind == "trait")
    require(said or context.in_battles or target.has("this") or of_technique)
    if stat == "damage":
        # 次の技+2 is Fudaba's own short way to say "your next technique this round".
        is_short = not said and op == "+" and target.atoms == [Atom("trait", "technique")]
        lasts = context.lasts(once=once and not is_short)
        step = Modify("damage", op, amount, lasts=lasts, once=once)
        return [_damage_changed(target, step, context)]
    if stat == "soul" and once and target.has("played"):
        return [_next_card_changed(target, Modify("soul", op, amount, cards=IT), context)]
    if stat == "soul" and _is_of_cards(target, op, amount, context):
        require(not once)
        return _souls_changed(target, op, amount, context)
    target.take_all("total", "ally", "enemy", "card")
    if stat == "soul":
        target.take("zone", "battle")
    if target.take_all("character") or context.card_type == "character":
        target.take("this")
    whose = context.who(target.take_one("who"), context.actor)
    target.done()
    require(stat != "passes" and not once)
    return [Modify(stat, op, amount, whose, lasts=context.lasts())]


def _next_card_changed(target: Words, step: Modify, context: Context) -> Step:
    """次に出すカードの武者魂."""
    require(isinstance(step.amount, int))  # any other would be worked out too late
    target.take("quantity", Quantity(1, unit="cards"))
    cards = read_cards(target, context, "any", context.actor)
    require(cards.zone == "any" and cards.whose != "both")
    fitting = replace(cards, whose="you") if cards.fit else None
    return When("play", (step,), cards.whose, fitting, context.lasts(once=True), once=True)


def _is_of_cards(target: Words, op: str, amount: Amount, context: Context) -> bool:
    """A soul can be a card's own, or its player's total."""
    if target.has("total"):
        return False
    if not target and has_just_chosen(context):
        target.add("that")
    elif not target and op != "+" and context.actor == "you":
        meant = context.either("this", "total", *["that"] * (context.it == FACING))
        target.add(meant)
        return meant != "total"
    if context.for_each and target.has_any("ally", "enemy"):  # 敵の武者魂を100ずつ
        return isinstance(amount, int) or context.either(True, False)
    one_noun = target.atoms.count(Atom("card")) == 1  # 敵の武者魂, and not 敵のカードの武者魂
    is_side = target.has("enemy") and target.has_only("who", "card", "enemy") and one_noun
    if target.has_only("who") or is_side:
        return False
    return not target.has_only("who", "ally") or context.either(True, False)


def has_just_chosen(context: Context) -> bool:
    return any(isinstance(it, Choose) for it in context.scopes.steps[-1:])


def _souls_changed(target: Words, op: Any, amount: Amount, context: Context) -> list[Step]:
    uncounted = target.take("single") or (context.omits_subjects and not context.for_each)
    if uncounted and target.has("who", "opponent") and target.has_only("who", "card", "enemy"):
        # 相手のカード does not say which, or how many.
        one = Atom("quantity", Quantity(1, unit="cards"))
        target.atoms.append(context.either(Atom("all"), Atom("zone", "facing"), one))
    choice, cards = affected(target, context)
    lasts = context.lasts(usual_is_said=cards.zone not in SINGLE)
    return [*choice, Modify("soul", op, amount, cards=cards, lasts=lasts)]


def affected(target: Words, context: Context) -> tuple[list[Step], Cards]:
    """With a number, as in 味方1枚の武者魂, the player picks them first."""
    quantity: Quantity | None = target.take("quantity")
    whose = context.actor if not target.has_any("zone", "area") else ""
    cards = read_cards(target, context, "battle", whose)
    if cards.zone in SINGLE:
        context.it = cards if cards != THIS else context.it
        require(quantity is None or quantity.number == 1)
    elif quantity:
        require(not quantity.limit and not quantity.sign)
        return [Choose(cards, number_of(quantity))], IT
    return [], cards


def _damage_changed(target: Words, step: Modify, context: Context) -> Step:
    if target.take_all("character"):
        target.take("this")
    on_character = context.card_type == "character"
    if on_character and target.take("this"):
        target.take_all("card")
    whose = context.who(target.take_one("who"), context.actor)
    unnamed = target.has_only("that")
    if target.take("taken") or (unnamed and context.moment == "damaged"):
        return _taken(target, replace(step, stat="damage-taken", whose=whose), context)
    dealt = target.take_all("dealt", "played")
    if act := target.take("act", "counter", "attack"):
        target.take("trait", "technique")
        target.done()
        fact = Fact("countering" if act == "counter" else "attacking", whose)
        return While(fact, (replace(step, whose=whose, lasts=""),), step.lasts)
    if target.has_only("that", "card") and not (step.once or context.span) and whose == "you":
        if context.card_type in ("technique", "") and not (target and context.it == FACED):
            return replace(step, cards=THIS)
        if context.it in (IT, FACED):
            return replace(step, cards=context.it)
        if not (on_character or dealt):
            return replace(step, cards=THIS)
    cards = read_cards(target, context, "any", whose)
    if cards.zone != "any":
        require(cards.zone in SINGLE and not cards.fit and not step.once)
        return replace(step, cards=cards, lasts="" if step.lasts == "turn" else step.lasts)
    own = replace(cards, whose="you")
    return replace(step, whose=whose, cards=None if cards.fit in ((), (TECHNIQUE,)) else own)


def _taken(target: Words, step: Modify, context: Context) -> Step:
    target.take_all("that", "all")
    source = Words([*(target.take("source") or ()), *target.atoms])
    source.take("who", "opponent")
    if not source:
        return step
    cards = read_cards(source, context, "any")
    require(cards.zone == "any")
    return replace(step, cards=cards)
