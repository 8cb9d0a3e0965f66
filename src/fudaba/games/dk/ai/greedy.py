"""A sensible player who looks no further than this turn. Values are in tenths of a damage."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.contract.moves import Move
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause, EffectCard
from fudaba.core.effects.evaluation import Evaluator
from fudaba.games.dk.ai.card_values import CARD_IN_HAND, DAMAGE, POINT, PRICES
from fudaba.games.dk.cards import quick
from fudaba.games.dk.cards.card import GUARD, TECHNIQUE, DkCard
from fudaba.games.dk.cards.effects import stat_changed_by
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.general_play import damage_if_taken
from fudaba.games.dk.rules.play import EFFECTS, HAND_LIMIT, defeats, is_strong_enough
from fudaba.games.dk.rules.position import DkPosition

DECISIVE: Final = 1_000_000_000
LOW_DECK: Final = 10  # from here on, life is worth more than cards
ITEM: Final = 15  # of getting an item into the trash for a card that waits on it
FULL_HAND: Final = 5  # of making room for the next round's draw


class DkEvaluator(Evaluator[DkPosition]):
    def in_deck(self, position: DkPosition, seat: i64) -> i64:
        return DAMAGE if len(position.players[seat].deck) > LOW_DECK else CARD_IN_HAND + DAMAGE

    def card_value(self, position: DkPosition, seat: i64, card: EffectCard) -> i64:
        held = cast("DkCard", card)
        if held.type == GUARD:
            return 2 * DAMAGE
        value = DAMAGE * held.damage if held.type == TECHNIQUE else i64(CARD_IN_HAND)
        player = position.players[seat]
        ready = is_strong_enough(held, player.power(), player.speed())
        if ready and EFFECTS.unmet(position, seat, held.other_needs) is None:
            return value
        return value // 4

    def own_value(self, position: DkPosition, seat: i64, effect: Clause, amount: i64) -> i64:
        player, kind = position.players[seat], effect.kind
        if kind == quick.DAMAGE:
            return DECISIVE if defeats(position, 1 - seat, amount) else DAMAGE * amount
        if kind == quick.TAKE_DAMAGE:
            return -DECISIVE if defeats(position, seat, amount) else -DAMAGE * amount
        if kind == quick.THIS_TECHNIQUE:
            return DAMAGE * amount
        if kind == quick.RETURN_THIS:
            return CARD_IN_HAND
        if kind == quick.OPPONENT_TECHNIQUES:
            return -DAMAGE * amount
        if kind >= quick.OPPONENT_POWER:
            return -POINT * amount
        if effect.lasts in (clauses.NEXT_ROUND, clauses.WHOLE_GAME):
            return amount * (DAMAGE if kind == quick.TECHNIQUES else POINT)
        before = _best_attack(position, seat)
        if kind in (quick.NEXT_TECHNIQUE, quick.TECHNIQUES):
            return DAMAGE * amount if before > 0 else i64(0)
        last_change = player.last_change
        player.add_change(stat_changed_by(effect), amount, effect.lasts)
        after = _best_attack(position, seat)
        player.last_change = last_change
        return DAMAGE * (after - before)


EVALUATOR: Final = DkEvaluator(EFFECTS, CARD_IN_HAND, PRICES)


def choose(position: DkPosition, options: list[Move]) -> Move:
    if position.todo:
        return EVALUATOR.answer(position, options)
    best = options[-1]  # pass or take, which are worth 0
    best_value: i64 = 0
    for move in options:
        if move.card is not None:
            value = _value(position, position.to_move, move.code, cast("DkCard", move.card))
            if value > best_value:
                best, best_value = move, value
    return best


def _value(position: DkPosition, seat: i64, verb: i64, card: DkCard) -> i64:
    player = position.players[seat]
    effects = card.on_answering if position.chain else card.on_opening
    value = EVALUATOR.value(position, seat, effects, card)
    if len(effects) > 1 and defeats(
        position, 1 - seat, _sure_damage(position, seat, effects, card)
    ):
        value += DECISIVE  # though no one effect would do it alone
    if card.type == TECHNIQUE:
        # Only a threat so far, so a finishing blow counts for less than a certain one.
        strength = max(player.damage_with(card), i64(0))
        value += DECISIVE // 4 if defeats(position, 1 - seat, strength) else DAMAGE * strength
        value += min(EVALUATOR.value(position, seat, card.on_hit, card) // 2, i64(DECISIVE // 4))
    if verb in (moves.COUNTER, moves.GUARD):
        incoming = damage_if_taken(position, seat)
        value += DECISIVE // 2 if defeats(position, seat, incoming) else DAMAGE * incoming
    if verb == moves.GUARD:
        for blocked in card.blocks:  # spend the narrowest guard, and none on a scratch
            value -= 4 if blocked else 0
    if card.is_item and _is_awaited(position, seat, card):
        value += ITEM
    if len(player.hand) >= HAND_LIMIT - 2:
        value += FULL_HAND
    return value


def _sure_damage(position: DkPosition, seat: i64, effects: list[Clause], card: DkCard) -> i64:
    total: i64 = 0
    for effect in effects:
        if effect.kind == quick.TAKE_DAMAGE:
            break  # the player may not live to deal the rest
        if effect.kind == quick.DAMAGE:
            total += EFFECTS.amount(position, seat, effect)
        elif effect.kind == clauses.WHEN and not EFFECTS.unmet(
            position, seat, effect.conditions, card
        ):
            total += _sure_damage(position, seat, effect.branches[0], card)
    return total


def _best_attack(position: DkPosition, seat: i64) -> i64:
    player = position.players[seat]
    best: i64 = 0
    if not player.is_upside_down():
        for card in player.hand:
            if card.type == TECHNIQUE and EFFECTS.unmet(position, seat, card.needs, card) is None:
                best = max(best, card.damage)
    return best


def _is_awaited(position: DkPosition, seat: i64, item: DkCard) -> bool:
    for card in position.players[seat].hand:
        lacking = EFFECTS.unmet(position, seat, card.needs, card)
        if lacking is not None and lacking.kind == clauses.IN_TRASH and item.has(lacking.key):
            return True
    return False
