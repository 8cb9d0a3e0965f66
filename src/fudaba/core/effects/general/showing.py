"""Showing the hidden cards that an effect rests on, as one would at a real table."""

from mypy_extensions import i64

from fudaba.core.cards.card import unordered
from fudaba.core.effects.general.hooks import Context
from fudaba.core.effects.general.ongoing import Spot
from fudaba.core.effects.position import EffectPosition


def depth_of(position: EffectPosition, spot: Spot) -> i64:
    """How many cards of the deck it takes, from the top, to reach this one."""
    return i64(len(position.piles(spot.seat).deck)) - spot.index


def is_face_down(position: EffectPosition, spot: Spot) -> bool:
    if spot.zone != "deck":
        return spot.zone == "hand"
    piles = position.piles(spot.seat)
    return spot.index >= piles.known_bottom and depth_of(position, spot) > piles.known_top


def show(context: Context, spots: list[Spot]) -> None:
    """Only what is news is told."""
    position = context.position
    for seat in range(i64(2)):
        piles = position.piles(seat)
        held = [context.card(it) for it in spots if it.seat == seat and it.zone == "hand"]
        for card in piles.reveal_cards(unordered(held)):
            position.tell_card("prove", seat, card)
        depth = _deepest(position, seat, spots)
        if depth > 0:
            piles.reveal_top(depth)
            position.tell_cards("reveal-deck", seat, piles.top(depth), depth)


def show_hand(position: EffectPosition, seat: i64) -> None:
    piles = position.piles(seat)
    piles.reveal_hand()
    position.tell_cards("reveal-hand", seat, piles.known_hand, len(piles.hand))


def look(context: Context, spots: list[Spot]) -> None:
    """Each deck's owner sees these cards of it."""
    position = context.position
    for seat in range(i64(2)):
        piles, depth = position.piles(seat), _deepest(position, seat, spots)
        if depth > piles.looked_top:
            piles.look_at_top(depth)
            position.tell_secret("look", seat, piles.top(depth))


def _deepest(position: EffectPosition, seat: i64, spots: list[Spot]) -> i64:
    depth: i64 = 0
    for spot in spots:
        if spot.seat == seat and spot.zone == "deck" and is_face_down(position, spot):
            depth = max(depth, depth_of(position, spot))
    return depth
