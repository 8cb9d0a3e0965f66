"""Working out which cards, how much, and whether."""

from typing import cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.effects import parts
from fudaba.core.effects.clauses import EffectCard, key_of
from fudaba.core.effects.general.hooks import LARGEST, Context
from fudaba.core.effects.general.ongoing import NO_INDEX, Spot
from fudaba.core.effects.general.showing import show
from fudaba.core.effects.parts import Amount, Cards, Condition, Filter

# Which cards


def zone_of(context: Context, cards: Cards) -> list[Spot]:
    """The cards before any filter has looked at them, a deck's or a trash's top first."""
    zone, game, position, origin = cards.zone, context.game, context.position, context.origin
    if zone == "it":
        return [it for it in context.notes.it if it.zone != "deck" or is_there(context, it)]
    if zone == "rest":
        return still_there(context, context.notes.rest)
    if zone == "this":
        return [origin.spot] if context.held else _this(context)
    if zone == "faced":
        return game.spots(position, 1 - context.you, zone)
    if zone == "facing":
        opposing = game.spots(position, 1 - origin.spot.seat, "battle")
        return [it for it in opposing if it.index == origin.spot.index]
    found: list[Spot] = []
    for seat in context.seats(cards.whose):
        found += _own_zone(context, seat, cards)
    if cards.area:
        area = game.area(cards.area, origin)
        found = [it for it in found if it.index == area]
    if cards.other or (context.held and zone == "hand" and cards.fit):
        found = without_this(context, found)
    return found


def _this(context: Context) -> list[Spot]:
    """In a later turn, the card may have come back to its slots or to another area."""
    spot, game, position = context.origin.spot, context.game, context.position
    if is_there(context, spot):
        return [spot]
    if spot.zone not in ("battle", "sortie") or (
        spot.zone == "battle" and context.origin.turn == game.turn(position)
    ):
        return []
    return [it for it in game.spots(position, spot.seat, "field") if it.card is spot.card][:1]


def _own_zone(context: Context, seat: i64, cards: Cards) -> list[Spot]:
    zone, piles = cards.zone, context.position.piles(seat)
    if zone == "hand":
        return [Spot(seat, zone, NO_INDEX, card) for card in piles.hand]
    if zone == "neighbours":
        here, fielded = (
            context.origin.spot.index,
            context.game.spots(context.position, seat, "battle"),
        )
        return [it for it in fielded if here >= 0 and it.index - here in (-1, 1)]
    if zone not in ("deck", "trash"):
        return context.game.spots(context.position, seat, zone)
    size: i64 = len(piles.deck if zone == "deck" else piles.trash)
    top = cards.top
    last = i64(0) if top is None else max(size - max(amount_of(context, top), i64(0)), i64(0))
    if zone == "deck":
        return [Spot(seat, zone, index, None) for index in range(size - 1, last - 1, -1)]
    return [Spot(seat, zone, NO_INDEX, piles.trash[at]) for at in range(size - 1, last - 1, -1)]


def without_this(context: Context, spots: list[Spot]) -> list[Spot]:
    this = context.origin.spot
    for place, spot in enumerate(spots):
        in_hand = context.held and spot.zone == "hand" and spot.seat == this.seat
        if spot.is_like(this) or (in_hand and spot.card is this.card):
            return spots[:place] + spots[place + 1 :]
    return spots


def is_there(context: Context, spot: Spot) -> bool:
    piles = context.position.piles(spot.seat)
    if spot.zone == "deck":
        return spot.index < len(piles.deck)
    if spot.zone in ("hand", "trash"):
        return place_of(spot.card, piles.hand if spot.zone == "hand" else piles.trash) >= 0
    for other in context.game.spots(context.position, spot.seat, spot.zone):
        if other.is_like(spot):
            return True
    return False


def still_there(context: Context, spots: list[Spot]) -> list[Spot]:
    return [it for it in spots if is_there(context, it)]


def filtered(context: Context, spots: list[Spot], fit: tuple[Filter, ...]) -> list[Spot]:
    for one in fit:
        if isinstance(one, parts.Extreme):
            spots = _extreme(context, spots, one)
        else:
            spots = [it for it in spots if passes(context, it, one)]
    return spots


def _extreme(context: Context, spots: list[Spot], extreme: parts.Extreme) -> list[Spot]:
    values = [int(_value_to_filter(context, it, extreme.value)) for it in spots]
    having = [it for it in values if it >= 0]
    best = (max(having) if extreme.highest else min(having)) if having else -2
    return [spot for place, spot in enumerate(spots) if values[place] == best]


def passes(context: Context, spot: Spot, one: Filter) -> bool:
    if isinstance(one, parts.Is):
        return context.game.has(context.position, spot, context.card(spot), key_of(one.word))
    if isinstance(one, parts.IsNot):
        return not passes(context, spot, one.filter)
    if isinstance(one, parts.OneOf):
        for other in one.filters:
            if passes(context, spot, other):
                return True
        return False
    if isinstance(one, parts.Having):
        value = _value_to_filter(context, spot, one.value)
        return value >= 0 and _compare(value, one.sign, amount_of(context, one.amount))
    like = cast("parts.Like", one)
    feature = feature_of(context, spot, like.feature)
    return feature != "" and feature in _features(context, like.cards, like.feature)


def feature_of(context: Context, spot: Spot, name: str) -> str:
    card = context.card(spot)
    if name == "name":
        return card.called[0].ja
    return context.game.feature(context.position, spot, card, name)


def _features(context: Context, cards: Cards, name: str) -> set[str]:
    return {feature_of(context, it, name) for it in inspected(context, cards)} - {""}


def _value_to_filter(context: Context, spot: Spot, name: str) -> i64:
    return _value_of(context, spot, "printed-soul" if name == "soul" else name)


def _value_of(context: Context, spot: Spot, name: str) -> i64:
    card: EffectCard = context.card(spot)
    if name == "number":
        return i64(min(card.serial, LARGEST))
    return context.game.value_of(context.position, spot, card, name)


def selected(context: Context, cards: Cards) -> list[Spot]:
    return filtered(context, zone_of(context, cards), cards.fit)


def inspected(context: Context, cards: Cards, *, one: bool = False) -> list[Spot]:
    """Like `selected`, where it matters which cards they are. `one` of them may be proof enough."""
    spots = zone_of(context, cards)
    found = filtered(context, spots, cards.fit)
    if context.shows:
        show(context, [it for it in spots if it.zone == "deck"])
        held = [it for it in found if it.zone == "hand" and is_there(context, it)]
        show(context, _proof(context, held) if one else held)
    return found


def _proof(context: Context, held: list[Spot]) -> list[Spot]:
    """A card that is known already, or else the first by number."""
    best: Spot | None = None
    for spot in held:
        if place_of(spot.card, context.position.piles(spot.seat).known_hand) >= 0:
            return []
        if best is None or context.card(spot).reference < context.card(best).reference:
            best = spot
    return [] if best is None else [best]


# How much


def amount_of(context: Context, amount: Amount) -> i64:
    if isinstance(amount, int):
        return amount
    if isinstance(amount, parts.Math):
        return calculate(
            amount.op, amount_of(context, amount.left), amount_of(context, amount.right)
        )
    if isinstance(amount, parts.Count):
        cards = amount.cards
        return len(inspected(context, cards) if cards.fit else zone_of(context, cards))
    if isinstance(amount, parts.Kinds):
        return len(_features(context, amount.cards, amount.feature))
    total: i64 = 0
    if isinstance(amount, parts.Value):
        for seat in context.seats(amount.whose):
            total += context.game.value(context.position, seat, amount.name, context.origin)
    elif isinstance(amount, parts.ValueOf):
        for spot in inspected(context, amount.cards):
            total += max(_value_of(context, spot, amount.value), i64(0))
    else:
        total = _noted(context, cast("parts.Noted", amount).name)
    return min(total, i64(LARGEST))


def _noted(context: Context, name: str) -> i64:
    notes = context.notes
    if name == "cards":
        return notes.cards
    if name == "damage":
        return notes.damage
    return notes.heads if name == "heads" else notes.die


def calculate(op: str, left: i64, right: i64) -> i64:
    """Also "=", which gives the right. Nothing comes of dividing by 0."""
    if op == "+":
        result = left + right
    elif op == "-":
        result = max(left - right, i64(0))
    elif op == "*":
        result = left * right
    elif op in ("/", "/up"):
        result = (left + (right - 1 if op == "/up" else 0)) // right if right > 0 else i64(0)
    elif op == "gap":
        result = max(left - right, right - left)
    elif op == "=":
        result = right
    else:
        result = min(left, right) if op == "min" else max(left, right)
    return max(min(result, i64(LARGEST)), i64(-LARGEST))


# Whether


def holds(context: Context, condition: Condition) -> bool:
    if isinstance(condition, parts.Compare):
        left = amount_of(context, condition.left)
        return _compare(left, condition.sign, amount_of(context, condition.right))
    if isinstance(condition, parts.Exists):
        cards = condition.cards
        if cards.fit:
            return bool(inspected(context, cards, one=True))
        spots = zone_of(context, cards)
        return bool(
            without_this(context, spots) if cards.zone == "hand" and not cards.other else spots
        )
    if isinstance(condition, parts.Fact):
        return _is_fact(context, condition)
    if isinstance(condition, parts.Not):
        return not holds(context, condition.condition)
    wanted = isinstance(condition, parts.AnyOf)
    inner = (
        condition.conditions
        if isinstance(condition, parts.AnyOf)
        else cast("parts.AllOf", condition).conditions
    )
    for one in inner:
        if holds(context, one) == wanted:
            return wanted
    return not wanted


def _is_fact(context: Context, fact: parts.Fact) -> bool:
    notes = context.notes
    if fact.name in ("heads", "tails"):
        return notes.coins > 0 and notes.heads == (notes.coins if fact.name == "heads" else 0)
    for seat in context.seats(fact.whose):
        if not context.game.fact(context.position, seat, fact, context.origin):
            return False
    return True


def _compare(left: i64, sign: str, right: i64) -> bool:
    if left == right:
        return sign in ("=", "<=", ">=")
    return sign in ("<", "<=", "!=") if left < right else sign in (">", ">=", "!=")
