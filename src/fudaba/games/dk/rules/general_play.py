"""The rules of `play.py` in the same order, for a set whose cards have general effects.

Between two rules a moment may set off effects, which may stop to ask. So the position keeps the
stage from which play goes on.
"""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.contract.events import NOBODY
from fudaba.core.contract.moves import Move, offer
from fudaba.core.effects.general import in_force, lasting, sending
from fudaba.core.effects.general.hooks import context_of
from fudaba.core.effects.general.moments import notice
from fudaba.core.effects.general.ongoing import Rule, Spot
from fudaba.core.effects.steps import Goes
from fudaba.games.dk.cards import hooks
from fudaba.games.dk.cards.card import SUPPORT, TECHNIQUE, DkCard
from fudaba.games.dk.cards.effects import word_technique
from fudaba.games.dk.cards.hooks import character_of, last_technique
from fudaba.games.dk.cards.quick import OWN_PRIVILEGES
from fudaba.games.dk.rules import faults, moves, play
from fudaba.games.dk.rules.play import EFFECTS
from fudaba.games.dk.rules.position import NO_MOVE, DkPosition

_DECIDING: Final = 0
_TECHNIQUE_PLAYED: Final = 1
_TURN_ENDING: Final = 2
_TURN_OVER: Final = 3
_ROUND_OVER: Final = 4
_TURN_STARTING: Final = 5


def start(position: DkPosition, *, general: bool) -> None:
    """Start the first round, by whichever rules the set needs."""
    if not general:
        play.start_round(position)
        return
    position.use_general_effects()
    _start_round(position)
    _play_on(position)


def options(position: DkPosition) -> list[Move]:
    """The moves that have no fault, while a ban or a privilege is in force."""
    facing = position.facing_technique()
    legal: list[Move] = []
    for card in position.players[position.to_move].hand:
        move = card.answering if facing else card.opening
        if fault(position, move) == faults.NONE:
            offer(legal, move)
    legal.append(moves.TAKE_MOVE if facing else moves.PASS_MOVE)
    return legal


def fault(position: DkPosition, move: Move) -> i64:
    """Like `play.fault`, with what effects allow and forbid."""
    card = cast("DkCard | None", move.card)
    if card is None or not position.restricted:
        return play.fault(position, move, [])
    spot = EFFECTS.next_play(position, position.to_move, card).spot
    granted = [it for it in OWN_PRIVILEGES if in_force.is_allowed(EFFECTS, position, it, spot)]
    found = play.fault(position, move, granted)
    if found == faults.CONDITION_UNMET and in_force.is_allowed(
        EFFECTS, position, "ignore-needs", spot
    ):
        found = faults.NONE
    return faults.BANNED if found == faults.NONE and ban_on(position, move) else found


def ban_on(position: DkPosition, move: Move) -> Rule | None:
    seat = position.to_move
    spot = EFFECTS.next_play(position, seat, cast("DkCard", move.card)).spot
    faced = last_technique(position, 1 - seat)
    rule = in_force.ban_on(EFFECTS, position, move.verb.word, spot, faced)
    return rule or in_force.ban_on(EFFECTS, position, "play", spot)


def apply(position: DkPosition, move: Move) -> None:
    """Make a legal move, and play on to the next decision."""
    seat = position.to_move
    if position.todo:
        EFFECTS.answer(position, move)
    elif move.code == moves.PASS:
        position.ongoing.stage = _TURN_ENDING
        play.take_turn(position, seat, move)
        notice(EFFECTS, position, "pass", seat)
    elif move.code == moves.TAKE:
        _take_the_hit(position, seat)
    else:
        _play_card(position, seat, move)
    _play_on(position, just_played=move.code in (moves.ATTACK, moves.COUNTER))


def _play_on(position: DkPosition, *, just_played: bool = False) -> None:
    ongoing = position.ongoing
    while EFFECTS.run_waiting(position):
        stage = ongoing.stage
        if stage == _DECIDING:
            position.to_move = ongoing.decider
            if ongoing.plays:  # the technique to be answered, whatever has happened since
                position.source, position.actor = ongoing.plays[-1].card, 1 - ongoing.decider
            return
        if stage == _TECHNIQUE_PLAYED:
            _settle_technique(position, just_played)
        elif stage == _TURN_ENDING:
            ongoing.stage = _TURN_OVER
            notice(EFFECTS, position, "turn-end", position.turn_player)
        elif stage == _TURN_OVER:
            _end_turn(position)
        elif stage == _ROUND_OVER:
            play.retire_characters(position)
            lasting.pass_time(position, lasting.AT_ROUND_END)
            _start_round(position)
        else:
            _start_turn(position)


def _start_round(position: DkPosition) -> None:
    ongoing = position.ongoing
    ongoing.stage = _TURN_STARTING
    ongoing.clear_tallies()
    play.send_out_characters(position)
    lasting.refresh(EFFECTS, position)
    first = _first_player(position)
    position.tell("first", first)
    position.turn_player = first
    ongoing.set_tally(hooks.WENT_FIRST, first, 1)
    lasting.refresh(EFFECTS, position)
    _draw_for_round(position, first)
    _draw_for_round(position, 1 - first)
    lasting.refresh(EFFECTS, position)
    if ongoing.active:
        for seat in (first, 1 - first):
            notice(EFFECTS, position, "play", seat, character_of(position, seat))
    notice(EFFECTS, position, "round-start", NOBODY)


def _draw_for_round(position: DkPosition, seat: i64) -> None:
    if EFFECTS.draw(position, seat, EFFECTS.stat(position, seat, "hand")) > 0:
        position.card_moved = True


def _first_player(position: DkPosition) -> i64:
    if not position.restricted:
        return play.first_player(position)
    tied = position.players[0].speed() == position.players[1].speed()
    for privilege in ("go-first", "win-ties"):
        seat = in_force.sole_holder(position, privilege)
        rule = in_force.granting(position, seat, privilege) if seat >= 0 else None
        if rule is not None and (tied or privilege == "go-first"):
            position.tell_card("decided", seat, rule.origin.card)
            return seat
    return play.first_player(position)


def _start_turn(position: DkPosition) -> None:
    position.ongoing.stage, position.ongoing.decider = _DECIDING, position.turn_player
    lasting.start_turn_of(position, position.turn_player)
    lasting.refresh(EFFECTS, position)
    notice(EFFECTS, position, "turn-start", position.turn_player)


def _play_card(position: DkPosition, seat: i64, move: Move) -> None:
    card, ongoing = cast("DkCard", move.card), position.ongoing
    origin, faced = EFFECTS.next_play(position, seat, card), last_technique(position, 1 - seat)
    waived = position.restricted and EFFECTS.unmet(position, seat, card.needs, card) is not None
    play.lay_card(position, seat, move)
    ongoing.stage = _TECHNIQUE_PLAYED if card.type == TECHNIQUE else _TURN_ENDING
    if card.type in (TECHNIQUE, SUPPORT):
        tally: i64 = hooks.TECHNIQUES if card.type == TECHNIQUE else hooks.SUPPORTS
        ongoing.set_tally(tally, seat, ongoing.tally(tally, seat) + 1)
    EFFECTS.enter(position, origin)
    if card.needs and not waived:
        EFFECTS.prove(position, seat, card.needs)
    notice(EFFECTS, position, "play", seat, origin.spot)
    notice(EFFECTS, position, move.verb.word, seat, origin.spot)
    if faced is not None:
        answered = "countered" if card.type == TECHNIQUE else "guarded"
        notice(EFFECTS, position, answered, 1 - seat, faced, position.incoming)
    effects = card.on_opening if faced is None else card.on_answering
    if card.effects and lasting.is_negated(EFFECTS, position, origin.spot):
        effects = card.price
    EFFECTS.start(position, seat, card, effects)


def _settle_technique(position: DkPosition, just_played: bool) -> None:
    ongoing = position.ongoing
    played = ongoing.plays[-1]
    seat = played.spot.seat
    rules = in_force.modifiers(EFFECTS, position, "damage", seat, played.spot)
    if rules:
        position.strength = in_force.modified(position, seat, position.strength, rules)
    if position.events is not None and just_played:  # earlier moves' events must not change
        word_technique(position, position.events, moves.VERBS[position.resolving].word)
    if rules:
        sources = [it.origin.card for it in rules]
        position.tell_cards("damage-changed", seat, sources, position.strength)
    position.source, position.actor, position.resolving = played.card, seat, NO_MOVE
    play.add_to_chain(position)
    ongoing.stage, ongoing.decider = _DECIDING, 1 - seat


def damage_if_taken(position: DkPosition, seat: i64) -> i64:
    """Of the technique that the seat faces."""
    faced = last_technique(position, 1 - seat) if position.general else None
    if faced is None or position.incoming == 0:
        return position.incoming
    rules = EFFECTS.damage_rules(position, seat, faced)
    return in_force.modified(position, seat, position.incoming, rules)


def _take_the_hit(position: DkPosition, seat: i64) -> None:
    ongoing = position.ongoing
    played = ongoing.plays[-1]
    technique = cast("DkCard", played.card)
    position.resolving, ongoing.stage = moves.TAKE, _TURN_ENDING
    position.tell("take", seat)
    taken = EFFECTS.lessen(position, seat, position.incoming, played.spot)
    notice(EFFECTS, position, "hit", 1 - seat, played.spot, taken)
    EFFECTS.suffer(position, seat, taken, played.spot)
    ongoing.origin = played
    if technique.on_hit and in_force.negating(EFFECTS, position, played.spot) is None:
        EFFECTS.start(position, 1 - seat, technique, technique.on_hit)


def _end_turn(position: DkPosition) -> None:
    ongoing, seat = position.ongoing, position.turn_player
    if ongoing.active:
        for owner in (seat, 1 - seat):
            for spot in EFFECTS.spots(position, owner, "played"):
                _send_elsewhere(position, spot)
    position.resolving, ongoing.plays = NO_MOVE, []
    play.close_turn(position)
    lasting.pass_time(position, lasting.AT_TURN_END)
    if position.result is not None:
        return
    if play.round_is_over(position) or ongoing.tally(hooks.ENDS_ROUND, 0) + ongoing.tally(
        hooks.ENDS_ROUND, 1
    ):
        ongoing.stage = _ROUND_OVER
        lasting.refresh(EFFECTS, position)
        notice(EFFECTS, position, "round-end", NOBODY)
        return
    ongoing.stage = _TURN_STARTING
    if ongoing.tally(hooks.EXTRA_TURN, seat):
        ongoing.set_tally(hooks.EXTRA_TURN, seat, 0)
    else:
        position.turn_player = 1 - seat


def _send_elsewhere(position: DkPosition, spot: Spot) -> None:
    rule = in_force.destination(EFFECTS, position, spot, "any")
    if rule is not None:
        sending.send_as_told(context_of(EFFECTS, position, rule), spot, cast("Goes", rule.step).to)
