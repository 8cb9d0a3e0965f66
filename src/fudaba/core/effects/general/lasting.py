"""Lasting steps: how they start and end, and working out which of them hold now."""

from typing import Any, Final, cast

from mypy_extensions import i64

from fudaba.core.effects import steps
from fudaba.core.effects.changes import in_order, last_of, maker_code
from fudaba.core.effects.clauses import Clause
from fudaba.core.effects.general.hooks import Context, Hooks, context_of
from fudaba.core.effects.general.in_force import covers, is_shielded, negates, negating, resists
from fudaba.core.effects.general.ongoing import Origin, Rule, Spot
from fudaba.core.effects.general.queries import amount_of, feature_of, holds, inspected, selected
from fudaba.core.effects.position import EffectPosition

MOST_RULES: Final = 100
ABILITY: Final = "ability"  # in place of a duration
_NOT_YET: Final = ("next-round", "your-turn", "their-turn")

# What each duration turns into at a moment, or "" if it ends.
AT_TURN_END: Final = {"turn": ""}
AT_ROUND_END: Final = {
    "turn": "",
    "round": "",
    "next-round": "round",
    "through-next-round": "round",
}
_AT_YOUR_TURN: Final = {"your-turn": "turn", "through-your-turn": "turn", "until-your-turn": ""}
_AT_THEIR_TURN: Final = {"their-turn": "turn", "through-their-turn": "turn"}


def _with_amount(context: Context, clause: Clause, lasts: str) -> Rule:
    """With its amount worked out as things are now."""
    rule, step = Rule(clause, context.origin, context.you, lasts), clause.part
    if isinstance(step, steps.Modify):
        rule.amount = amount_of(context, step.amount)
    elif isinstance(step, steps.Becomes):
        like = step.like
        models = [] if like is None else inspected(context, like)
        rule.word = feature_of(context, models[0], "attribute") if models else step.word
    return rule


def rule_for(context: Context, clause: Clause) -> Rule:
    """A lasting step as it would be put in force now."""
    step, game, position = cast("steps.Step", clause.part), context.game, context.position
    rule = _with_amount(context, clause, clause.stated or clause.usual)
    rule.waits, rule.turn = clause.once, game.turn(position)
    rule.notes = context.notes.copy()
    rule.notes.it = [it for it in context.notes.it if it.card is not None]
    if isinstance(step, steps.Modify | steps.Becomes):
        cards = step.cards
        if cards is not None and cards.zone != "any" and not clause.stated and not clause.once:
            rule.only = selected(context, cards)
    return rule


def add(game: Hooks[Any], position: EffectPosition, rule: Rule) -> None:
    ongoing = position.ongoing
    if rule.only is not None and not rule.only:
        ongoing.notes.done = False
        position.tell_card("no-target", rule.origin.spot.seat, rule.origin.card)
    elif not game.change_at_once(position, rule) and len(ongoing.rules) < MOST_RULES:
        ongoing.rules = [*ongoing.rules, rule]
        if not isinstance(rule.step, steps.When):
            tell_effect(position, rule.origin, rule.clause)


def tell_effect(position: EffectPosition, origin: Origin, clause: Clause) -> None:
    if position.events is not None:
        position.tell_card("effect", origin.spot.seat, origin.card)
        position.reword("effect-said", {"effect": clause.question})


def use_up(position: EffectPosition, rule: Rule) -> None:
    ongoing = position.ongoing
    if rule.waits:
        ongoing.rules = [it for it in ongoing.rules if it is not rule]
        ongoing.active = [it for it in ongoing.active if it is not rule]


def claim(game: Hooks[Any], position: EffectPosition, spot: Spot) -> None:
    """A card has been played. Rules that waited for the next such card are now for it alone."""
    ongoing = position.ongoing
    rules = ongoing.rules.copy()
    for place, rule in enumerate(rules):
        step = rule.step
        if not rule.waits or rule.lasts in _NOT_YET or isinstance(step, steps.When):
            continue
        if isinstance(step, steps.Modify) and step.stat == "damage-taken":
            continue
        bound = rule.lasting("turn")
        bound.waits = False
        if isinstance(step, steps.Negate):
            found = negates(game, position, bound, spot)
        else:
            of_techniques = isinstance(step, steps.Ban) or (
                isinstance(step, steps.Modify) and step.stat == "damage"
            )
            found = covers(game, position, rule, spot) and (
                not of_techniques or (spot.card is not None and spot.card.has("technique"))
            )
        if found:
            bound.only, bound.turn = [spot], game.turn(position)
            rules[place] = bound
    ongoing.rules = rules


def pass_time(position: EffectPosition, changes: dict[str, str], seat: i64 = -1) -> None:
    """With `seat`, only for that player's rules."""
    ongoing = position.ongoing
    if ongoing.rules:
        ongoing.rules = _after(ongoing.rules, changes, seat)
    if ongoing.spent:
        ongoing.spent = _after(ongoing.spent, changes, seat)


def start_turn_of(position: EffectPosition, seat: i64) -> None:
    pass_time(position, _AT_YOUR_TURN, seat)
    pass_time(position, _AT_THEIR_TURN, 1 - seat)


def _after(rules: list[Rule], changes: dict[str, str], seat: i64) -> list[Rule]:
    kept = []
    for rule in rules:
        if rule.lasts not in changes or seat == 1 - rule.you:
            kept.append(rule)
        elif changes[rule.lasts]:
            kept.append(rule.lasting(changes[rule.lasts]))
    return kept


def refresh(game: Hooks[Any], position: EffectPosition) -> None:
    """Work out what holds. Each `While` is judged without any other, so none can feed itself."""
    ongoing = position.ongoing
    if not (ongoing.rules or ongoing.active or game.has_abilities(position)):
        return
    rules = game.abilities(position) + [it for it in ongoing.rules if it.lasts not in _NOT_YET]
    ongoing.active = [it for it in rules if not isinstance(it.step, steps.While)]
    if len(ongoing.active) < len(rules):
        game.settle(position)
        ongoing.active = [it for rule in rules for it in _worked_out(game, position, rule)]
    _apply_negations(game, position)
    position.restricted = False
    for rule in ongoing.active:
        if isinstance(rule.step, steps.Ban | steps.Allow):
            position.restricted = True
    if position.restricted:
        _undo_lowering(position)
    game.settle(position)


def _worked_out(game: Hooks[Any], position: EffectPosition, rule: Rule) -> list[Rule]:
    step = rule.step
    if not isinstance(step, steps.While):
        return [rule]
    context = context_of(game, position, rule)
    context.shows = True
    if not rule.clause.steady:
        position.ongoing.surprises += 1
    if step.condition is not None and not holds(context, step.condition):
        return []
    inner = [_with_amount(context, it, rule.lasts) for it in rule.clause.branches[0]]
    return [it for one in inner for it in _worked_out(game, position, one)]


def _apply_negations(game: Hooks[Any], position: EffectPosition) -> None:
    """The older of two negations wins. An ability only pauses; a played card's effects end."""
    ongoing, turn = position.ongoing, game.turn(position)
    for rule in ongoing.active:
        if not isinstance(rule.step, steps.Negate) or not _is_in(rule, ongoing.active):
            continue
        for spot in game.in_play(position):
            if negates(game, position, rule, spot):
                ongoing.active = [it for it in ongoing.active if not _is_from(it, spot, turn)]
                ongoing.rules = [it for it in ongoing.rules if not _is_from(it, spot, turn)]
                if spot.index >= 0:
                    code = maker_code(turn, spot.index, spot.seat)
                    for seat in range(i64(2)):
                        piles = position.piles(seat)
                        made = in_order(piles.last_change)
                        piles.last_change = last_of([it for it in made if it.maker != code])


def _is_in(rule: Rule, rules: list[Rule]) -> bool:
    for other in rules:
        if other is rule:
            return True
    return False


def _is_from(rule: Rule, spot: Spot, turn: i64) -> bool:
    if not rule.origin.spot.is_like(spot):
        return False
    return rule.lasts == ABILITY or (spot.index >= 0 and rule.origin.turn == turn)


def _undo_lowering(position: EffectPosition) -> None:
    for seat in range(i64(2)):
        if resists(position, seat):
            piles = position.piles(seat)
            made = in_order(piles.last_change)
            piles.last_change = last_of([it for it in made if not it.is_lowering_by(1 - seat)])


def is_negated(game: Hooks[Any], position: EffectPosition, spot: Spot) -> bool:
    """For a card whose effect is about to happen. The players are told if it is."""
    rule = negating(game, position, spot) if position.ongoing.active else None
    if rule is not None:
        position.tell_card("negated", rule.origin.spot.seat, rule.origin.card)
    return rule is not None


def unshielded(context: Context, spots: list[Spot]) -> list[Spot]:
    if not context.position.restricted:
        return spots
    by = context.origin.spot.seat
    return [it for it in spots if not is_shielded(context.game, context.position, it, by)]
