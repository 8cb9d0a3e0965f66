"""Carrying out the steps of a text, one clause at a time."""

from typing import Any, Final, cast

from mypy_extensions import i64

from fudaba.core.contract.moves import Move
from fudaba.core.effects import clauses, steps
from fudaba.core.effects.clauses import NO_MOVE, YES_MOVE, Clause
from fudaba.core.effects.general import lasting, picking, sending, showing
from fudaba.core.effects.general.hooks import Context, Hooks, running_context
from fudaba.core.effects.general.ongoing import NO_INDEX, Rule, Spot
from fudaba.core.effects.general.queries import amount_of, filtered, holds, selected, zone_of
from fudaba.core.effects.position import EffectPosition, push

MOST_COINS: Final = 20


def run_next(game: Hooks[Any], position: EffectPosition) -> bool:
    """Run the last clause of `todo`, and say whether it stays there to ask a question."""
    clause, context = position.todo[-1], running_context(game, position, shows=True)
    if clause.kind in (clauses.OFFER, clauses.CHOICE):
        position.to_move = context.you
        return True
    if not clause.steady:
        position.ongoing.surprises += 1
    if clause.kind not in (clauses.STEP, clauses.PICK):
        _branch(context, position.todo.pop())
        return False
    _spend_limit(position)
    if clause.kind == clauses.STEP:
        context.notes.done = True
        _happen(context, clause)
    elif picking.asks(context, clause):
        return True
    position.todo.pop()
    if position.result is None:
        lasting.refresh(game, position)
    return False


def _branch(context: Context, clause: Clause) -> None:
    position, notes = context.position, context.notes
    if clause.kind == clauses.SWITCH:
        position.actor = 1 - position.actor
    elif clause.kind == clauses.IF_PLAYED_AS:
        moment = cast("steps.When", clause.part).moment
        if context.game.was_played_as(position, context.origin, moment):
            push(position, clause.branches[0])
    else:
        if clause.kind == clauses.IF:
            notes.done = holds(context, cast("steps.If", clause.part).condition)
        push(position, clause.branches[0 if notes.done else 1])


def _spend_limit(position: EffectPosition) -> None:
    ongoing = position.ongoing
    limited = ongoing.notes.limited
    if limited is not None:
        ongoing.spent, ongoing.notes.limited = [*ongoing.spent, limited], None


def _happen(context: Context, clause: Clause) -> None:
    step, game, position = clause.part, context.game, context.position
    if isinstance(step, steps.Lasting):
        lasting.add(game, position, lasting.rule_for(context, clause))
    elif isinstance(step, steps.Draw):
        _draw(context, step, shown=clause.shows)
    elif isinstance(step, steps.Damage):
        _damage(context, step)
    elif isinstance(step, steps.Send):
        _send(context, step)
    elif isinstance(step, steps.Show):
        _show(context, step)
    elif isinstance(step, steps.Shuffle):
        for seat in context.seats(step.who):
            sending.shuffle(context, seat)
    elif isinstance(step, steps.Coin):
        _toss(context, step)
    elif isinstance(step, steps.Die):
        context.notes.die = position.chance.below(step.sides) + 1
        position.tell("die", context.you, context.notes.die)
    elif isinstance(step, steps.Swap):
        _swap(context, clause)
    else:
        _act(context, clause)


def _damage(context: Context, step: steps.Damage) -> None:
    position, amount = context.position, max(amount_of(context, step.amount), i64(0))
    for seat in context.seats(step.who):
        if position.result is None:
            context.notes.damage = context.game.hurt(position, seat, amount, context.origin.spot)


def _act(context: Context, clause: Clause) -> None:
    act, game, position = cast("steps.Act", clause.part), context.game, context.position
    lasting.tell_effect(position, context.origin, clause)
    for seat in context.seats(act.who):
        exposed = lasting.unshielded(context, game.spots(position, seat, "character"))
        if position.result is None and exposed:
            game.act(position, seat, act.what)


def _draw(context: Context, step: steps.Draw, *, shown: bool) -> None:
    position, notes = context.position, context.notes
    wanted, drawn = max(amount_of(context, step.amount), i64(0)), list[Spot]()
    for seat in context.seats(step.who):
        notes.cards = context.game.draw(position, seat, wanted)
        notes.done = notes.done and notes.cards == wanted
        hand = position.piles(seat).hand
        drawn += [Spot(seat, "hand", NO_INDEX, it) for it in hand[len(hand) - notes.cards :]]
    position.ongoing.cards_moved += 1
    if drawn:
        context.game.card_moved(position)
    if shown:
        notes.it = drawn
        showing.show(context, drawn)


def _send(context: Context, step: steps.Send) -> None:
    cards, notes = step.cards, context.notes
    if picking.is_search(cards) and cards.fit:
        for seat in context.seats(cards.whose):
            sending.shuffle(context, seat)
            notes.shuffles |= 0 if step.to in ("deck-top", "deck-bottom") else 1 << seat
    pool = zone_of(context, cards)
    if cards.top is not None:
        notes.rest = pool
        notes.done = len(pool) >= amount_of(context, cards.top)
    if cards.fit and not picking.is_search(cards):
        showing.show(context, [it for it in pool if it.zone == "deck"])
    spots = lasting.unshielded(context, filtered(context, pool, cards.fit))
    if cards.zone == "hand":  # its order is its owner's secret
        context.position.chance.shuffle(spots)
    sending.start_sending(context)
    sending.send_all(context, spots, step.to, shown=sending.is_open(cards, spots))
    sending.finish_sending(context)
    notes.done = notes.done and notes.cards > 0


def _show(context: Context, step: steps.Show) -> None:
    cards, notes = step.cards, context.notes
    spots = zone_of(context, cards) if cards.zone == "deck" else selected(context, cards)
    if step.private:
        showing.look(context, spots)
    elif cards.zone == "hand" and not cards.fit:
        for seat in context.seats(cards.whose):
            showing.show_hand(context.position, seat)
    else:
        showing.show(context, spots)
    if cards.zone == "hand":
        spots = sorted(spots, key=lambda it: (it.seat, context.card(it).reference))
    notes.it, notes.rest = spots, spots
    notes.cards, notes.done = len(spots), bool(spots)


def _toss(context: Context, step: steps.Coin) -> None:
    position, notes, times = context.position, context.notes, step.times
    wanted = MOST_COINS if times is None else min(amount_of(context, times), i64(MOST_COINS))
    notes.coins, notes.heads = 0, 0
    while notes.coins < wanted and not (times is None and notes.heads < notes.coins):
        heads = position.chance.below(2)
        notes.coins, notes.heads = notes.coins + 1, notes.heads + heads
        position.tell("heads" if heads else "tails", context.you)


def _swap(context: Context, clause: Clause) -> None:
    """Its branch sets each value to the other. Both are read before either is set."""
    rules: list[Rule] = [lasting.rule_for(context, it) for it in clause.branches[0]]
    if [it for it in rules if it.only is not None and not it.only]:
        context.notes.done = False
        context.position.tell_card("no-target", context.origin.spot.seat, context.origin.card)
        return
    for rule in rules:
        lasting.add(context.game, context.position, rule)


def options(game: Hooks[Any], position: EffectPosition) -> list[Move]:
    clause = position.todo[-1]
    if clause.kind == clauses.PICK:
        return picking.options(game, position)
    if clause.kind == clauses.CHOICE:
        return clause.answers.copy()
    return (
        [YES_MOVE, NO_MOVE]
        if can_accept(running_context(game, position, shows=False), clause)
        else [NO_MOVE]
    )


def can_accept(context: Context, offer: Clause) -> bool:
    """A "may" that starts with a price is all or nothing."""
    branch = offer.branches[0]
    first = branch[0].runs_as
    discards = isinstance(first, steps.Send) and first.cards.zone == "hand"
    is_price = discards or (len(branch) > 1 and branch[1].kind == clauses.IF_DONE)
    return not is_price or picking.can_pay(context, branch[0])


def answer(game: Hooks[Any], position: EffectPosition, move: Move) -> None:
    clause, context = position.todo[-1], running_context(game, position, shows=True)
    if clause.kind == clauses.PICK:
        picking.answer(context, clause, move)
        return
    position.todo.pop()
    context.notes.done = move.code != clauses.NO
    if move.code == clauses.NO:
        position.tell("decline", context.you)
        push(position, clause.branches[1])
    else:
        position.accept(clause, move)
