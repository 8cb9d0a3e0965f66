"""Effects that wait for a moment. Each runs once the effect that set it off is done."""

from typing import Any, cast

from mypy_extensions import i64

from fudaba.core.contract.events import NOBODY
from fudaba.core.effects.clauses import EffectCard
from fudaba.core.effects.general.hooks import Hooks, context_of, is_meant
from fudaba.core.effects.general.in_force import fits, names_its_cards
from fudaba.core.effects.general.lasting import ABILITY, use_up
from fudaba.core.effects.general.ongoing import NO_INDEX, Notes, Origin, Rule, Spot
from fudaba.core.effects.position import EffectPosition
from fudaba.core.effects.steps import When


def notice(
    game: Hooks[Any],
    position: EffectPosition,
    moment: str,
    seat: i64,
    spot: Spot | None = None,
    damage: i64 = 0,
) -> None:
    """The moment has come for the seat, or for NOBODY in particular."""
    active = position.ongoing.active
    if not active:
        return
    first = game.turn_player(position)
    for owner in (first, 1 - first):
        for rule in active:
            step = rule.step
            if not isinstance(step, When) or step.moment != moment:
                continue
            if rule.origin.spot.seat == owner and _concerns(game, position, rule, seat, spot):
                use_up(position, rule)
                _set_off(position, rule, spot, damage)


def _concerns(
    game: Hooks[Any], position: EffectPosition, rule: Rule, seat: i64, spot: Spot | None
) -> bool:
    step = cast("When", rule.step)
    cards = step.cards
    # "At the end of the turn" on a card means this turn, whoever's it is.
    anyones = seat == NOBODY or (step.moment == "turn-end" and rule.lasts == "turn")
    if not (anyones or names_its_cards(cards) or is_meant(step.who, rule.you, seat)):
        return False
    if cards is None:
        # A character that comes in is not a card that its player plays.
        return spot is None or spot.zone != "character" or step.moment != "play"
    return spot is not None and fits(context_of(game, position, rule), cards, "both", spot)


def arrived(
    game: Hooks[Any], position: EffectPosition, moment: str, seat: i64, card: EffectCard
) -> None:
    """A card has been deployed, or has reached the trash. Its own text may wait for that."""
    if not (card.on_arriving or position.ongoing.active):
        return
    zone = "sortie" if moment == "deploy" else "trash"
    for clause in card.on_arriving:
        if cast("When", clause.part).moment == moment:
            origin = Origin(card, seat, zone, NO_INDEX, game.turn(position))
            _set_off(position, Rule(clause, origin, seat, ABILITY), origin.spot, 0)
            position.ongoing.surprises += 1 if moment == "lost" else 0
    if position.ongoing.active:
        notice(game, position, moment, seat, Spot(seat, zone, NO_INDEX, card))


def _set_off(position: EffectPosition, rule: Rule, spot: Spot | None, damage: i64) -> None:
    ongoing = position.ongoing
    # No effect is set off again by what follows from it, so nothing can loop.
    if ongoing.set_off and (_has(ongoing.set_off, rule) or _has(ongoing.waiting, rule)):
        return
    waiting = rule.lasting(rule.lasts)
    waiting.notes = Notes()
    waiting.notes.it = [] if spot is None else [spot]
    waiting.notes.damage = damage
    ongoing.waiting = [*ongoing.waiting, waiting]


def _has(rules: list[Rule], rule: Rule) -> bool:
    for other in rules:
        if other.is_like(rule):
            return True
    return False


def next_waiting(position: EffectPosition) -> Rule | None:
    """Take the next effect that is waiting, and make it the one that is running."""
    ongoing = position.ongoing
    while ongoing.waiting:
        rule = ongoing.waiting[0]
        ongoing.waiting = ongoing.waiting[1:]
        limit = cast("When", rule.step).limit
        if not (limit and _has(ongoing.spent, rule)):
            ongoing.set_off = [*ongoing.set_off, rule]
            ongoing.origin, ongoing.notes = rule.origin, rule.notes.copy()
            ongoing.notes.limited = rule.lasting(limit) if limit else None
            position.tell_card("set-off", rule.origin.spot.seat, rule.origin.card)
            return rule
    if ongoing.set_off:
        ongoing.set_off = []
    return None
