"""What general effects are worth to a greedy player, judged only by what that player knows."""

from typing import Final, cast, final

from mypy_extensions import i64

from fudaba.core.effects import clauses, parts, steps
from fudaba.core.effects.clauses import Clause
from fudaba.core.effects.general.hooks import Context
from fudaba.core.effects.general.in_force import changed_by
from fudaba.core.effects.general.picking import can_pay
from fudaba.core.effects.general.queries import amount_of, calculate, holds, selected
from fudaba.core.effects.general.running import can_accept
from fudaba.core.effects.parts import Amount, Cards

DECISIVE: Final = 100_000_000
_USUAL_COUNT: Final = 2
_ONE_CARD: Final = ("this", "it", "facing", "faced", "character")
# How much a duration is worth, in quarters of the usual one.
_QUARTERS: Final = {"game": 12, "through-next-round": 6, "next-round": 2}
# How often a moment comes, likewise.
_CHANCES: Final = {"count": 4, "round-end": 4, "turn-end": 4, "round-start": 3, "turn-start": 3}


@final
class Prices:
    """In the game's own units. Each table is by the word that the parts use.

    `zones` has the worth of a card there to its owner, `points` that of a point of a stat, `usual`
    what a value usually is, and `others` the worth of an action, a privilege and so on.
    """

    def __init__(
        self,
        zones: dict[str, int],
        points: dict[str, int],
        usual: dict[str, int],
        others: dict[str, int],
    ) -> None:
        self.zones = zones
        self.points = points
        self.usual = usual
        self.others = others

    def zone(self, zone: str) -> i64:
        return self.zones.get("deck" if zone.startswith("deck") else zone, 0)


def worth(prices: Prices, effects: list[Clause], context: Context | None) -> i64:
    """To their "you". Without a context, in a usual position."""
    total, sign, paid = i64(0), i64(1), True
    for clause in effects:
        here = context if sign > 0 else None
        if clause.kind == clauses.SWITCH:
            sign = -sign
        elif clause.kind == clauses.IF_DONE:
            total += sign * worth(prices, clause.branches[0 if paid else 1], here)
        else:
            total += sign * _worth(prices, clause, here)
            paid = here is None or can_pay(here, clause)
    return max(min(total, i64(DECISIVE)), i64(-DECISIVE))


def _worth(prices: Prices, clause: Clause, context: Context | None) -> i64:
    kind, step, known = clause.kind, clause.runs_as, context if clause.sure else None
    if kind in (clauses.STEP, clauses.PICK):
        if isinstance(step, steps.Lasting):
            return _lasting(prices, clause, known) * _QUARTERS.get(clause.stated, 4) // 4
        return _at_once(prices, clause, known)
    values = [int(worth(prices, branch, context)) for branch in clause.branches]
    if kind == clauses.IF_PLAYED_AS:
        moment = cast("steps.When", step).moment
        if context is None:
            return values[0] // 2
        return (
            values[0] if context.game.was_played_as(context.position, context.origin, moment) else 0
        )
    if kind == clauses.IF:
        if known is None:
            return (values[0] + values[1]) // 2
        return values[0 if holds(known, cast("steps.If", step).condition) else 1]
    if kind == clauses.OFFER and context is not None and not can_accept(context, clause):
        return values[1]
    return max(values)


def _amount(prices: Prices, amount: Amount, context: Context | None) -> i64:
    if isinstance(amount, int):
        return amount
    if context is not None:
        return amount_of(context, amount)
    if isinstance(amount, parts.Math):
        left, right = _amount(prices, amount.left, None), _amount(prices, amount.right, None)
        return calculate(amount.op, left, right)
    if isinstance(amount, parts.ValueOf):
        return prices.usual.get(amount.value, _USUAL_COUNT)
    return prices.usual.get(amount.name, 1) if isinstance(amount, parts.Value) else _USUAL_COUNT


def _side(who: str) -> i64:
    return 0 if who == "both" else 1 if who == "you" else -1


def _owner(cards: Cards) -> i64:
    return -1 if cards.zone in ("facing", "faced") else _side(cards.whose)


def _how_many(prices: Prices, cards: Cards, context: Context | None) -> i64:
    if context is not None and cards.zone not in ("this", "any"):
        return len(selected(context, cards))
    top = cards.top
    if top is not None:
        return _amount(prices, top, None)
    return 1 if cards.zone in _ONE_CARD else _USUAL_COUNT


def _at_once(prices: Prices, clause: Clause, context: Context | None) -> i64:
    step = clause.runs_as
    if isinstance(step, steps.Draw):
        count = _amount(prices, step.amount, context)
        if context is not None and step.who == "you":
            count = min(count, context.game.room(context.position, context.you))
        return _side(step.who) * count * (prices.zone("hand") - prices.zone("deck"))
    if isinstance(step, steps.Damage):
        amount = _amount(prices, step.amount, context)
        if context is not None:
            for seat in context.seats(step.who):
                if context.game.is_fatal(context.position, seat, amount):
                    return -DECISIVE if seat == context.you else DECISIVE
        return -_side(step.who) * amount * prices.zone("deck")
    if isinstance(step, steps.Send) and isinstance(clause.part, steps.Send):
        cards, wanted = step.cards, step.count
        count = _how_many(prices, cards, context)
        if wanted is not None:
            asked = _amount(prices, wanted, context)
            count = asked if context is None else min(count, asked)
        gain = _owner(cards) * count * (prices.zone(step.to) - prices.zone(cards.zone))
        return max(gain, i64(0)) if step.up_to else gain
    if isinstance(step, steps.Act):
        return (1 if step.what == "end-round" else _side(step.who)) * prices.others.get(
            step.what, 0
        )
    if isinstance(step, steps.Swap):
        return worth(prices, clause.branches[0], context)
    return 0


def _lasting(prices: Prices, clause: Clause, context: Context | None) -> i64:
    step = clause.part
    if isinstance(step, steps.Modify):
        return _modifying(prices, step, context)
    if isinstance(step, steps.When):
        return worth(prices, clause.branches[0], None) * _CHANCES.get(step.moment, 2) // 4
    if isinstance(step, steps.While):
        return worth(prices, clause.branches[0], None) * (2 if step.condition is None else 1) // 2
    if isinstance(step, steps.Ban):
        return -_side(step.who) * prices.others.get(step.action, 0)
    if isinstance(step, steps.Allow):
        return _side(step.who) * prices.others.get(step.privilege, 0)
    if isinstance(step, steps.Negate):
        return -_owner(step.cards) * prices.others.get("negate", 0)
    if isinstance(step, steps.Goes):
        gain = prices.zone(step.to) - prices.others.get("goes-" + step.after, 0)
        return _owner(step.cards) * gain // 2
    return prices.others.get("becomes", 0)


def _modifying(prices: Prices, step: steps.Modify, context: Context | None) -> i64:
    cards, stat = step.cards, step.stat
    side, count = _side(step.whose), i64(1)
    before: i64 = prices.usual.get("total" if stat == "soul" and cards is None else stat, 0)
    if cards is not None and cards.zone != "any":
        side, count = _owner(cards), _how_many(prices, cards, context)
    elif context is not None and stat in ("power", "speed") and side != 0:
        before = context.game.value(
            context.position, context.seats(step.whose)[0], stat, context.origin
        )
    change = changed_by(step.op, before, _amount(prices, step.amount, context)) - before
    return side * count * change * prices.points.get(stat, 0)
