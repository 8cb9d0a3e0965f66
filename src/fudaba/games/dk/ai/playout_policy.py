"""How a search plays its games out. A technique is worth as much held, to counter, as played.

The weights were found by self-play, and none is about any one card.
"""

from typing import Final

from mypy_extensions import i64

from fudaba.core.ai.playout_policy import PlayoutPolicy
from fudaba.core.cards.card import first_place
from fudaba.core.contract.moves import Move
from fudaba.games.dk.ai.greedy import EVALUATOR, LOW_DECK, choose
from fudaba.games.dk.cards.card import NO_MARK, PAPER, ROCK, SUPPORT, TECHNIQUE, DkCard
from fudaba.games.dk.rules import general_play, moves, play
from fudaba.games.dk.rules.legal_moves import playable
from fudaba.games.dk.rules.play import defeats
from fudaba.games.dk.rules.position import DkPosition

DECISIVE: Final = 1_000_000_000
DECK_CARD: Final = 10  # of a lead

# Any card.
EFFECT: Final = 2  # times its usual value
EACH_DAMAGE: Final = -16  # the strong techniques are kept for last
STRONG: Final = 8  # more damage than this is no further reason to wait
THREAT: Final = 270  # of a technique that would defeat the opponent

# Opening a turn.
ATTACK: Final = -110
BACKED: Final = 270  # by a technique that would beat the counter
EXPOSED: Final = -44  # if it is not, for each card that the opponent holds
SPARE_ATTACK: Final = 190  # another of its mark stays in hand
STALL: Final = 180  # a support, which leaves the opponent to attack first
STALL_EACH: Final = 43  # card that the opponent holds
ITEM: Final = -165  # which other cards may want in hand
PASS_EACH: Final = -11  # card held
PASS_EACH_TECHNIQUE: Final = -30
PASS_SECOND: Final = -170
PASS_LOW: Final = -230  # when the next draw would take what is left of the deck

# Answering a technique.
COUNTER: Final = 130
COUNTER_EACH: Final = 59  # damage that it turns away
SPARE_COUNTER: Final = 250
LAST_WORD: Final = 200  # nothing can counter a third technique
GUARD: Final = 120


class DkPolicy(PlayoutPolicy[DkPosition]):
    def suggest(self, position: DkPosition) -> Move:
        if position.todo:
            return EVALUATOR.quick_answer(position)
        if position.restricted:  # the quick tests below know nothing of bans
            return choose(position, general_play.options(position))
        return self.answering(position) if position.chain else self.opening(position)

    def opening(self, position: DkPosition) -> Move:
        return _open(position)

    def answering(self, position: DkPosition) -> Move:
        return _answer(position)

    def play_out(self, position: DkPosition, most: i64) -> i64:
        made: i64 = 0
        while position.result is None and made < most:
            if position.general:
                general_play.apply(position, self.suggest(position))
            else:
                play.apply(position, self.suggest(position))
            made += 1
        return made

    def lead(self, position: DkPosition) -> i64:
        return DECK_CARD * (i64(len(position.players[0].deck)) - i64(len(position.players[1].deck)))


def _open(position: DkPosition) -> Move:
    player = position.players[position.to_move]
    ready = playable(position, player)
    if not ready:
        return moves.PASS_MOVE
    other, hand = position.players[1 - position.to_move], player.hand
    facing, life = i64(len(other.hand)), i64(len(other.deck))
    marks = marks_at(hand, ready)
    most = PASS_EACH * i64(len(hand)) + PASS_EACH_TECHNIQUE * techniques_in(marks)
    most += (PASS_SECOND if other.passes else 0) + (PASS_LOW if len(player.deck) < LOW_DECK else 0)
    best, places = i64(-1), ready
    while places:
        place = first_place(places)
        places &= places - 1
        card = hand[place]
        value = EFFECT * card.usual.opening
        if card.type == SUPPORT:
            if value < 0:
                continue
            value += STALL + STALL_EACH * facing + ITEM * i64(card.is_item)
        else:
            mark = card.mark
            backing = beaten_by(mark)
            value += ATTACK + (i64(BACKED) if count_of(marks, backing) else EXPOSED * facing)
            value += SPARE_ATTACK * i64(count_of(marks, mark) > 1)
        value += _damage_value(position, card, life)
        if value > most:
            best, most = place, value
    return moves.PASS_MOVE if best < 0 else hand[best].opening


def _answer(position: DkPosition) -> Move:
    seat = position.to_move
    player = position.players[seat]
    places = playable(position, player)
    if not places:
        return moves.TAKE_MOVE
    other = position.players[1 - seat]
    counter: DkCard | None = None
    guard: DkCard | None = None
    counters, countering, guarding = i64(0), i64(0), i64(0)
    while places:
        card = player.hand[first_place(places)]
        places &= places - 1
        value = EFFECT * card.usual.answering + _damage_value(position, card, len(other.deck))
        if card.type == TECHNIQUE:
            counters += 1
            if counter is None or value > countering:
                counter, countering = card, value
        elif guard is None or value > guarding:
            guard, guarding = card, value
    best = moves.TAKE_MOVE
    most: i64 = -DECISIVE // 2 if defeats(position, seat, position.incoming) else 0
    if guard is not None and guarding + GUARD > most:
        best, most = guard.answering, guarding + GUARD
    countering += COUNTER + COUNTER_EACH * position.incoming
    countering += SPARE_COUNTER if counters > 1 else 0
    last = position.chain == play.LONGEST_CHAIN - 1
    countering += i64(LAST_WORD) if last else EXPOSED * i64(len(other.hand))
    return counter.answering if counter is not None and countering > most else best


def _damage_value(position: DkPosition, card: DkCard, life: i64) -> i64:
    """What the card's damage is worth, with `life` cards in the opponent's deck."""
    usual, damage = card.usual, card.damage
    value = EACH_DAMAGE * min(damage, i64(STRONG))
    if damage < life and usual.burn < life and not usual.recoil:
        return value
    return _value_near_the_end(position, card, life, value)


def _value_near_the_end(position: DkPosition, card: DkCard, life: i64, value: i64) -> i64:
    seat, usual = position.to_move, card.usual
    if usual.burn >= life and defeats(position, 1 - seat, usual.burn):
        return DECISIVE
    if usual.recoil and defeats(position, seat, usual.recoil):
        return -DECISIVE
    threatens = card.damage >= life and defeats(position, 1 - seat, card.damage)
    return value + (THREAT if threatens else 0)


def tally(mark: i64) -> i64:
    """Cards are counted in one number, with a byte for each mark and one for having none."""
    return i64(1) << 8 * (mark - NO_MARK)


def count_of(marks: i64, mark: i64) -> i64:
    return marks >> 8 * (mark - NO_MARK) & 0xFF


def marks_at(hand: list[DkCard], places: i64) -> i64:
    marks: i64 = 0
    while places:
        marks += tally(hand[first_place(places)].mark)
        places &= places - 1
    return marks


def techniques_in(marks: i64) -> i64:
    return count_of(marks, 0) + count_of(marks, 1) + count_of(marks, 2)


def beaten_by(mark: i64) -> i64:
    return i64(ROCK) if mark == PAPER else mark + 1
