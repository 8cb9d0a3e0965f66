"""Which moves are legal. Both the options and the reasons for refusing come from here."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards import place_of
from fudaba.core.moves import Move
from fudaba.games.dk import cards, moves
from fudaba.games.dk.cards import DkCard, beats
from fudaba.games.dk.effects import EFFECTS
from fudaba.games.dk.state import DkPosition

LONGEST_CHAIN: Final = 3

LEGAL: Final = 0
NOT_IN_HAND: Final = 1
WRONG_TYPE: Final = 2
MUST_ANSWER: Final = 3
NOTHING_TO_ANSWER: Final = 4
UPSIDE_DOWN: Final = 5
CHAIN_FULL: Final = 6
DOES_NOT_BEAT: Final = 7
DOES_NOT_BLOCK: Final = 8
CONDITION_UNMET: Final = 9


def move_for(position: DkPosition, card: DkCard) -> Move:
    return card.answering if position.chain > 0 else card.opening


def options(position: DkPosition) -> list[Move]:
    hand = position.players[position.to_move].hand
    legal: list[Move] = []
    for place in range(i64(len(hand))):
        card = hand[place]
        move = move_for(position, card)
        if card_fault(position, move.code, card) == LEGAL and place_of(card, hand) == place:
            legal.append(move)
    passing = _timing_fault(position, moves.PASS) == LEGAL
    legal.append(moves.PASS_MOVE if passing else moves.TAKE_MOVE)
    return legal


def fault(position: DkPosition, move: Move) -> i64:
    if move.card is None:
        return _timing_fault(position, move.code)
    if place_of(move.card, position.players[position.to_move].hand) < 0:
        return NOT_IN_HAND
    return card_fault(position, move.code, cast("DkCard", move.card))


def _timing_fault(position: DkPosition, verb: i64) -> i64:
    """D11 lists what opens a turn, and D13 what answers a technique."""
    answers = verb in (moves.COUNTER, moves.GUARD, moves.TAKE)
    if position.chain > 0:
        return LEGAL if answers else MUST_ANSWER
    return NOTHING_TO_ANSWER if answers else LEGAL


def card_fault(position: DkPosition, verb: i64, card: DkCard) -> i64:
    """For a card in the hand of the seat to move."""
    if card.type != type_for(verb):
        return WRONG_TYPE
    timing = _timing_fault(position, verb)
    if timing != LEGAL:
        return timing
    if verb == moves.ATTACK and position.players[position.to_move].passes > 0:  # D12
        return UPSIDE_DOWN
    if verb == moves.COUNTER and position.chain == LONGEST_CHAIN:  # D14
        return CHAIN_FULL
    if verb == moves.COUNTER and not beats(card.mark, position.mark):  # D13
        return DOES_NOT_BEAT
    if verb == moves.GUARD and not card.blocks[position.mark]:  # D13
        return DOES_NOT_BLOCK
    needs = card.needs
    if needs and EFFECTS.unmet(position, position.to_move, needs, card) is not None:  # D15
        return CONDITION_UNMET
    return LEGAL


def type_for(verb: i64) -> i64:
    if verb == moves.GUARD:
        return cards.GUARD
    return cards.SUPPORT if verb == moves.SUPPORT else cards.TECHNIQUE
