"""Asking the rules that are in force what they allow, forbid and change."""

from typing import Any

from mypy_extensions import i64

from fudaba.core.effects import parts, steps
from fudaba.core.effects.general.hooks import Context, Hooks, context_of, is_meant
from fudaba.core.effects.general.ongoing import Rule, Spot
from fudaba.core.effects.general.queries import calculate, passes, selected
from fudaba.core.effects.parts import Cards
from fudaba.core.effects.position import EffectPosition


def names_its_cards(cards: Cards | None) -> bool:
    """Then the step's `who` has no say."""
    return cards is not None and cards.zone in ("this", "it", "facing", "faced")


def covers(game: Hooks[Any], position: EffectPosition, rule: Rule, spot: Spot) -> bool:
    """Whether the card, where it is or would be, is one that the rule is about."""
    step, only = rule.step, rule.only
    if only is not None:
        return _is_among(spot, only, rule.turn == game.turn(position))
    context = context_of(game, position, rule)
    if isinstance(step, steps.Negate | steps.Goes | steps.Becomes):
        return fits(context, step.cards, step.cards.whose, spot)
    if isinstance(step, steps.Modify):
        cards = step.cards
        whose: str = step.whose if cards is None or cards.zone == "any" else cards.whose
        return fits(context, cards, whose, spot)
    if isinstance(step, steps.Allow):
        return fits(context, step.cards, step.who, spot)
    assert isinstance(step, steps.Ban)
    if step.action in ("guard", "counter"):
        return fits(context, step.against, "both", spot) and (
            step.who == "both" or not is_meant(step.who, rule.you, spot.seat)
        )
    return fits(context, step.cards, step.who, spot)


def fits(context: Context, cards: Cards | None, whose: str, spot: Spot) -> bool:
    if not (names_its_cards(cards) or is_meant(whose, context.you, spot.seat)):
        return False
    if cards is None:
        return True
    if not _is_in_zone(context, cards, spot):
        return False
    for one in cards.fit:
        if isinstance(one, parts.Extreme):
            return _is_among(spot, selected(context, cards), same_turn=True)
        if not passes(context, spot, one):
            return False
    return True


def _is_in_zone(context: Context, cards: Cards, spot: Spot) -> bool:
    zone, origin = cards.zone, context.origin
    same_turn = origin.turn == context.game.turn(context.position)
    if zone == "this":
        return _is_among(spot, [origin.spot], same_turn)
    if zone == "it":
        return _is_among(spot, context.notes.it, same_turn)
    if zone == "facing":
        return spot.seat != origin.spot.seat and spot.index == origin.spot.index >= 0
    if zone == "faced":
        return spot.seat != context.you and spot.zone == "played"
    if zone == "neighbours" and not (origin.spot.index >= 0 and spot.index >= 0):
        return False
    if zone == "neighbours" and spot.index - origin.spot.index not in (-1, 1):
        return False
    if zone in ("character", "played") and spot.zone != zone:
        return False
    if cards.area and spot.index != context.game.area(cards.area, origin):
        return False
    return not (cards.other and _is_among(spot, [origin.spot], same_turn))


def _is_among(spot: Spot, spots: list[Spot], same_turn: bool) -> bool:
    """Copies are told apart only by their places within one turn."""
    for other in spots:
        placed_alike = not same_turn or other.zone != spot.zone or other.index == spot.index
        if placed_alike and other.card is spot.card and other.seat == spot.seat:
            return True
    return False


def ban_on(
    game: Hooks[Any],
    position: EffectPosition,
    action: str,
    spot: Spot,
    faced: Spot | None = None,
) -> Rule | None:
    """The rule that forbids doing that with the card, against the technique `faced`."""
    for rule in position.ongoing.active:
        step = rule.step
        if not isinstance(step, steps.Ban) or step.action != action or rule.waits:
            continue
        if faced is None:
            found = covers(game, position, rule, spot)
        else:
            context = context_of(game, position, rule)
            found = covers(game, position, rule, faced) and fits(context, step.cards, "both", spot)
        if found and not is_shielded(game, position, spot, rule.you):
            return rule
    return None


def forbids(position: EffectPosition, seat: i64, action: str) -> Rule | None:
    """For an action that names no card."""
    for rule in position.ongoing.active:
        step = rule.step
        if not isinstance(step, steps.Ban) or step.action != action:
            continue
        if step.cards is None and is_meant(step.who, rule.you, seat):
            return rule
    return None


def granting(position: EffectPosition, seat: i64, privilege: str) -> Rule | None:
    """For a privilege that names no card."""
    for rule in position.ongoing.active:
        step = rule.step
        if not isinstance(step, steps.Allow) or step.privilege != privilege:
            continue
        if step.cards is None and is_meant(step.who, rule.you, seat):
            return rule
    return None


def sole_holder(position: EffectPosition, privilege: str) -> i64:
    """The seat that alone has it, or -1. Two players' claims cancel out."""
    one, other = granting(position, 0, privilege), granting(position, 1, privilege)
    if (one is None) == (other is None):
        return -1
    return 0 if other is None else 1


def is_allowed(game: Hooks[Any], position: EffectPosition, privilege: str, spot: Spot) -> bool:
    for rule in position.ongoing.active:
        step = rule.step
        fitting = isinstance(step, steps.Allow) and step.privilege == privilege
        if fitting and covers(game, position, rule, spot):
            return True
    return False


def is_shielded(game: Hooks[Any], position: EffectPosition, spot: Spot, by: i64) -> bool:
    """Whether a card on the table is safe from that seat's effects."""
    on_table = spot.zone not in ("deck", "hand", "trash")
    return on_table and spot.seat != by and is_allowed(game, position, "unaffected", spot)


def negates(game: Hooks[Any], position: EffectPosition, rule: Rule, spot: Spot) -> bool:
    step = rule.step
    if not isinstance(step, steps.Negate) or rule.waits or spot.is_like(rule.origin.spot):
        return False
    if step.kind != "any":
        special = False
        for play in position.ongoing.plays:
            if play.spot.is_like(spot):
                special = game.was_played_as(position, play, "special")
        if special != (step.kind == "special"):
            return False
    return covers(game, position, rule, spot) and not is_shielded(game, position, spot, rule.you)


def negating(game: Hooks[Any], position: EffectPosition, spot: Spot) -> Rule | None:
    for rule in position.ongoing.active:
        if negates(game, position, rule, spot):
            return rule
    return None


def destination(game: Hooks[Any], position: EffectPosition, spot: Spot, after: str) -> Rule | None:
    """The latest `Goes` for the card."""
    for rule in reversed(position.ongoing.active):
        step = rule.step
        if not isinstance(step, steps.Goes) or step.after not in ("any", after):
            continue
        if covers(game, position, rule, spot) and not is_shielded(game, position, spot, rule.you):
            return rule
    return None


def modifiers(
    game: Hooks[Any], position: EffectPosition, stat: str, seat: i64, spot: Spot | None
) -> list[Rule]:
    """The rules that change a player's value, or with `spot` a card's, in the order that they do.

    For damage taken, `spot` is the card that deals it.
    """
    if not position.ongoing.active:
        return position.ongoing.active
    adding: list[Rule] = []
    others: list[Rule] = []
    for rule in position.ongoing.active:
        step = rule.step
        if not isinstance(step, steps.Modify) or step.stat != stat:
            continue
        if spot is None:
            found = step.cards is None and is_meant(step.whose, rule.you, seat)
        elif stat == "damage-taken":
            context = context_of(game, position, rule)
            found = is_meant(step.whose, rule.you, seat) and fits(context, step.cards, "both", spot)
        else:
            found = (stat != "soul" or step.cards is not None) and not rule.waits
            found = found and covers(game, position, rule, spot)
            found = found and not is_shielded(game, position, spot, rule.you)
        if found:
            (adding if step.op == "+" else others).append(rule)
    return adding + others


def modified(position: EffectPosition, seat: i64, value: i64, rules: list[Rule]) -> i64:
    """Never below 0."""
    for rule in rules:
        step = rule.step
        assert isinstance(step, steps.Modify)
        changed = changed_by(step.op, value, rule.amount)
        helps = step.stat == "damage-taken"
        if helps or changed >= value or rule.you == seat or not resists(position, seat):
            value = changed
    return max(value, i64(0))


def changed_by(op: str, value: i64, amount: i64) -> i64:
    if op == "+":
        return calculate(op, value, amount)
    return calculate("min" if op == "max" else op, max(value, i64(0)), amount)


def resists(position: EffectPosition, seat: i64) -> bool:
    """Whether the opponent's effects cannot lower the player's values."""
    return (
        granting(position, seat, "not-lowered") or granting(position, seat, "unaffected")
    ) is not None
