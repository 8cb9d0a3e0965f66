"""Listing the moves that have no fault, quickly. No rule is decided here.

A player can be in only a few situations. So `play.py` is asked about each card in all of them once,
and the card keeps the answers as bits.
"""

from itertools import product

from mypy_extensions import i64

from fudaba.core.contract.chance import Chance
from fudaba.core.contract.moves import Move, offer
from fudaba.games.dk.cards.card import MARKS, NO_MARK, DkCard
from fudaba.games.dk.rules import faults, general_play, moves, play
from fudaba.games.dk.rules.options import Agreed
from fudaba.games.dk.rules.play import condition_holds
from fudaba.games.dk.rules.position import DkPosition, Player, before_the_game


def options(position: DkPosition) -> list[Move]:
    if position.restricted:
        return general_play.options(position)
    player, facing = position.players[position.to_move], position.facing_technique()
    now = situation(position, player)
    legal: list[Move] = []
    for card in player.hand:
        if card.situations & now and (not card.needs or condition_holds(position, player, card)):
            offer(legal, card.answering if facing else card.opening)
    legal.append(moves.TAKE_MOVE if facing else moves.PASS_MOVE)
    return legal


def situation(position: DkPosition, player: Player) -> i64:
    """One bit, for all that decides whether a card may be played, apart from its condition."""
    upside_down = i64(play.is_upside_down(player))
    return i64(1) << (8 * position.chain + 2 * (position.mark - NO_MARK) + upside_down)


def note_situations(card: DkCard, agreed: Agreed) -> None:
    player = before_the_game([card], [], [])
    position = DkPosition(agreed, [player, player], Chance(), None)
    chains, marks = range(play.LONGEST_CHAIN + 1), range(NO_MARK, len(MARKS))
    for chain, mark, passes in product(chains, marks, range(2)):
        position.chain, position.mark, player.passes = chain, mark, passes
        if play.card_fault(position, player, card, card.privileges) == faults.NONE:
            card.situations |= situation(position, player)
