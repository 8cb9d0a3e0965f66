"""Drawing, and what the phrases on cards mean."""

from mypy_extensions import i64

from fudaba.core.grammar import Clause
from fudaba.games.musha import phrases
from fudaba.games.musha.state import MushaPosition


def draw(position: MushaPosition, seat: i64, wanted: i64) -> None:
    player = position.players[seat]
    count = min(wanted, player.can_draw())
    for _ in range(count):
        player.hand.append(player.deck.pop())
    position.tell_draw(seat, player.hand, count)


def all_hold(position: MushaPosition, seat: i64, conditions: list[Clause]) -> bool:
    """Whether they hold for a card that enters the current area."""
    for condition in conditions:
        if not _holds(position, seat, condition):
            return False
    return True


def _holds(position: MushaPosition, seat: i64, condition: Clause) -> bool:
    opponent = position.players[1 - seat]
    if condition.kind == phrases.IN_AREA:
        return phrases.AREAS[position.area].key == condition.word
    if condition.kind == phrases.BEHIND:
        return position.players[seat].wins < opponent.wins
    facing = opponent.battle[position.area]
    if facing is None:
        return False
    return condition.kind == phrases.FACING_A_CARD or facing.attribute == condition.key


def resolve(position: MushaPosition, seat: i64, effects: list[Clause]) -> None:
    for effect in effects:
        if not all_hold(position, seat, effect.conditions):
            continue
        if effect.kind == phrases.DRAW:
            draw(position, seat, effect.amount)
            continue
        amount = effect.amount
        if effect.kind == phrases.SOUL_FOR_EACH:
            amount *= fielded_with(position, seat, effect.key)
        target = 1 - seat if effect.kind == phrases.OPPONENT_SOUL else seat
        position.players[target].effects += amount
        position.tell("soul", target, amount)


def fielded_with(position: MushaPosition, seat: i64, attribute: str) -> i64:
    count: i64 = 0
    for card in position.players[seat].battle:
        if card is not None and card.attribute == attribute:
            count += 1
    return count
