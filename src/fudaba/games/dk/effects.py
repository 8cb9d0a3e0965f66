"""Drawing, damage, and what the phrases on cards mean."""

from mypy_extensions import i64

from fudaba.core.grammar import Clause
from fudaba.games.dk import phrases
from fudaba.games.dk.options import ALREADY_EMPTY, EMPTIED
from fudaba.games.dk.state import HAND_LIMIT, DkPosition, Player


def can_draw(player: Player, wanted: i64) -> i64:
    """D5, D8: a draw stops at the hand limit and at an empty deck."""
    room: i64 = HAND_LIMIT - len(player.hand)
    left: i64 = len(player.deck)
    return min(wanted, room if room < left else left)


def draw(position: DkPosition, seat: i64, wanted: i64) -> None:
    player = position.players[seat]
    count = can_draw(player, wanted)
    for _ in range(count):
        player.draw_one()
        position.stirred = True
    position.tell_draw(seat, player.hand, count)


def defeats(position: DkPosition, seat: i64, amount: i64) -> bool:
    """D18: whether this much damage would end the game."""
    left: i64 = len(position.players[seat].deck)
    if amount == 0:
        return False
    if position.agreed.defeat == ALREADY_EMPTY:
        return left == 0
    if position.agreed.defeat == EMPTIED:
        return amount >= left
    return amount > left


def damage(position: DkPosition, seat: i64, amount: i64) -> None:
    """D16: cards go from the top of the deck to the trash, face up."""
    player = position.players[seat]
    defeated = defeats(position, seat, amount)
    before: i64 = len(player.trash)
    for _ in range(min(amount, i64(len(player.deck)))):
        player.lose_one()
        position.stirred = True
    if position.events is not None:
        position.tell_cards("damage", seat, player.trash[before:], amount)
    if defeated:
        position.end(1 - seat, "deck-exhausted")


def unmet(position: DkPosition, seat: i64, conditions: list[Clause]) -> Clause | None:
    """D15: the first condition that does not hold."""
    for condition in conditions:
        if not _holds(position, position.players[seat], condition):
            return condition
    return None


def _holds(position: DkPosition, player: Player, condition: Clause) -> bool:
    kind, amount = condition.kind, condition.amount
    if kind == phrases.POWER_AT_LEAST:
        return power_of(player) >= amount
    if kind == phrases.POWER_AT_MOST:
        return power_of(player) <= amount
    if kind == phrases.SPEED_AT_LEAST:
        return speed_of(player) >= amount
    if kind == phrases.SPEED_AT_MOST:
        return speed_of(player) <= amount
    if kind == phrases.DECK_AT_MOST:
        return len(player.deck) <= amount
    if kind == phrases.INCOMING_AT_MOST:
        return position.chain > 0 and position.incoming <= amount
    for card in player.trash:
        for item in card.items:
            if item == condition.key:
                return True
    return False


def power_of(player: Player) -> i64:
    return max(player.power, i64(0))


def speed_of(player: Player) -> i64:
    return max(player.speed, i64(0))


def resolve(position: DkPosition, seat: i64, effects: list[Clause]) -> None:
    for effect in effects:
        # D18: a defeat stops the rest of an effect.
        if position.result is None and unmet(position, seat, effect.conditions) is None:
            _happen(position, seat, effect.kind, effect.amount)


def _happen(position: DkPosition, seat: i64, kind: i64, amount: i64) -> None:
    if kind == phrases.DRAW:
        draw(position, seat, amount)
    elif kind == phrases.DAMAGE:
        damage(position, 1 - seat, amount)
    elif kind == phrases.TAKE_DAMAGE:
        damage(position, seat, amount)
    elif kind == phrases.RECOVER:
        _recover(position, seat, amount)
    elif kind == phrases.OPPONENT_DISCARDS:
        _discard(position, 1 - seat, amount)
    elif kind == phrases.NEXT_TECHNIQUE:
        position.players[seat].boost += amount
        position.tell("boost", seat, amount)
    elif kind in (phrases.POWER, phrases.OPPONENT_POWER):
        target = seat if kind == phrases.POWER else 1 - seat
        position.players[target].power += amount
        position.tell("power", target, amount)
    else:
        target = seat if kind == phrases.SPEED else 1 - seat
        position.players[target].speed += amount
        position.tell("speed", target, amount)


def _recover(position: DkPosition, seat: i64, wanted: i64) -> None:
    player = position.players[seat]
    count = min(wanted, i64(len(player.trash)))
    for _ in range(count):
        player.put_under_deck(position.chance.take(player.trash))
    if position.events is not None and count > 0:
        position.tell_cards("recover", seat, player.deck[:count][::-1], count)


def _discard(position: DkPosition, seat: i64, wanted: i64) -> None:
    player = position.players[seat]
    count = min(wanted, i64(len(player.hand)))
    for _ in range(count):
        card = player.hand[position.chance.below(len(player.hand))]
        player.take_from_hand(card)
        player.trash.append(card)
    if position.events is not None and count > 0:
        position.tell_cards("discard", seat, player.trash[-count:], count)
