"""What this game's own phrases mean. They are about the card that is entering the current area."""

from mypy_extensions import i64

from fudaba.core.effects.clauses import DURATIONS, Clause
from fudaba.core.effects.interpreter import Interpreter
from fudaba.games.musha.cards import phrases
from fudaba.games.musha.rules.position import AREA_COUNT, AREA_KEYS, NO_AREA, MushaPosition, Player


class MushaEffects(Interpreter[MushaPosition]):
    def own_holds(self, position: MushaPosition, seat: i64, condition: Clause) -> bool:
        player, opponent = position.players[seat], position.players[1 - seat]
        kind, area = condition.kind, position.area
        if kind == phrases.IN_AREA:
            return AREA_KEYS[area] == condition.word
        if kind == phrases.BEHIND:
            return player.wins < opponent.wins
        if kind == phrases.TURN_PLAYER:
            return seat == position.turn_player
        if kind == phrases.BESIDE:
            return _fielded_with(player, condition) > i64(_has(player, area, condition))
        if kind == phrases.FACING_SOUL:
            facing = opponent.battle[area]
            return facing is not None and facing.soul >= condition.amount
        return _has(opponent, area, condition)

    def own_count(self, position: MushaPosition, seat: i64, counted: Clause) -> i64:
        if counted.kind == phrases.OPPONENT_WINS:
            return position.players[1 - seat].wins
        owner = seat if counted.kind == phrases.FIELDED else 1 - seat
        return _fielded_with(position.players[owner], counted)

    def own_happens(self, position: MushaPosition, seat: i64, effect: Clause, amount: i64) -> None:
        kind, area = effect.kind, position.area
        own = kind in (phrases.SOUL, phrases.THIS_BECOMES, phrases.ALL_BECOME)
        target = seat if own else 1 - seat
        player = position.players[target]
        card = player.battle[area]
        if kind in (phrases.SOUL, phrases.OPPONENT_SOUL):
            player.add_change("soul", amount, effect.lasts)
            position.tell("soul", target, amount, DURATIONS[effect.lasts])
        elif kind == phrases.ALL_BECOME:
            player.add_change("attribute", NO_AREA, effect.lasts, effect.word)
            position.tell("all-become", target, 0, effect.word)
            if position.events is not None:
                position.reword("all-become-" + DURATIONS[effect.lasts])
        elif card is not None and kind != phrases.RETURN_FACING:
            player.add_change("attribute", area, effect.lasts, effect.word)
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
    if asking.key == player.attribute_of(card, area):
        return True
    return asking.key != card.attribute and card.fits(asking)


def _fielded_with(player: Player, asking: Clause) -> i64:
    count: i64 = 0
    for area in range(i64(AREA_COUNT)):
        if player.battle[area] is not None and _has(player, area, asking):
            count += 1
    return count
