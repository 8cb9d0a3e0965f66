"""A sensible player who looks no further than this turn: it fields the highest total it can."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards import without
from fudaba.core.effects import clauses
from fudaba.core.effects.appraiser import Appraiser
from fudaba.core.effects.clauses import Clause, EffectCard
from fudaba.core.moves import Move
from fudaba.games.musha import combos, moves, phrases
from fudaba.games.musha.cards import MushaCard
from fudaba.games.musha.effects import EFFECTS
from fudaba.games.musha.options import LOSE, Agreed
from fudaba.games.musha.state import (
    AREA_COUNT,
    DEPLOYING,
    NO_AREA,
    REFILLING,
    SLOTS,
    MushaPosition,
)

USUAL_KIN: Final = 2  # cards that a "for each" is expected to find
CARD_IN_HAND: Final = 60
KINSHIP: Final = 150  # of each other card that shares an attribute, with a combo in mind
SPOILING: Final = 100  # of changing the attribute of one of the opponent's cards


class MushaAppraiser(Appraiser[MushaPosition]):
    def in_deck(self, position: MushaPosition, seat: i64) -> i64:
        return 0

    def card_worth(self, position: MushaPosition, seat: i64, card: EffectCard) -> i64:
        held = cast("MushaCard", card)
        effects = max(_usual_worth(held.battle_effects), _usual_worth(held.special_effects) // 2)
        return held.soul + effects + _kinship(position, seat, held.attribute)

    def own_worth(self, position: MushaPosition, seat: i64, effect: Clause, amount: i64) -> i64:
        kind, facing = effect.kind, position.players[1 - seat].battle[position.area]
        if kind in (phrases.SOUL, phrases.OPPONENT_SOUL):
            return _swing(effect, amount)
        if kind in (phrases.THIS_BECOMES, phrases.ALL_BECOME):
            return _kinship(position, seat, effect.key)
        if facing is None:
            return 0
        return facing.soul if kind == phrases.RETURN_FACING else SPOILING


APPRAISER: Final = MushaAppraiser(EFFECTS, CARD_IN_HAND)


class Lineup:
    """The best cards found so far to add to the battle."""

    def __init__(self, agreed: Agreed) -> None:
        self.agreed = agreed
        self.worth: i64 = -1
        self.cards: list[MushaCard] = []
        self.special: MushaCard | None = None

    def consider(
        self, fixed: list[MushaCard], special: MushaCard | None, pool: list[MushaCard], room: i64
    ) -> None:
        """Try each way to add `room` cards of the pool, or all of it, to `fixed` and `special`."""
        cards, worth = fixed.copy(), i64(0)
        if special is not None:
            cards.append(special)
            worth = special.soul + _usual_worth(special.special_effects)
        self._extend(cards, len(cards), worth, special, pool, min(room, i64(len(pool))))

    def _extend(
        self,
        cards: list[MushaCard],
        fixed: i64,
        worth: i64,
        special: MushaCard | None,
        pool: list[MushaCard],
        room: i64,
        start: i64 = 0,
    ) -> None:
        if room <= 0:
            worth += combos.bonus(
                combos.counted(cards, [it.attribute for it in cards], self.agreed)
            )
            if worth > self.worth:
                self.worth, self.cards, self.special = worth, cards[fixed:], special
            return
        for place in range(start, len(pool) - room + 1):
            card = pool[place]
            cards.append(card)
            more = worth + card.soul + _usual_worth(card.battle_effects)
            self._extend(cards, fixed, more, special, pool, room - 1, place + 1)
            cards.pop()


def greedy(position: MushaPosition, options: list[Move]) -> Move:
    seat = position.to_move
    if position.todo:
        return APPRAISER.answer(position, options)
    if position.phase == REFILLING:
        most: i64 = len(options) - 1
        fatal = position.agreed.deck_out == LOSE and most == len(position.players[seat].deck)
        return options[most - 1 if fatal else most]
    if len(options) == 1:
        return options[0]
    return _deploy(position, seat) if position.phase == DEPLOYING else _battle(position, seat)


def _specials(position: MushaPosition, seat: i64) -> list[MushaCard]:
    if seat != position.turn_player or position.special_area != NO_AREA:
        return []
    return [card for card in position.players[seat].hand if card.special_effects]


def _deploy(position: MushaPosition, seat: i64) -> Move:
    player, best = position.players[seat], Lineup(position.agreed)
    free: i64 = SLOTS - len(player.sortie)
    best.consider(player.sortie, None, player.hand, min(free, i64(len(player.hand) - 1)))
    for special in _specials(position, seat):
        best.consider(player.sortie, special, without(player.hand, [special]), free - 1)
    return best.cards[0].deploy if best.cards else moves.DONE_MOVE


def _battle(position: MushaPosition, seat: i64) -> Move:
    player, best = position.players[seat], Lineup(position.agreed)
    fielded, areas_left = player.fielded(), AREA_COUNT - position.area
    best.consider(fielded, None, player.sortie, areas_left)
    for special in _specials(position, seat):
        best.consider(fielded, special, player.sortie, areas_left - 1)

    # Of the cards that will fight, send the one that gains most from being here and now.
    choice, most = moves.PASS_MOVE, i64(0)
    for card in best.cards:
        gain = _gain_now(position, seat, card, card.battle_effects)
        if choice is moves.PASS_MOVE or gain > most:
            choice, most = card.move, gain
    last = best.special
    if last is not None and (
        choice is moves.PASS_MOVE or _gain_now(position, seat, last, last.special_effects) > most
    ):
        return last.special
    return choice


def _usual_worth(effects: list[Clause]) -> i64:
    """What the effects add to the total in a typical battle, without looking at this one."""
    worth: i64 = 0
    for effect in effects:
        if effect.kind in (phrases.SOUL, phrases.OPPONENT_SOUL):
            worth += _swing(effect, effect.amount * (1 if effect.per is None else USUAL_KIN))
        elif effect.branches:
            best = max([_usual_worth(branch) for branch in effect.branches])
            worth += best // 2 if effect.conditions else best
    return worth


def _gain_now(position: MushaPosition, seat: i64, card: MushaCard, effects: list[Clause]) -> i64:
    if not effects:
        return 0
    battle = position.players[seat].battle
    battle[position.area] = card  # so that it counts itself
    worth = APPRAISER.worth(position, seat, effects)
    battle[position.area] = None
    return worth - _usual_worth(effects)


def _swing(effect: Clause, amount: i64) -> i64:
    swing = -amount if effect.kind == phrases.OPPONENT_SOUL else amount
    return swing // 2 if effect.lasts == clauses.NEXT_ROUND else swing


def _kinship(position: MushaPosition, seat: i64, attribute: str) -> i64:
    player = position.players[seat]
    kin = [card for card in player.fielded() + player.sortie if card.attribute == attribute]
    return KINSHIP * len(kin) * (3 if attribute == phrases.DARK else 1)
