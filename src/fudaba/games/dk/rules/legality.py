"""Which moves are legal. Both the options and the reasons for refusing come from here."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.moves import Move, offer
from fudaba.games.dk.cards import card as cards
from fudaba.games.dk.cards.card import DkCard, beats
from fudaba.games.dk.cards.effects import EFFECTS
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.position import DkPosition, Player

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
    player, chain = position.players[position.to_move], position.chain
    now = situation(position, player)
    legal: list[Move] = []
    for card in player.hand:
        if card.situations & now and (not card.needs or needs_met(position, player, card)):
            offer(legal, move_for(position, card))
    passing = _timing_fault(moves.PASS, chain) == LEGAL
    legal.append(moves.PASS_MOVE if passing else moves.TAKE_MOVE)
    return legal


def fault(position: DkPosition, move: Move) -> i64:
    if move.card is None:
        return _timing_fault(move.code, position.chain)
    if place_of(move.card, position.players[position.to_move].hand) < 0:
        return NOT_IN_HAND
    return card_fault(position, move.code, cast("DkCard", move.card))


def card_fault(position: DkPosition, verb: i64, card: DkCard) -> i64:
    """For a card in the hand of the seat to move."""
    player = position.players[position.to_move]
    found = _fault_in(position.chain, position.mark, player.passes > 0, verb, card)
    return CONDITION_UNMET if found == LEGAL and not needs_met(position, player, card) else found


def _timing_fault(verb: i64, chain: i64) -> i64:
    """D11 lists what opens a turn, and D13 what answers a technique."""
    answers = verb in (moves.COUNTER, moves.GUARD, moves.TAKE)
    if chain > 0:
        return LEGAL if answers else MUST_ANSWER
    return NOTHING_TO_ANSWER if answers else LEGAL


def _fault_in(chain: i64, mark: i64, passed: bool, verb: i64, card: DkCard) -> i64:
    if card.type != type_for(verb):
        return WRONG_TYPE
    timing = _timing_fault(verb, chain)
    if timing != LEGAL:
        return timing
    if verb == moves.ATTACK and passed:  # D12
        return UPSIDE_DOWN
    if verb == moves.COUNTER and chain == LONGEST_CHAIN:  # D14
        return CHAIN_FULL
    if verb == moves.COUNTER and not beats(card.mark, mark):  # D13
        return DOES_NOT_BEAT
    if verb == moves.GUARD and not card.blocks[mark]:  # D13
        return DOES_NOT_BLOCK
    return LEGAL


def needs_met(position: DkPosition, player: Player, card: DkCard) -> bool:
    """D15, for the player who is to move."""
    if card.least_power and player.power() < card.least_power:
        return False
    if card.least_speed and player.speed() < card.least_speed:
        return False
    others = card.other_needs
    return not others or EFFECTS.unmet(position, position.to_move, others, card) is None


def type_for(verb: i64) -> i64:
    if verb == moves.GUARD:
        return cards.GUARD
    return cards.SUPPORT if verb == moves.SUPPORT else cards.TECHNIQUE


# There are few situations, so each card is judged in them all once, and not again at every move.


def situation(position: DkPosition, player: Player) -> i64:
    return _situation(position.chain, position.mark, player.passes > 0)


def situations_for(card: DkCard) -> i64:
    """Those in which the card may be played if its needs are met."""
    found: i64 = 0
    for chain in range(i64(LONGEST_CHAIN + 1)):
        verb = card.answering.code if chain > 0 else card.opening.code
        for mark in range(i64(cards.NO_MARK), i64(len(cards.MARKS))):
            for passed in [False, True]:
                if _fault_in(chain, mark, passed, verb, card) == LEGAL:
                    found |= _situation(chain, mark, passed)
    return found


def _situation(chain: i64, mark: i64, passed: bool) -> i64:
    """As one bit."""
    return i64(2 if passed else 1) << (8 * chain + 2 * (mark - cards.NO_MARK))
