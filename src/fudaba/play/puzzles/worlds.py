"""Every position that a player may be in, and every position that a move may lead to.

The cards of a deck that nobody has seen are in no order. Whenever a move shows some of them,
each card that could have come is tried. So every order that can matter is covered.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, Final, cast

from fudaba.bots.scripted_chance import OrderlessChance
from fudaba.core.cards.card import Card, unordered, without
from fudaba.core.contract.events import Event
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move
from fudaba.core.effects import clauses
from fudaba.core.effects.piles import Piles
from fudaba.core.effects.position import EffectPosition

_Tops = tuple[tuple[Card, ...], ...]  # by seat: the next unseen cards of the deck, top first

_TAKES_FROM_DECK: Final = ("draw", "damage")
_SHOWS_DECK: Final = (*_TAKES_FROM_DECK, "look", "reveal-deck")


class Unprovable(Exception):  # noqa: N818 - it is no error in the position
    """The search cannot answer for this position, so it is no puzzle."""


def possible_positions(position: EffectPosition) -> list[EffectPosition]:
    """One for each hand that the other seat may hold. Nothing of the true deal is left in them."""
    seat = position.to_move
    _require_only_hand_unknown(position, 1 - seat)
    other = position.piles(1 - seat)
    hidden = without(other.hand, other.known_hand)
    unseen = unordered(hidden + other.deck[_unseen_part(other)])
    found = []
    for hand in _selections(unseen, len(hidden)):
        twin = cast("EffectPosition", position.copy())
        twin.events = []
        own, theirs = twin.piles(seat), twin.piles(1 - seat)
        own.deck[_unseen_part(own)] = unordered(own.deck[_unseen_part(own)])
        theirs.deck[_unseen_part(theirs)] = without(unseen, list(hand))
        theirs.hand = [*theirs.known_hand, *hand]
        found.append(twin)
    return found


def _require_only_hand_unknown(position: EffectPosition, seat: int) -> None:
    """Otherwise the player knows more, or less, than that any unseen card may be in that hand."""
    piles = position.piles(seat)
    if position.general:
        raise Unprovable("a card has a general effect")
    if piles.shuffled or piles.looked_top > piles.known_top:
        raise Unprovable("the opponent has shuffled or looked at the deck")
    for event in position.events or []:
        played = event.cards if event.seat == seat and event.kind not in _SHOWS_DECK else ()
        parts = clauses.every_clause([it for card in played for it in cast("Any", card).clauses()])
        if event.kind != "deploy" and any(part.kind == clauses.IN_HAND for part in parts):
            raise Unprovable("a card has told something of the opponent's hand")


def secrets_of(position: EffectPosition, seat: int) -> tuple[object, ...]:
    """All that tells apart two positions which look the same to the other seat."""
    piles = position.piles(seat)
    return (*sorted(map(id, piles.hand)), *piles.top(piles.looked_top))


def outcomes(referee: AnyReferee, position: EffectPosition, move: Move) -> Iterator[EffectPosition]:
    """Each has only this move's events. Two of them may be alike."""
    unseen = (_unseen_count(position.piles(0)), _unseen_count(position.piles(1)))
    # Each try settles the answers of chance, the decks' tops, and whose top is in any order.
    tries: list[tuple[list[int], _Tops, tuple[int, ...]]] = [([], ((), ()), ())]
    while tries:
        script, tops, in_any_order = tries.pop()
        after, chance = cast("EffectPosition", position.copy()), OrderlessChance(script)
        events: list[Event] = []
        after.chance, after.events = chance, events
        for seat, top in enumerate(tops):
            if top:
                _put_on_top(after.piles(seat), top)
        referee.apply(after, move)
        shown = (
            unseen[0] - _unseen_count(after.piles(0)),
            unseen[1] - _unseen_count(after.piles(1)),
        )
        if chance.shuffled:
            if any(event.kind in _SHOWS_DECK for event in events):
                raise Unprovable("one move both shuffles and shows a deck")
            shown = (0, 0)
        for seat in in_any_order:
            if shown[seat] != len(tops[seat]) or not _taken_at_once(events, seat):
                raise Unprovable("the order of some cards mattered after all")
        # The decks come first, since the cards shown may decide what chance is asked.
        seat = 0 if shown[0] > len(tops[0]) else 1
        if shown[seat] > len(tops[seat]):
            piles, top = position.piles(seat), tops[seat]
            rest = unordered(without(piles.deck[_unseen_part(piles)], list(top)))
            count = shown[seat] if not top and _taken_at_once(events, seat) else 1
            in_any_order += (seat,) if count > 1 else ()
            for cards in _selections(rest, count):
                longer = (top + cards, tops[1]) if seat == 0 else (tops[0], top + cards)
                tries.append((script, longer, in_any_order))
        elif len(limits := chance.limits) > len(script):
            tries += [([*script, it], tops, in_any_order) for it in range(limits[len(script)])]
        else:
            yield after


def _taken_at_once(events: list[Event], seat: int) -> bool:
    """Then it matters which cards left the seat's deck, but not in which order."""
    kinds = [event.kind for event in events if event.seat == seat and event.kind in _SHOWS_DECK]
    return len(kinds) == 1 and kinds[0] in _TAKES_FROM_DECK


def _selections(cards: Sequence[Card], count: int) -> list[tuple[Card, ...]]:
    """The cards must be sorted, so that choices among copies come out equal."""
    return list(dict.fromkeys(combinations(cards, count)))


def _unseen_part(piles: Piles) -> slice:
    return slice(piles.known_bottom, len(piles.deck) - piles.looked_top)


def _unseen_count(piles: Piles) -> int:
    return len(piles.deck) - piles.looked_top - piles.known_bottom


def _put_on_top(piles: Piles, top: tuple[Card, ...]) -> None:
    part = _unseen_part(piles)
    piles.deck[part] = [*without(piles.deck[part], list(top)), *reversed(top)]
