"""Moving one card by hand, and what each player then knows of it.

A card that goes from one hidden place to another stays face down. Whatever that makes unsure is
forgotten, whichever card it was, so that the views say nothing of it.
"""

from typing import Any, NamedTuple

from fudaba.core.cards.card import Card, place_of, unordered, without
from fudaba.core.contract.adjusting import Adjuster
from fudaba.core.contract.events import EVERYONE, Event, in_the_know
from fudaba.core.effects.clauses import EffectCard
from fudaba.core.effects.piles import Piles
from fudaba.core.effects.position import EffectPosition

HAND = "hand"
DECK = "deck"  # as a source, counted from the top
SEARCH = "search"  # one's own deck, sorted by card reference; it is shuffled afterwards
TOP = "deck-top"
BOTTOM = "deck-bottom"


class PlacedCard(NamedTuple):
    """A card where it lies, and who can tell which it is."""

    card: EffectCard
    public: bool
    owner_knows: bool

    def seen(self, *, by_owner: bool) -> Card | None:
        return self.card if self.public or (by_owner and self.owner_knows) else None


def sources(
    adjuster: Adjuster[Any], position: EffectPosition, seat: int, *, own: bool
) -> dict[str, list[PlacedCard]]:
    """The seat's cards by zone and position, for a request of its `own` or of its opponent."""
    piles = position.piles(seat)
    known, size = piles.known_hand, len(piles.deck)
    # The owner chooses in secret, even among cards that were shown.
    hand = [PlacedCard(card, not own, owner_knows=True) for card in known]
    hand += [
        PlacedCard(card, public=False, owner_knows=True) for card in without(piles.hand, known)
    ]
    deck = []
    for depth, card in enumerate(piles.top(size)):
        public = depth < piles.known_top or depth >= size - piles.known_bottom
        deck.append(PlacedCard(card, public, public or depth < piles.looked_top))
    found = {HAND: hand, DECK: deck}
    if own:
        found[SEARCH] = [
            PlacedCard(it, public=False, owner_knows=True) for it in unordered(piles.deck)
        ]
    for zone, cards in adjuster.zones(position, seat).items():
        found[zone] = [PlacedCard(card, public=True, owner_knows=True) for card in cards]
    return found


def targets(adjuster: Adjuster[Any], position: EffectPosition, seat: int, source: str) -> list[str]:
    face_up = adjuster.zones(position, seat)
    found = [it for it in face_up if adjuster.accepts(position, seat, source, it)]
    if adjuster.effects.room(position, seat) > 0:
        found.append(HAND)
    return [zone for zone in [*found, TOP, BOTTOM] if zone != source]


def move_card(
    adjuster: Adjuster[Any],
    position: EffectPosition,
    seat: int,
    way: tuple[str, int, str],
    *,
    own: bool,
) -> None:
    """`way` is a source, a position in it and a target, all of which are on offer."""
    source, at, target = way
    piles, placed = position.piles(seat), sources(adjuster, position, seat, own=own)[source][at]
    card, word = placed.card, f"{place_word(source, at, len(piles.deck))}>{target}"
    adjuster.cards_moved(position)
    if not placed.public and source != SEARCH and target in (HAND, TOP, BOTTOM):
        _move_face_down(piles, placed, way, own=own)
        _tell_face_down(position, seat, placed.seen(by_owner=True), word, drawn=target == HAND)
        return
    if source == HAND:
        piles.take_from_hand(card)
    elif source == DECK:
        piles.take_from_deck(len(piles.deck) - 1 - at)
    elif source == SEARCH:
        piles.shuffle(position.chance)  # first, or the place that it left would be a clue
        position.tell("shuffle", seat)
        piles.take_from_deck(place_of(card, piles.deck))
    else:
        adjuster.take(position, seat, source, at)
    if target == HAND:
        piles.put_in_hand(card)
    elif target == BOTTOM:
        piles.put_under_deck(card)
    elif target == TOP:
        piles.put_on_deck(card)
    else:
        adjuster.put(position, seat, target, card)
    position.tell_card("moved" if placed.public else "moved-shown", seat, card, 1, word)


def place_word(source: str, at: int, deck_size: int) -> str:
    if source == DECK and at in (0, deck_size - 1):
        return BOTTOM if at else TOP
    return DECK if source == SEARCH else source


def _move_face_down(
    piles: Piles, placed: PlacedCard, way: tuple[str, int, str], *, own: bool
) -> None:
    source, at, target = way
    if source == HAND:
        piles.hand.pop(place_of(placed.card, piles.hand))
        if own:
            piles.known_hand = []
    else:
        piles.deck.pop(len(piles.deck) - 1 - at)
        piles.looked_top -= at < piles.looked_top
    if target == HAND:
        piles.hand.append(placed.card)
        piles.drawn_since += bool(piles.shuffled)
    else:
        piles.put_face_down(placed.card, on_top=target == TOP, owner_knows=placed.owner_knows)


def _tell_face_down(
    position: EffectPosition, seat: int, card: Card | None, word: str, *, drawn: bool
) -> None:
    card = position.piles(seat).hand[-1] if drawn else card
    events = position.events if position.events is not None else []
    knowing = 0 if card is None else in_the_know(seat)
    if card is not None:
        events.append(Event("moved-shown", seat, (card,), 1, word, knowing))
    events.append(Event("moved-unseen", seat, (), 1, word, EVERYONE - knowing))
