"""How `hard` imagines both players playing: as a searching bot does, and not always alike.

The weights are hundredths of the log of a move's odds. They were fitted to such a bot's moves, with
the stand-ins and with sets redrawn from them.
"""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.cards.card import first_place, place_of
from fudaba.core.contract.moves import Move
from fudaba.games.dk.ai.greedy import LOW_DECK
from fudaba.games.dk.ai.playout_policy import (
    DECISIVE,
    STRONG,
    DkPolicy,
    beaten_by,
    count_of,
    marks_at,
    tally,
    techniques_in,
)
from fudaba.games.dk.cards.card import GUARD, NO_MARK, PAPER, SUPPORT, TECHNIQUE, DkCard
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.legal_moves import playable
from fudaba.games.dk.rules.play import LONGEST_CHAIN, defeats, is_strong_enough
from fudaba.games.dk.rules.position import DkPosition, Player

WHIM: Final = 300  # up to so much is added to each move at random
FEW: Final = 2  # cards in the opponent's hand, which seldom hold a counter
CLEAR: Final = 12  # a lead in deck cards, beyond which more changes nothing

# Attacking. "Facing" counts the opponent's hand, and "held" the player's own.
ATTACK: Final = 38
ATTACK_FACING: Final = -38
ATTACK_DAMAGE: Final = -10
ATTACK_DAMAGE_FEW: Final = 14
ATTACK_THREAT: Final = 71  # it would defeat the opponent
UNOPPOSED: Final = 108  # the opponent's hand is empty
BACKED: Final = 177  # by a technique that would beat the counter
BOOSTED: Final = 33  # for each damage that effects have added
BETTER_AS_COUNTER: Final = -30  # for each damage that it would gain as one
THIRD_OF_MARK: Final = 30
LAST_OF_MARK: Final = -55  # while the opponent can still attack
LAST_CHANCE: Final = 41

# Supporting. "Low" is with a low deck.
SUPPORTING: Final = 53
SUPPORT_EFFECT: Final = 3  # times its usual value
SUPPORT_FACING: Final = -29
SUPPORT_UPSIDE_DOWN: Final = -143
RECOVERED: Final = -8
RECOVERED_LOW: Final = 15
NOTHING_TO_RECOVER: Final = -96  # for each card that the trash lacks
GAINED: Final = 53
GAINED_LOW: Final = -57
BOOST: Final = -38
DISCARDED: Final = 55

# Passing. The second pass usually ends the round.
PASS_LEAD: Final = 4
FIRST_PASS_HELD: Final = -40
FIRST_PASS_FACING: Final = 23
FIRST_PASS_TECHNIQUE: Final = -15  # for each that could attack
FIRST_PASS_OTHER_LOW: Final = -33
SECOND_PASS: Final = -41
SECOND_PASS_HELD: Final = -24
SECOND_PASS_LOW: Final = 91

# Countering, rather than taking the damage.
COUNTER: Final = 140
COUNTER_INCOMING: Final = 67
COUNTER_DAMAGE: Final = -24
COUNTER_HELD: Final = -14
COUNTER_FACING: Final = -13
COUNTER_MARKS: Final = -51  # for each mark held, since a full range is worth keeping
SPARE_COUNTER: Final = 82
GUARDED: Final = 83  # against the third technique
LAST_WORD: Final = 151  # nothing can counter a third technique
LAST_WORD_DAMAGE: Final = 51

# Guarding.
GUARDING: Final = -55
GUARD_EFFECT: Final = 2
GUARD_INCOMING: Final = 67
GUARD_HELD: Final = -8
GUARD_MARKS: Final = -60  # for each that it blocks
GUARD_CONDITIONAL: Final = 49
GUARD_THIRD: Final = 44
GUARD_OTHER_LOW: Final = 70


@final
class CarefulPolicy(DkPolicy):
    def __init__(self, opponent: i64) -> None:
        self._opponent = opponent

    def likeness(self, position: DkPosition, move: Move) -> i64:
        """The opponent's cards of one type and mark are met in much the same way."""
        card = move.card
        if not isinstance(card, DkCard) or position.todo or position.to_move != self._opponent:
            return 0
        return 1 + 4 * card.type + card.mark - NO_MARK

    def caution(self) -> float:
        """An option can gain much as the shared tree learns."""
        return 2.0

    def opening(self, position: DkPosition) -> Move:
        player, other = position.players[position.to_move], position.players[1 - position.to_move]
        ready = playable(position, player)
        if not ready:
            return moves.PASS_MOVE
        marks = marks_at(player.hand, ready)
        passing = _passing(player, other, marks) + position.chance.below(WHIM)
        card = _best_card(position, ready, marks, passing)
        return moves.PASS_MOVE if card is None else card.opening

    def answering(self, position: DkPosition) -> Move:
        ready = playable(position, position.players[position.to_move])
        if not ready:
            return moves.TAKE_MOVE
        taking = position.chance.below(WHIM)
        if defeats(position, position.to_move, position.incoming):
            taking = -DECISIVE // 2
        card = _best_card(position, ready, 0, taking)
        return moves.TAKE_MOVE if card is None else card.answering


def _best_card(position: DkPosition, ready: i64, marks: i64, most: i64) -> DkCard | None:
    """None if no ready card is worth more than `most`. Only an attack needs `marks`."""
    player, other = position.players[position.to_move], position.players[1 - position.to_move]
    hand, chance = player.hand, position.chance
    best: DkCard | None = None
    while ready:
        place = first_place(ready)
        ready &= ready - 1
        card = hand[place]
        if _is_repeated(hand, place):
            continue
        value = _ending(position, card) + chance.below(WHIM)
        if position.chain and card.type == TECHNIQUE:
            value += _countering(position, player, other, card)
        elif position.chain:
            value += _guarding(position, player, other, card)
        elif card.type == SUPPORT:
            value += _supporting(player, other, card)
        else:
            value += _attacking(position, player, other, card, marks)
        if value > most:
            best, most = card, value
    return best


def _attacking(
    position: DkPosition, player: Player, other: Player, card: DkCard, marks: i64
) -> i64:
    usual, facing, alike = card.usual, i64(len(other.hand)), count_of(marks, card.mark)
    damage = player.damage_with(card)
    value = ATTACK + ATTACK_FACING * facing + usual.opening + BOOSTED * (damage - card.damage)
    damage += usual.extra_opening
    value += (ATTACK_DAMAGE + ATTACK_DAMAGE_FEW * i64(facing <= FEW)) * min(damage, i64(STRONG))
    value += ATTACK_THREAT * i64(defeats(position, 1 - position.to_move, damage))
    value += BACKED * i64(count_of(marks, beaten_by(card.mark)) > 0)
    value += THIRD_OF_MARK * i64(alike > 2)
    value += BETTER_AS_COUNTER * (usual.extra_answering - usual.extra_opening)
    if facing == 0:
        value += UNOPPOSED
    elif alike == 1 and not other.is_upside_down():
        value += LAST_OF_MARK
    return value + LAST_CHANCE * i64(_is_last_chance(player, card))


def _supporting(player: Player, other: Player, card: DkCard) -> i64:
    usual, facing, low = card.usual, i64(len(other.hand)), i64(len(player.deck) <= LOW_DECK)
    value = SUPPORTING + SUPPORT_EFFECT * usual.opening + SUPPORT_FACING * facing
    value += SUPPORT_UPSIDE_DOWN * i64(player.is_upside_down())
    value += (RECOVERED + RECOVERED_LOW * low) * usual.recovered
    value += NOTHING_TO_RECOVER * max(usual.recovered - i64(len(player.trash)), i64(0))
    value += (GAINED + GAINED_LOW * low) * usual.gained
    return value + BOOST * usual.boost + DISCARDED * min(usual.discarded, facing)


def _passing(player: Player, other: Player, marks: i64) -> i64:
    held, life, other_life = i64(len(player.hand)), i64(len(player.deck)), i64(len(other.deck))
    value = PASS_LEAD * min(max(life - other_life, i64(-CLEAR)), i64(CLEAR))
    if player.passes + other.passes > 0:
        return (
            value + SECOND_PASS + SECOND_PASS_HELD * held + SECOND_PASS_LOW * i64(life <= LOW_DECK)
        )
    value += FIRST_PASS_HELD * held
    value += FIRST_PASS_TECHNIQUE * techniques_in(marks) + FIRST_PASS_FACING * i64(len(other.hand))
    return value + FIRST_PASS_OTHER_LOW * i64(other_life <= LOW_DECK)


def _countering(position: DkPosition, player: Player, other: Player, card: DkCard) -> i64:
    power, speed, reply = player.power(), player.speed(), beaten_by(beaten_by(card.mark))
    marks, guarded = i64(0), False
    for held in player.hand:
        if is_strong_enough(held, power, speed):
            marks += tally(held.mark)
            guarded = guarded or (held.type == GUARD and held.blocks[reply])
    damage = min(player.damage_with(card) + card.usual.extra_answering, i64(STRONG))
    value = COUNTER + COUNTER_INCOMING * min(position.incoming, i64(STRONG)) + card.usual.opening
    value += COUNTER_DAMAGE * damage + COUNTER_HELD * i64(len(player.hand))
    value += SPARE_COUNTER * i64(count_of(marks, card.mark) > 1)
    for mark in range(i64(PAPER + 1)):
        value += COUNTER_MARKS * i64(count_of(marks, mark) > 0)
    if position.chain == LONGEST_CHAIN - 1:
        return value + LAST_WORD + LAST_WORD_DAMAGE * damage
    return value + COUNTER_FACING * i64(len(other.hand)) + GUARDED * i64(guarded)


def _guarding(position: DkPosition, player: Player, other: Player, card: DkCard) -> i64:
    value = GUARDING + GUARD_EFFECT * card.usual.answering + GUARD_HELD * i64(len(player.hand))
    value += GUARD_INCOMING * min(position.incoming, i64(STRONG))
    for blocked in card.blocks:
        value += GUARD_MARKS * i64(blocked)
    value += GUARD_CONDITIONAL * i64(len(card.needs) > 0)
    value += GUARD_THIRD * i64(position.chain == LONGEST_CHAIN)
    return value + GUARD_OTHER_LOW * i64(len(other.deck) <= LOW_DECK)


def _ending(position: DkPosition, card: DkCard) -> i64:
    """Of a card whose effect ends the game."""
    seat, usual = position.to_move, card.usual
    if usual.burn and defeats(position, 1 - seat, usual.burn):
        return DECISIVE
    return i64(-DECISIVE) if usual.recoil and defeats(position, seat, usual.recoil) else i64(0)


def _is_last_chance(player: Player, card: DkCard) -> bool:
    """Whether the next character is too weak or too slow for the card."""
    place = player.retired + 1
    following = player.team[place if place < len(player.team) else i64(0)]
    return not is_strong_enough(card, following.power, following.speed)


def _is_repeated(hand: list[DkCard], place: i64) -> bool:
    """Copies of a card get one whim between them."""
    return place_of(hand[place], hand) < place
