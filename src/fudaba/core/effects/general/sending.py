"""Moving cards between zones, and what each player then knows of them."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.events import EVERYONE, Event, in_the_know
from fudaba.core.effects.clauses import EffectCard
from fudaba.core.effects.general.hooks import Context
from fudaba.core.effects.general.in_force import forbids
from fudaba.core.effects.general.moments import arrived
from fudaba.core.effects.general.ongoing import NO_INDEX, Notes, Spot
from fudaba.core.effects.general.queries import is_there
from fudaba.core.effects.general.showing import depth_of, is_face_down
from fudaba.core.effects.parts import Cards

_INTO_DECK: Final = ("deck", "deck-top", "deck-bottom")
# The rules' own events, where one says it.
_USUAL_EVENTS: Final = {
    "hand>trash": "discard",
    "deck>hand": "find",
    "trash>hand": "return",
    "played>hand": "return",
    "trash>deck-bottom": "recover",
}
_TRASHED: Final = {"hand": "discarded", "deck": "lost", "battle": "fallen", "sortie": "fallen"}


def can_go(context: Context, spot: Spot, to: str) -> bool:
    """It rests on public facts alone."""
    if spot.zone == "character" or (spot.zone == to and to != "deck"):
        return False
    if to == "hand":
        return context.game.room(context.position, spot.seat) > 0
    if to == "sortie":
        return context.game.has_slot(context.position, spot.seat)
    recovers = spot.zone == "trash" and to in _INTO_DECK
    return not (recovers and forbids(context.position, spot.seat, "recover"))


def is_open(cards: Cards, spots: list[Spot]) -> bool:
    """Whether they go face up: to prove that they fit, or since they have been shown in hand."""
    return bool(cards.fit) or (cards.zone != "hand" and bool(spots) and spots[0].zone == "hand")


def start_sending(context: Context) -> None:
    notes = context.notes
    notes.picked, notes.cards = [], 0


def send_all(context: Context, spots: list[Spot], to: str, *, shown: bool) -> None:
    """As many as can go. Those put on top of a deck keep their order."""
    notes = context.notes
    notes.alike = spots[::-1] if to == "deck-top" else spots  # so that their places are kept up
    while notes.alike:
        spot = notes.alike[0]
        if is_there(context, spot) and can_go(context, spot, to):
            send(context, spot, to, shown=shown)
        else:
            notes.alike, notes.done = notes.alike[1:], False


def send_as_told(context: Context, spot: Spot, to: str) -> None:
    """For a `Goes`. A card that cannot go there is left to the rules."""
    context.notes = Notes()
    send_all(context, [spot], to, shown=True)
    finish_sending(context)


def finish_sending(context: Context) -> None:
    notes = context.notes
    notes.it, notes.picked = notes.picked, []
    for seat in range(i64(2)):
        if notes.shuffles >> seat & 1:
            shuffle(context, seat)
    notes.shuffles = 0


def shuffle(context: Context, seat: i64) -> None:
    position, notes = context.position, context.notes
    position.piles(seat).shuffle(position.chance)
    position.tell("shuffle", seat)
    notes.it = [it for it in notes.it if it.zone != "deck" or it.seat != seat]
    notes.rest = [it for it in notes.rest if it.zone != "deck" or it.seat != seat]


def send(context: Context, spot: Spot, to: str, *, shown: bool) -> None:
    """A hidden card that goes into the deck stays face down, unless it is `shown`."""
    position, notes, seat = context.position, context.notes, spot.seat
    card, game = context.card(spot), context.game
    word = f"{game.zone_word(spot.zone, spot.index)}>{game.zone_word(to, NO_INDEX)}"
    hidden = is_face_down(position, spot)
    size: i64 = len(position.piles(seat).deck)
    _keep_up(context, spot, size, under=to in ("deck", "deck-bottom"))
    if hidden and not shown and to in _INTO_DECK:
        _send_face_down(context, spot, to, word)
    else:
        _take(context, spot, card)
        _put(context, seat, card, to)
        usual = _USUAL_EVENTS.get(f"{spot.zone}>{to}")
        kind = usual or ("moved-shown" if hidden else "moved")
        position.tell_card(kind, seat, card, 1, "" if usual else word)
        notes.picked = [
            *notes.picked,
            Spot(seat, "gone" if to in _INTO_DECK else to, NO_INDEX, card),
        ]
        if to == "trash" and spot.zone in _TRASHED:
            arrived(context.game, position, _TRASHED[spot.zone], seat, card)
        elif to == "sortie" and spot.zone != "battle":
            arrived(context.game, position, "deploy", seat, card)
    notes.cards += 1
    notes.shuffles |= 1 << seat if to == "deck" else 0
    position.ongoing.cards_moved += 1
    context.game.card_moved(position)


def _take(context: Context, spot: Spot, card: EffectCard) -> None:
    piles = context.position.piles(spot.seat)
    if spot.zone == "hand":
        piles.take_from_hand(card)
    elif spot.zone == "deck":
        piles.take_from_deck(spot.index)
    elif spot.zone == "trash":
        piles.trash.pop(len(piles.trash) - 1 - place_of(card, piles.trash[::-1]))
    else:
        context.game.take(context.position, spot)


def _put(context: Context, seat: i64, card: EffectCard, to: str) -> None:
    piles = context.position.piles(seat)
    if to == "hand":
        piles.put_in_hand(card)
    elif to == "trash":
        piles.trash.append(card)
    elif to == "removed":
        piles.removed = [*piles.removed, card]
    elif to == "deck-top":
        piles.put_on_deck(card)
    elif to == "sortie":
        context.game.put_in_slot(context.position, seat, card)
    else:
        piles.put_under_deck(card)


def _send_face_down(context: Context, spot: Spot, to: str, word: str) -> None:
    """Whatever this makes unsure is forgotten, whichever card it was."""
    position, card = context.position, context.card(spot)
    piles = position.piles(spot.seat)
    owner_knows = spot.zone == "hand" or depth_of(position, spot) <= piles.looked_top
    if spot.zone == "hand":
        piles.hand.pop(place_of(card, piles.hand))
        piles.known_hand = []
        notes = context.notes
        notes.it = [it for it in notes.it if it.zone != "hand" or it.seat != spot.seat]
        notes.rest = [it for it in notes.rest if it.zone != "hand" or it.seat != spot.seat]
    else:
        piles.leave_deck(spot.index)
    piles.put_face_down(card, on_top=to == "deck-top", owner_knows=owner_knows)
    if position.events is not None:
        knowing = in_the_know(spot.seat) if owner_knows else i64(0)
        if owner_knows:
            position.events.append(Event("moved-shown", spot.seat, card.alone, 1, word, knowing))
        position.events.append(Event("moved-unseen", spot.seat, (), 1, word, EVERYONE - knowing))


def _keep_up(context: Context, gone: Spot, size: i64, *, under: bool) -> None:
    """Keep the noted spots true, as one card leaves and may go `under` its owner's deck."""
    notes = context.notes
    notes.alike = _without(notes.alike, gone, size, under)
    notes.it = _without(notes.it, gone, size, under)
    notes.rest = _without(notes.rest, gone, size, under)


def _without(spots: list[Spot], gone: Spot, size: i64, under: bool) -> list[Spot]:
    kept, found = [], False
    for spot in spots:
        if not found and spot.is_like(gone):
            found = True
        elif spot.zone != "deck" or spot.seat != gone.seat:
            kept.append(spot)
        elif spot.index < size:
            lower = gone.zone == "deck" and spot.index > gone.index
            kept.append(Spot(spot.seat, "deck", spot.index - i64(lower) + i64(under), None))
    return kept
