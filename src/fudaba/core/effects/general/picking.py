"""Steps for which cards are picked. Whether a player is asked rests on public facts alone."""

from typing import Any, Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import unordered
from fudaba.core.contract.moves import Move, offer
from fudaba.core.effects import steps
from fudaba.core.effects.clauses import NO_MOVE, OPTION_VERB, Clause, EffectCard
from fudaba.core.effects.general import sending, showing
from fudaba.core.effects.general.hooks import Context, Hooks, running_context
from fudaba.core.effects.general.lasting import unshielded
from fudaba.core.effects.general.ongoing import Spot
from fudaba.core.effects.general.queries import (
    amount_of,
    filtered,
    still_there,
    without_this,
    zone_of,
)
from fudaba.core.effects.parts import Cards
from fudaba.core.effects.position import GAVE_UP, NOT_BEGUN, EffectPosition
from fudaba.core.text.messages import Text, tr

_WHICH_COPY: Final = {
    (True, True): tr("The one in your battle area"),
    (True, False): tr("Your own"),
    (False, True): tr("The one in the opponent's battle area"),
    (False, False): tr("The opponent's"),
}


def picking(clause: Clause) -> steps.Send:
    """A `Choose` or a `Reorder` is run as a `Send` too."""
    return cast("steps.Send", clause.runs_as)


def is_search(cards: Cards) -> bool:
    return cards.zone == "deck" and cards.top is None


def is_from_own_hand(position: EffectPosition, clause: Clause) -> bool:
    """Of the player who is being asked."""
    step = clause.runs_as
    if not isinstance(step, steps.Send) or step.cards.zone != "hand":
        return False
    return step.cards.whose == ("you" if position.to_move == position.actor else "opponent")


def start(context: Context, clause: Clause) -> None:
    step, notes = picking(clause), context.notes
    count, cards = step.count, step.cards
    if is_search(cards):
        for seat in context.seats(cards.whose):
            sending.shuffle(context, seat)  # first, or the places that cards left would be clues
    if cards.zone == "deck" or cards.top is not None:
        notes.rest = zone_of(context, cards)
    if clause.shows:
        showing.show(context, notes.it + notes.rest)
    # To reorder cards, all but one are picked.
    wanted = len(_pool(context, clause)) - 1 if count is None else amount_of(context, count)
    context.position.picks = max(wanted, i64(0))
    sending.start_sending(context)


def _pool(context: Context, clause: Clause) -> list[Spot]:
    """What may be picked, before the filters look at the cards."""
    step = picking(clause)
    cards = step.cards
    windowed = cards.zone == "deck" or cards.top is not None
    spots = still_there(context, context.notes.rest if windowed else zone_of(context, cards))
    spots = unshielded(context, spots)
    if not isinstance(clause.part, steps.Choose):
        return [it for it in spots if sending.can_go(context, it, step.to)]
    for chosen in context.notes.picked:
        for place, spot in enumerate(spots):
            if spot.is_like(chosen):
                spots = spots[:place] + spots[place + 1 :]
                break
    return spots


def candidates(context: Context, clause: Clause) -> list[Spot]:
    return filtered(context, _pool(context, clause), picking(clause).cards.fit)


def asks(context: Context, clause: Clause) -> bool:
    """Pick on until somebody must be asked, who is then to move, or until the step is done."""
    step, position = picking(clause), context.position
    if position.picks == NOT_BEGUN:
        start(context, clause)
    if context.notes.alike:
        return True
    while position.picks > 0:
        pool = _pool(context, clause)
        if not pool:
            break
        if step.by != "random":
            seat = pool[0].seat if step.by == "owner" else i64(context.seats(step.by)[0])
            if not _let_see(context, clause, pool, seat) and not candidates(context, clause):
                break
            position.to_move = seat
            return True
        spots = candidates(context, clause)
        if not spots:
            break
        _pick(context, clause, spots[position.chance.below(len(spots))])
    _finish(context, clause)
    return False


def _let_see(context: Context, clause: Clause, pool: list[Spot], seat: i64) -> bool:
    """Let the seat see what it picks from, and say whether any of that is its own secret."""
    position, in_deck = context.position, [it for it in pool if it.zone == "deck"]
    for spot in pool:
        piles = position.piles(spot.seat)
        if spot.zone == "hand" and spot.seat != seat and len(piles.known_hand) < len(piles.hand):
            showing.show_hand(position, spot.seat)
    if is_search(picking(clause).cards):
        return True
    stays = isinstance(clause.part, steps.Choose)
    showing.show(context, [it for it in in_deck if it.seat != seat or stays])
    showing.look(context, in_deck)
    for spot in pool:
        if spot.seat == seat and showing.is_face_down(position, spot):
            return True
    return False


def _pick(context: Context, clause: Clause, spot: Spot) -> None:
    step, notes, position = picking(clause), context.notes, context.position
    position.picks -= 1
    notes.alike = []
    if isinstance(clause.part, steps.Choose):
        notes.picked, notes.cards = [*notes.picked, spot], notes.cards + 1
        showing.show(context, notes.picked)
        position.tell_card("picked", spot.seat, context.card(spot))
    else:
        by_other = step.by != "random" and spot.seat != position.to_move
        shown = by_other or sending.is_open(step.cards, [spot]) or is_search(step.cards)
        sending.send(context, spot, step.to, shown=shown)


def _finish(context: Context, clause: Clause) -> None:
    step, notes, position = picking(clause), context.notes, context.position
    notes.done = position.picks == 0 or (step.up_to and notes.cards > 0)
    position.picks = NOT_BEGUN
    if is_search(step.cards):
        notes.rest = []
    elif isinstance(clause.part, steps.Choose):
        for chosen in notes.picked:
            places = [at for at, it in enumerate(notes.rest) if it.is_like(chosen)]
            notes.rest = [it for at, it in enumerate(notes.rest) if at not in places[:1]]
    sending.finish_sending(context)


def options(game: Hooks[Any], position: EffectPosition) -> list[Move]:
    context, clause = running_context(game, position, shows=False), position.todo[-1]
    if context.notes.alike:
        return [
            Move(OPTION_VERB, None, number + 1, _which_copy(spot, position.to_move))
            for number, spot in enumerate(context.notes.alike)
        ]
    step, spots = picking(clause), candidates(context, clause)
    legal: list[Move] = []
    for card in unordered([context.card(it) for it in spots]):  # or a deck's order would show
        offer(legal, card.choose)
    # Looking for a kind of card in a deck may always fail, so that failing says nothing.
    seeks = is_search(step.cards) or (bool(step.cards.fit) and _any_in_own_deck(context, spots))
    return [*legal, NO_MOVE] if step.up_to or seeks or not legal else legal


def _any_in_own_deck(context: Context, spots: list[Spot]) -> bool:
    for spot in spots:
        if spot.zone == "deck" and showing.is_face_down(context.position, spot):
            return True
    return False


def _which_copy(spot: Spot, seat: i64) -> Text:
    return _WHICH_COPY[spot.seat == seat, spot.zone == "battle"]


def copies(context: Context, clause: Clause, card: EffectCard) -> list[Spot]:
    """The first copy in each zone that holds one."""
    found: dict[str, Spot] = {}
    for spot in candidates(context, clause):
        if context.card(spot) is card:
            found.setdefault(f"{spot.seat} {spot.zone == 'battle'}", spot)
    return list(found.values())


def answer(context: Context, clause: Clause, move: Move) -> None:
    position, notes = context.position, context.notes
    if notes.alike:
        _pick(context, clause, notes.alike[move.number - 1])
    elif move.card is None:
        position.tell("decline", position.to_move)
        position.reword("stop-picking")
        position.picks = GAVE_UP
    elif is_search(picking(clause).cards):
        spots = [it for it in candidates(context, clause) if context.card(it) is move.card]
        _pick(context, clause, spots[position.chance.below(len(spots))])
    else:
        spots = copies(context, clause, cast("EffectCard", move.card))
        if len(spots) > 1 and not [it for it in spots if it.zone == "hand"]:
            notes.alike = spots
        else:
            _pick(context, clause, spots[0])


def can_pay(context: Context, clause: Clause) -> bool:
    """Whether a step could happen in full, as far as its player can know."""
    step = clause.runs_as
    if not isinstance(step, steps.Send) or step.up_to:
        return True
    cards, count, top = step.cards, step.count, step.cards.top
    spots = still_there(context, zone_of(context, cards))
    if context.held and cards.zone == "hand" and not (cards.fit or cards.other):
        spots = without_this(context, spots)
    if count is None:
        return top is None or not clause.sure or len(spots) >= amount_of(context, top)
    if clause.sure:
        return len(filtered(context, spots, cards.fit)) >= amount_of(context, count)
    return not isinstance(count, int) or len(spots) >= count
