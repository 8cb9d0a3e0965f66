"""How a seat stands along a puzzle's line."""

from fudaba.core.ai.standing import Standing
from fudaba.core.text.messages import count_cards, tr
from fudaba.games.dk.rules.view import DkView

_WON = tr("The opponent takes {n} damage with {count} in the deck, and you win.")
_LOST = tr("You take {n} damage with {count} in your deck, and lose.")
_GOES_ON = tr("The opponent survives, with {count} in the deck.")


def standing(view: DkView) -> Standing:
    """The lead is the damage to spare, or below 1 if more is needed."""
    seat = view.seat or 0
    if view.result is None or view.result.winner is None:
        deck = view.piles[1 - seat].deck_size
        return Standing(-deck, _GOES_ON.fill(count=count_cards(deck)), settled=False)
    hit = next(event for event in reversed(view.told) if event.kind == "damage")
    won, deck = view.result.winner == seat, len(hit.cards)
    words = (_WON if won else _LOST).fill(n=hit.number, count=count_cards(deck))
    lead = hit.number - deck if won else -view.piles[1 - seat].deck_size - 1
    return Standing(lead, words, settled=True)
