"""Listing the moves that have no fault, quickly. No rule is decided here.

A player can be in only a few situations. So `play.py` is asked about each card in all of them once,
and the card keeps the answers as bits.
"""

from itertools import product
from typing import Final

from mypy_extensions import i64

from fudaba.core.cards.card import first_place
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.offers import Offers
from fudaba.games.dk.cards.card import MARKS, NO_MARK, DkCard
from fudaba.games.dk.rules import faults, general_play, moves, play
from fudaba.games.dk.rules.options import Agreed
from fudaba.games.dk.rules.position import DkPosition, Player, before_the_game

_HIGH: Final = 13  # this power or speed shares its bit with all that are higher
_POWER_BITS: Final = 32  # the first of them
_SPEED_BITS: Final = _POWER_BITS + _HIGH + 1


def offer_options(position: DkPosition, out: Offers) -> None:
    if position.restricted:
        out.add_all(general_play.options(position))
        return
    player, facing = position.players[position.to_move], position.facing_technique()
    places = playable(position, player)
    while places:
        card = player.hand[first_place(places)]
        out.offer(card.answering if facing else card.opening)
        places &= places - 1
    out.add(moves.TAKE_MOVE if facing else moves.PASS_MOVE)


def playable(position: DkPosition, player: Player) -> i64:
    """The places in hand of the cards that the player to move may play, with a bit for each."""
    now = _situation(position, player) | _power_bit(player.power()) | _speed_bit(player.speed())
    places, unsure, bit = i64(0), i64(0), i64(1)
    for card in player.hand:
        places |= bit * i64(card.barred & now == 0)
        unsure |= bit * i64(card.asks_more)
        bit += bit
    unsure &= places
    while unsure:
        place = first_place(unsure)
        if not play.condition_holds(position, player, player.hand[place]):
            places -= 1 << place
        unsure &= unsure - 1
    return places


def _situation(position: DkPosition, player: Player) -> i64:
    """One bit, for all that decides whether a card may be played, apart from its condition."""
    upside_down = i64(play.is_upside_down(player))
    return i64(1) << (8 * position.chain + 2 * (position.mark - NO_MARK) + upside_down)


def _power_bit(power: i64) -> i64:
    return i64(1) << _POWER_BITS + min(power, i64(_HIGH))


def _speed_bit(speed: i64) -> i64:
    return i64(1) << _SPEED_BITS + min(speed, i64(_HIGH))


def note_situations(card: DkCard, agreed: Agreed) -> None:
    player = before_the_game([card], [], [])
    position = DkPosition(agreed, [player, player], Chance(), None)
    chains, marks = range(play.LONGEST_CHAIN + 1), range(NO_MARK, len(MARKS))
    for chain, mark, passes in product(chains, marks, range(2)):
        position.chain, position.mark, player.passes = chain, mark, passes
        if play.card_fault(position, player, card, card.privileges) != faults.NONE:
            card.barred |= _situation(position, player)
    for value in range(_HIGH):
        if not play.is_strong_enough(card, value, card.least_speed):
            card.barred |= _power_bit(value)
        if not play.is_strong_enough(card, card.least_power, value):
            card.barred |= _speed_bit(value)
    card.asks_more = bool(card.other_needs) or not play.is_strong_enough(card, _HIGH, _HIGH)
