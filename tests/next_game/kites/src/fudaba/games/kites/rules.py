"""The rules, in the rulebook's order."""

from typing import Final

from fudaba.games.kites.position import Kite, Player, Sky
from mypy_extensions import i64

from fudaba.core.cards.card import without
from fudaba.core.contract.events import NOBODY
from fudaba.core.contract.moves import Refusal
from fudaba.core.decks.plain_decks import DeckRule
from fudaba.core.text.messages import Text

NOT_HELD: Final = Refusal("K3", Text("That kite is not in your hand", "その凧は手札にありません"))
TOO_LOW: Final = Refusal("K3", Text("It must outfly the last kite", "前の凧より高い凧が必要です"))

DECK: Final = DeckRule("K1", size=9, most_copies=2, hand=3)
"""K1. A deck has nine kites, with at most two of any one number."""


def start_game(position: Sky) -> None:
    """K2. Shuffle and draw three. A coin decides who starts."""
    for player in position.players:
        position.chance.shuffle(player.deck)
    position.to_move = position.chance.below(2)
    _draw_up(position)


def refusal_to_fly(position: Sky, kite: Kite) -> Refusal | None:
    """K3. In turn, fly a kite that is higher than the last of this bout, or yield."""
    if kite not in position.players[position.to_move].hand:
        return NOT_HELD
    return TOO_LOW if kite.height <= position.height else None


def fly(position: Sky, seat: i64, kite: Kite) -> None:
    deck, hand, flown, points = position.players[seat]
    position.players[seat] = Player(deck, without(hand, [kite]), [*flown, kite], points)
    position.kites, position.height = position.kites + 1, kite.height
    position.to_move = 1 - seat
    position.tell_card("fly", seat, kite, kite.height)


def end_bout(position: Sky, winner: i64, last: bool) -> None:
    """K4. The player who did not yield scores one, and one for each kite of the bout.
    Both draw back up to three, and whoever yielded starts the next bout."""
    deck, hand, flown, points = position.players[winner]
    position.players[winner] = Player(deck, hand, flown, points + position.kites + 1)
    position.tell("score", winner, position.kites + 1)
    if last:
        end_game(position)
    else:
        position.bout, position.kites, position.height = position.bout + 1, 0, 0
        _draw_up(position)


def end_game(position: Sky) -> None:
    """K5. After the last bout, the higher score wins. Equal scores draw."""
    lead = position.players[0].points - position.players[1].points
    position.end(NOBODY if lead == 0 else int(lead < 0), "points")


def _draw_up(position: Sky) -> None:
    for seat, (deck, hand, flown, points) in enumerate(position.players):
        drawn = deck[: max(DECK.hand - len(hand), 0)]
        position.players[seat] = Player(deck[len(drawn) :], hand + drawn, flown, points)
        position.tell_secret("draw", seat, drawn)
