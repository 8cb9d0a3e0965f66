"""The rules in force, for the table to show and for learning programs."""

from fudaba.core.ai.features import Features
from fudaba.core.cards.card import Json
from fudaba.core.effects import steps
from fudaba.core.effects.general.hooks import is_meant
from fudaba.core.effects.general.ongoing import Rule
from fudaba.core.effects.position import EffectPosition
from fudaba.core.text.messages import Text, tr

_LINE = tr("In force from {card}: {effect}")


def listed(position: EffectPosition) -> list[tuple[Rule, bool]]:
    """Each rule, and whether it holds now. A `While` that holds is shown by what it does."""
    active = position.ongoing.active
    holding = {id(it.clause) for it in active}
    waiting = [
        rule
        for rule in position.ongoing.rules
        if not any(it is rule for it in active)
        and not (
            isinstance(rule.step, steps.While)
            and holding & {id(it) for it in rule.clause.branches[0]}
        )
    ]
    return [(it, True) for it in active] + [(it, False) for it in waiting]


def in_force(position: EffectPosition) -> Json:
    """For a board. It has nothing if the set has no general effect."""
    rules = [
        {
            "card": rule.origin.card.reference,
            "seat": rule.origin.spot.seat,
            "text": (rule.clause.question or rule.origin.card.name).to_json(),
            "active": active,
        }
        for rule, active in listed(position)
    ]
    return {"in_force": rules} if position.general else {}


def lines_in_force(position: EffectPosition) -> list[Text]:
    return [
        _LINE.fill(card=rule.origin.card.name, effect=rule.clause.question)
        for rule, _ in listed(position)
    ]


def encode_in_force(known: EffectPosition, seat: int, actions: list[str], out: Features) -> None:
    """One player's part. `actions` are those that the game can ban."""
    rules = [it for it in listed(known) if it[0].origin.spot.seat == seat]
    out.cards("in_force", [rule.origin.card for rule, active in rules if active])
    out.cards("to_come", [rule.origin.card for rule, active in rules if not active])
    banned = []
    for rule in known.ongoing.active:
        step = rule.step
        if isinstance(step, steps.Ban) and is_meant(step.who, rule.you, seat):
            banned.append(actions.index(step.action))
    out.tally("banned", banned, len(actions))
    out.cards("removed", known.piles(seat).removed)
