"""A sensible player who looks no further than this turn: it fields the highest total it can."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import first_place
from fudaba.core.contract.moves import Move
from fudaba.core.effects.clauses import Clause, EffectCard
from fudaba.core.effects.evaluation import Evaluator
from fudaba.games.musha.ai.card_values import CARD_IN_HAND, PRICES, swing
from fudaba.games.musha.ai.lineup import Lineup
from fudaba.games.musha.cards import quick
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import DARK
from fudaba.games.musha.rules import faults, general_play, moves, play
from fudaba.games.musha.rules.options import LOSE
from fudaba.games.musha.rules.play import EFFECTS
from fudaba.games.musha.rules.position import DEPLOYING, REFILLING, MushaPosition

KINSHIP: Final = 150  # of each other card that shares an attribute, with a combo in mind
SPOILING: Final = 100  # of changing the attribute of one of the opponent's cards


class MushaEvaluator(Evaluator[MushaPosition]):
    def in_deck(self, position: MushaPosition, seat: i64) -> i64:
        return 0

    def card_value(self, position: MushaPosition, seat: i64, card: EffectCard) -> i64:
        held = cast("MushaCard", card)
        effects = max(held.battle_value, held.special_value // 2)
        return held.soul + effects + _kinship(position, seat, held.attribute)

    def own_value(self, position: MushaPosition, seat: i64, effect: Clause, amount: i64) -> i64:
        kind = effect.kind
        if kind in (quick.SOUL, quick.OPPONENT_SOUL):
            return swing(effect, amount)
        if kind in (quick.THIS_BECOMES, quick.ALL_BECOME):
            return _kinship(position, seat, effect.key)
        facing = position.players[1 - seat].battle[position.area]
        if facing is None:
            return 0
        return facing.soul if kind == quick.RETURN_FACING else i64(SPOILING)


EVALUATOR: Final = MushaEvaluator(EFFECTS, CARD_IN_HAND, PRICES)


def choose(position: MushaPosition, options: list[Move]) -> Move:
    seat = position.to_move
    if position.todo:
        return EVALUATOR.answer(position, options)
    if position.phase == REFILLING:
        return refill(position, seat, len(options) - 1)
    if len(options) == 1:
        return options[0]
    best = Lineup(position.agreed)
    if position.phase == DEPLOYING:
        best.plan_sortie(position, seat)
        move = next_to_deploy(position, seat, best)
    else:
        best.plan_battle(position, seat)
        move = next_to_fight(position, seat, best)
    return or_the_strongest(position, move) if position.general else move


def or_the_strongest(position: MushaPosition, planned: Move) -> Move:
    """A plan knows nothing of bans and conditions, so its move may have to give way."""
    if general_play.effect_fault(position, planned) == faults.NONE:
        return planned
    options = general_play.options(position)
    best, most = options[-1], i64(0)
    for move in options[:-1]:
        card = cast("MushaCard", move.card)
        value = card.soul + (
            card.special_value if move.code == moves.SPECIAL else card.battle_value
        )
        if value > most:
            best, most = move, value
    return best


def refill(position: MushaPosition, seat: i64, most: i64) -> Move:
    fatal = position.agreed.deck_out == LOSE and most == len(position.players[seat].deck)
    return play.DRAW_MOVES[most - 1 if fatal and most > 0 else most]


def next_to_deploy(position: MushaPosition, seat: i64, plan: Lineup) -> Move:
    """The first card of the plan, which is left with the rest."""
    if plan.chosen == 0:
        return moves.DONE_MOVE
    return take_planned(plan, position.players[seat].hand, first_place(plan.chosen)).deploy


def next_to_fight(position: MushaPosition, seat: i64, plan: Lineup) -> Move:
    """Of the cards that will fight, the one that gains most from being here and now."""
    player, places, last = position.players[seat], plan.chosen, plan.special
    places &= (1 << i64(len(player.sortie))) - 1  # an effect may have taken some away
    best, most = i64(-1), i64(0)
    if last is None and places and plan.chosen & (plan.chosen - 1) == 0:  # nothing to compare
        return take_planned(plan, player.sortie, first_place(places)).move
    while places:
        place = first_place(places)
        places &= places - 1
        gain = battle_gain(position, seat, player.sortie[place])
        if best < 0 or gain > most:
            best, most = place, gain
    if last is not None and (best < 0 or special_gain(position, seat, last) > most):
        plan.special = None
        return last.special
    return moves.PASS_MOVE if best < 0 else take_planned(plan, player.sortie, best).move


def battle_gain(position: MushaPosition, seat: i64, card: MushaCard) -> i64:
    """How much more than usual its effects add here and now."""
    if not card.battle_value_varies:
        return 0
    return _value_now(position, seat, card, card.battle_effects) - card.battle_value


def special_gain(position: MushaPosition, seat: i64, card: MushaCard) -> i64:
    if not card.special_value_varies:
        return 0
    return _value_now(position, seat, card, card.special_effects) - card.special_value


def take_planned(plan: Lineup, pool: list[MushaCard], place: i64) -> MushaCard:
    """The cards after it move down a place once it is played."""
    plan.chosen = plan.chosen >> (place + 1) << place | plan.chosen & ((1 << place) - 1)
    return pool[place]


def _value_now(position: MushaPosition, seat: i64, card: MushaCard, effects: list[Clause]) -> i64:
    battle = position.players[seat].battle
    battle[position.area] = card  # so that it counts itself
    value = EVALUATOR.value(position, seat, effects)
    battle[position.area] = None
    return value


def _kinship(position: MushaPosition, seat: i64, attribute: str) -> i64:
    player, kin = position.players[seat], i64(0)
    for fielded in player.battle:
        if fielded is not None and fielded.attribute == attribute:
            kin += 1
    for card in player.sortie:
        if card.attribute == attribute:
            kin += 1
    return KINSHIP * kin * (3 if attribute == DARK else 1)
