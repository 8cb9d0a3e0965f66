"""Which moves are legal. Both the options and the reasons for refusing come from here."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.moves import Move, offer
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.effects import EFFECTS
from fudaba.games.musha.rules import moves
from fudaba.games.musha.rules.position import (
    BATTLING,
    DEPLOYING,
    NO_AREA,
    REFILLING,
    SLOTS,
    MushaPosition,
    Player,
)

LEGAL: Final = 0
WRONG_PHASE: Final = 1
NOT_IN_HAND: Final = 2
NOT_IN_SORTIE: Final = 3
SLOTS_FULL: Final = 4
LAST_CARD: Final = 5
NO_SPECIAL_EFFECT: Final = 6
NOT_TURN_PLAYER: Final = 7
SPECIAL_USED: Final = 8
TOO_MANY: Final = 9


def options(position: MushaPosition) -> list[Move]:
    player = position.players[position.to_move]
    if position.phase == REFILLING:
        return moves.DRAW_MOVES[: _most_draws(position) + 1]
    legal: list[Move] = []
    if position.phase == DEPLOYING:
        if _deploy_fault(player) == LEGAL:
            for card in player.hand:
                offer(legal, card.deploy)
        legal.append(moves.DONE_MOVE)
        return legal
    for card in player.sortie:
        offer(legal, card.move)
    if _special_fault(position) == LEGAL:
        for card in player.hand:
            if card.special_effects:
                offer(legal, card.special)
    legal.append(moves.PASS_MOVE)
    return legal


def move_from_hand(position: MushaPosition, card: MushaCard) -> Move:
    return card.special if position.phase == BATTLING else card.deploy


def fault(position: MushaPosition, move: Move) -> i64:
    player = position.players[position.to_move]
    if position.phase != _phase_of(move.code):
        return WRONG_PHASE
    if move.card is None:
        return TOO_MANY if move.number > _most_draws(position) else LEGAL
    if move.code == moves.MOVE:  # M6
        return NOT_IN_SORTIE if place_of(move.card, player.sortie) < 0 else LEGAL
    if place_of(move.card, player.hand) < 0:
        return NOT_IN_HAND
    return hand_fault(position, move.code, cast("MushaCard", move.card))


def _most_draws(position: MushaPosition) -> i64:
    """M14."""
    return max(EFFECTS.can_draw(position, position.to_move, moves.HAND_LIMIT), i64(0))


def _phase_of(verb: i64) -> i64:
    if verb == moves.DRAW:
        return REFILLING
    return DEPLOYING if verb in (moves.DEPLOY, moves.DONE) else BATTLING


def hand_fault(position: MushaPosition, verb: i64, card: MushaCard) -> i64:
    """For a card in the hand of the seat to move, and the verb of this phase."""
    if verb == moves.DEPLOY:
        return _deploy_fault(position.players[position.to_move])
    return _special_fault(position) if card.special_effects else NO_SPECIAL_EFFECT  # M8


def _deploy_fault(player: Player) -> i64:
    if len(player.sortie) == SLOTS:  # M4
        return SLOTS_FULL
    return LAST_CARD if len(player.hand) == 1 else LEGAL  # M5


def _special_fault(position: MushaPosition) -> i64:
    """M8."""
    if position.to_move != position.turn_player:
        return NOT_TURN_PLAYER
    return LEGAL if position.special_area == NO_AREA else SPECIAL_USED
