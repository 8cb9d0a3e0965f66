"""What this game's own quick clauses mean, for the card that is entering the current area."""

from mypy_extensions import i64

from fudaba.core.effects.changes import maker_code
from fudaba.core.effects.clauses import DURATIONS, Clause, key_of
from fudaba.core.effects.general.in_force import is_shielded
from fudaba.core.effects.general.ongoing import Spot
from fudaba.core.effects.interpreter import Interpreter
from fudaba.games.musha.cards import quick
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.quick import is_attribute
from fudaba.games.musha.rules.position import AREA_COUNT, AREA_KEYS, NO_AREA, MushaPosition, Player


class MushaEffects(Interpreter[MushaPosition]):
    def own_holds(self, position: MushaPosition, seat: i64, condition: Clause) -> bool:
        player, opponent = position.players[seat], position.players[1 - seat]
        kind, area = condition.kind, position.area
        if kind == quick.IN_AREA:
            return AREA_KEYS[area] == condition.word
        if kind == quick.BEHIND:
            return player.wins < opponent.wins
        if kind == quick.TURN_PLAYER:
            return seat == position.turn_player
        if kind == quick.BESIDE:
            return _fielded_with(player, condition) > i64(_has(player, area, condition))
        if kind == quick.FACING_SOUL:
            facing = opponent.battle[area]
            return facing is not None and facing.soul >= condition.amount
        return _has(opponent, area, condition)

    def own_count(self, position: MushaPosition, seat: i64, counted: Clause) -> i64:
        if counted.kind == quick.OPPONENT_WINS:
            return position.players[1 - seat].wins
        owner = seat if counted.kind == quick.FIELDED else 1 - seat
        return _fielded_with(position.players[owner], counted)

    def own_happens(self, position: MushaPosition, seat: i64, effect: Clause, amount: i64) -> None:
        kind, area = effect.kind, position.area
        own = kind in (quick.SOUL, quick.THIS_BECOMES, quick.ALL_BECOME)
        target = seat if own else 1 - seat
        player = position.players[target]
        card, maker = player.battle[area], maker_code(position.turn, area, seat)
        if position.restricted and is_shielded(
            self, position, Spot(target, "battle", area, card), seat
        ):
            card = None
        if kind in (quick.SOUL, quick.OPPONENT_SOUL):
            player.add_change("soul", amount, effect.lasts, "", maker)
            position.tell("soul", target, amount, DURATIONS[effect.lasts])
        elif kind == quick.ALL_BECOME:
            player.add_change("attribute", NO_AREA, effect.lasts, effect.word, maker)
            position.tell("all-become", target, 0, effect.word)
            if position.events is not None:
                position.reword("all-become-" + DURATIONS[effect.lasts])
        elif card is not None and kind != quick.RETURN_FACING:
            player.add_change("attribute", area, effect.lasts, effect.word, maker)
            position.tell_card("becomes", target, card, 0, effect.word)
        elif card is not None and self.room(position, target) > 0:
            player.battle[area] = None
            player.put_in_hand(card)
            position.tell_card("sent-back", target, card, 0, AREA_KEYS[area])


def _has(player: Player, area: i64, asking: Clause) -> bool:
    """Whether a card stands in the area with the trait, as effects have left its attribute."""
    card = player.battle[area]
    if card is None:
        return False
    if not asking.key or player.all_as_printed():
        return card.fits(asking)
    return has_trait(player, card, area, asking.key)


def has_trait(player: Player, card: MushaCard, area: i64, trait: str) -> bool:
    for word in player.counts_as(area):
        if trait == key_of(word) or (word == "any" and is_attribute(trait)):
            return True
    if trait == player.attribute_of(card, area):
        return True
    return trait != card.attribute and card.has(trait)


def _fielded_with(player: Player, asking: Clause) -> i64:
    count: i64 = 0
    if player.all_as_printed():
        for card in player.battle:
            if card is not None and card.fits(asking):
                count += 1
        return count
    for area in range(i64(AREA_COUNT)):
        count += i64(_has(player, area, asking))
    return count
