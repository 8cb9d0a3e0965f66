"""Damage, and what this game's own phrases mean."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.effects.clauses import DURATIONS, NEXT_ROUND, Clause
from fudaba.core.effects.interpreter import Interpreter
from fudaba.core.effects.piles import Change
from fudaba.games.dk.cards import phrases
from fudaba.games.dk.cards.card import MARK_KEYS, DkCard
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.options import ALREADY_EMPTY, EMPTIED
from fudaba.games.dk.rules.position import HAND_LIMIT, DkPosition

_STATS: Final = ["power", "speed", "technique-damage"]  # in the order of their phrases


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
    if amount > 0 and player.deck:
        player.trash_top(min(amount, i64(len(player.deck))))
        position.card_moved = True
    if position.events is not None:
        position.tell_cards("damage", seat, player.trash[before:], amount)
    if defeated:
        position.end(1 - seat, "deck-exhausted")


def change_for(effect: Clause, amount: i64) -> Change:
    """The lasting change that an effect from POWER on makes, to whichever player."""
    return Change(_STATS[(effect.kind - phrases.POWER) % len(_STATS)], amount, "", effect.lasts)


class DkEffects(Interpreter[DkPosition]):
    def own_holds(self, position: DkPosition, seat: i64, condition: Clause) -> bool:
        player, kind, amount = position.players[seat], condition.kind, condition.amount
        if kind == phrases.POWER_AT_LEAST:
            return player.power() >= amount
        if kind == phrases.POWER_AT_MOST:
            return player.power() <= amount
        if kind == phrases.SPEED_AT_LEAST:
            return player.speed() >= amount
        if kind == phrases.SPEED_AT_MOST:
            return player.speed() <= amount
        if kind == phrases.DECK_AT_MOST:
            return i64(len(player.deck)) <= amount
        if position.chain == 0 or position.resolving == moves.TAKE:  # nothing is being faced
            return False
        if kind == phrases.INCOMING_AT_MOST:
            return position.incoming <= amount
        return condition.word in ("a technique", MARK_KEYS[position.mark])

    def own_count(self, position: DkPosition, seat: i64, counted: Clause) -> i64:
        # A technique that has hit is in the chain itself.
        return position.chain - 1 if position.resolving == moves.TAKE else position.chain

    def own_happens(self, position: DkPosition, seat: i64, effect: Clause, amount: i64) -> None:
        player, kind = position.players[seat], effect.kind
        if kind == phrases.DAMAGE:
            damage(position, 1 - seat, amount)
        elif kind == phrases.TAKE_DAMAGE:
            damage(position, seat, amount)
        elif kind == phrases.THIS_TECHNIQUE:
            position.strength += amount
            position.tell("strength", seat, amount)
            if position.events is not None:
                _word_strength(position, "strength-now")
        elif kind == phrases.NEXT_TECHNIQUE:
            player.boost += amount
            position.tell("boost", seat, amount)
        elif kind == phrases.RETURN_THIS:
            card = cast("DkCard", position.source)
            if place_of(card, player.played) >= 0 and self.room(position, seat) > 0:
                player.put_in_hand(player.played.pop(place_of(card, player.played)))
                position.tell_card("return", seat, card)
        else:
            target = 1 - seat if kind >= phrases.OPPONENT_POWER else seat
            change = change_for(effect, amount)
            position.players[target].changes = [*position.players[target].changes, change]
            position.tell(change.stat, target, amount, DURATIONS[effect.lasts])
            if kind == phrases.TECHNIQUES and effect.lasts != NEXT_ROUND:
                position.strength += amount  # the technique being played, if any, is the first
                if position.events is not None:
                    _word_strength(position, "technique-damage-now")


def _word_strength(position: DkPosition, wording: str) -> None:
    """Add the new damage to the line, if a technique is being played."""
    if position.resolving in (moves.ATTACK, moves.COUNTER):
        name = cast("DkCard", position.source).name
        position.reword(wording, {"technique": name, "damage": max(position.strength, i64(0))})


EFFECTS: Final = DkEffects(HAND_LIMIT)
