"""What this game's own quick clauses mean."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.events import Event
from fudaba.core.effects.changes import maker_code
from fudaba.core.effects.clauses import DURATIONS, NEXT_ROUND, Clause
from fudaba.core.effects.interpreter import Interpreter
from fudaba.core.effects.piles import less_card
from fudaba.games.dk.cards import quick
from fudaba.games.dk.cards.card import MARK_KEYS, DkCard
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.position import DkPosition

_STATS: Final = ["power", "speed", "technique-damage"]  # in the order of their phrases


def stat_changed_by(effect: Clause) -> str:
    """For an effect from POWER on, which makes a lasting change to either player."""
    return _STATS[(effect.kind - quick.POWER) % len(_STATS)]


class DkEffects(Interpreter[DkPosition]):
    def damage(self, position: DkPosition, seat: i64, amount: i64) -> None:
        """The rules say what damage does."""
        raise NotImplementedError

    def own_holds(self, position: DkPosition, seat: i64, condition: Clause) -> bool:
        player, kind, amount = position.players[seat], condition.kind, condition.amount
        if kind == quick.POWER_AT_LEAST:
            return player.power() >= amount
        if kind == quick.POWER_AT_MOST:
            return player.power() <= amount
        if kind == quick.SPEED_AT_LEAST:
            return player.speed() >= amount
        if kind == quick.SPEED_AT_MOST:
            return player.speed() <= amount
        if kind == quick.DECK_AT_MOST:
            return i64(len(player.deck)) <= amount
        if position.chain == 0 or position.resolving == moves.TAKE:  # nothing is being faced
            return False
        if kind == quick.INCOMING_AT_MOST:
            return position.incoming <= amount
        return condition.word in ("a technique", MARK_KEYS[position.mark])

    def own_count(self, position: DkPosition, seat: i64, counted: Clause) -> i64:
        # A technique that has hit is in the chain itself.
        return position.chain - 1 if position.resolving == moves.TAKE else position.chain

    def own_happens(self, position: DkPosition, seat: i64, effect: Clause, amount: i64) -> None:
        player, kind = position.players[seat], effect.kind
        if kind <= quick.TAKE_DAMAGE:
            target = 1 - seat if kind == quick.DAMAGE else seat
            if position.general:
                self.hurt(position, target, amount, position.ongoing.plays[-1].spot)
            else:
                self.damage(position, target, amount)
        elif kind == quick.THIS_TECHNIQUE:
            strengthen(position, seat, cast("DkCard", position.source), amount)
        elif kind == quick.NEXT_TECHNIQUE:
            player.boost += amount
            position.tell("boost", seat, amount)
        elif kind == quick.RETURN_THIS:
            card = cast("DkCard", position.source)
            if place_of(card, player.played) >= 0 and self.room(position, seat) > 0:
                player.played = less_card(player.played, card)
                player.put_in_hand(card)
                position.tell_card("return", seat, card)
        else:
            target = 1 - seat if kind >= quick.OPPONENT_POWER else seat
            stat, maker = stat_changed_by(effect), maker_code(position.turns, position.chain, seat)
            position.players[target].add_change(stat, amount, effect.lasts, "", maker)
            position.tell(stat, target, amount, DURATIONS[effect.lasts])
            if kind == quick.TECHNIQUES and effect.lasts != NEXT_ROUND:
                position.strength += amount  # the technique being played, if any, is the first
                if position.events is not None:
                    _word_strength(
                        position, "technique-damage-now", cast("DkCard", position.source)
                    )


def strengthen(position: DkPosition, seat: i64, technique: DkCard, amount: i64) -> None:
    """The one that is being played."""
    position.strength += amount
    position.tell("strength", seat, amount)
    if position.events is not None:
        _word_strength(position, "strength-now", technique)


def _word_strength(position: DkPosition, wording: str, technique: DkCard) -> None:
    """Add the new damage to the line, if a technique is being played."""
    if position.resolving in (moves.ATTACK, moves.COUNTER):
        damage = max(position.strength, i64(0))
        position.reword(wording, {"technique": technique.name, "damage": damage})


def word_technique(position: DkPosition, events: list[Event], kind: str) -> None:
    """Its own event holds the damage before its effects, which is not what a player must face."""
    for event in reversed(events):
        if event.kind == kind:
            event.reword(kind + "-settled", {"damage": max(position.strength, i64(0))})
            return
        if event.wording in ("strength-now", "technique-damage-now"):
            event.reword(event.kind + "-included", event.details)
