"""A sensible player who looks no further than this turn. Worth is in tenths of a damage."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.grammar import Clause
from fudaba.core.moves import Move
from fudaba.games.dk import moves, phrases
from fudaba.games.dk.cards import TECHNIQUE, DkCard
from fudaba.games.dk.effects import can_draw, defeats, unmet
from fudaba.games.dk.state import HAND_LIMIT, DkPosition

DAMAGE: Final = 10
DECISIVE: Final = 1_000_000
CARD_IN_HAND: Final = 14  # a little more than the card of life that drawing it costs
LOW_DECK: Final = 10  # from here on, life is worth more than cards
HINDRANCE: Final = 2  # of a point of the opponent's power or speed
ITEM: Final = 15  # of getting an item into the trash for a card that waits on it
FULL_HAND: Final = 5  # of making room for the next round's draw


def greedy(position: DkPosition, options: list[Move]) -> Move:
    best = options[-1]  # pass or take, which are worth 0
    best_worth: i64 = 0
    for move in options:
        if move.card is not None:
            worth = _worth(position, position.to_move, move.code, cast("DkCard", move.card))
            if worth > best_worth:
                best, best_worth = move, worth
    return best


def _worth(position: DkPosition, seat: i64, verb: i64, card: DkCard) -> i64:
    player = position.players[seat]
    worth = _effects_worth(position, seat, card)
    if card.type == TECHNIQUE:
        # Only a threat so far, so a finishing blow counts for less than a certain one.
        strength = max(card.damage + player.boost, i64(0))
        worth += DECISIVE // 4 if defeats(position, 1 - seat, strength) else DAMAGE * strength
    if verb in (moves.COUNTER, moves.GUARD):
        lethal = defeats(position, seat, position.incoming)
        worth += DECISIVE // 2 if lethal else DAMAGE * position.incoming
    if verb == moves.GUARD:
        for blocked in card.blocks:  # spend the narrowest guard, and none on a scratch
            worth -= 4 if blocked else 0
    if verb == moves.SUPPORT and _is_awaited(position, seat, card):
        worth += ITEM
    if len(player.hand) >= HAND_LIMIT - 2:
        worth += FULL_HAND
    return worth


def _effects_worth(position: DkPosition, seat: i64, card: DkCard) -> i64:
    worth: i64 = 0
    dealt: i64 = 0
    taken: i64 = 0
    for effect in card.effects:
        if unmet(position, seat, effect.conditions) is not None:
            continue
        if effect.kind == phrases.DAMAGE:
            dealt += effect.amount
            if defeats(position, 1 - seat, dealt):
                return DECISIVE
        elif effect.kind == phrases.TAKE_DAMAGE:
            taken += effect.amount
            if defeats(position, seat, taken):
                return -DECISIVE
        else:
            worth += _effect_worth(position, seat, effect)
    return worth + DAMAGE * (dealt - taken)


def _effect_worth(position: DkPosition, seat: i64, effect: Clause) -> i64:
    player, kind, amount = position.players[seat], effect.kind, effect.amount
    if kind == phrases.DRAW:
        each = CARD_IN_HAND - DAMAGE if len(player.deck) > LOW_DECK else -DAMAGE
        return each * can_draw(player, amount)
    if kind == phrases.RECOVER:
        return DAMAGE * min(amount, i64(len(player.trash)))
    if kind == phrases.OPPONENT_DISCARDS:
        return CARD_IN_HAND * min(amount, i64(len(position.players[1 - seat].hand)))
    if kind in (phrases.OPPONENT_POWER, phrases.OPPONENT_SPEED):
        return -HINDRANCE * amount
    before = _best_attack(position, seat)
    if kind == phrases.NEXT_TECHNIQUE:
        return DAMAGE * amount if before > 0 else 0
    power: i64 = amount if kind == phrases.POWER else 0
    player.power += power
    player.speed += amount - power
    after = _best_attack(position, seat)
    player.power -= power
    player.speed -= amount - power
    return DAMAGE * (after - before)


def _best_attack(position: DkPosition, seat: i64) -> i64:
    player = position.players[seat]
    best: i64 = 0
    if player.passes == 0:
        for card in player.hand:
            if card.type == TECHNIQUE and unmet(position, seat, card.needs) is None:
                best = max(best, card.damage)
    return best


def _is_awaited(position: DkPosition, seat: i64, support: DkCard) -> bool:
    if support.items:
        for card in position.players[seat].hand:
            lacking = unmet(position, seat, card.needs)
            if lacking is not None and lacking.key in support.items:
                return True
    return False
