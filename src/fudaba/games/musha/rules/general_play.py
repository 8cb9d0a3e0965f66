"""The rules of `play.py` in the same order, for a set whose cards have general effects.

Between two rules a moment may set off effects, which may stop to ask. So the position keeps the
stage from which play goes on.
"""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.contract.events import NOBODY
from fudaba.core.contract.moves import Move
from fudaba.core.contract.offers import Offers
from fudaba.core.effects.clauses import Clause
from fudaba.core.effects.general import in_force, lasting, sending
from fudaba.core.effects.general.hooks import context_of
from fudaba.core.effects.general.moments import arrived, notice
from fudaba.core.effects.general.ongoing import NO_INDEX, Rule, Spot
from fudaba.core.effects.steps import Goes
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.hooks import LOST, TIED, WON
from fudaba.games.musha.rules import faults, moves, play
from fudaba.games.musha.rules.play import EFFECTS
from fudaba.games.musha.rules.position import AREA_COUNT, DEPLOYING, SLOTS, MushaPosition

MOST_TURNS: Final = 1000  # effects that take wins away could keep a game going for ever

_DECIDING: Final = 0
_AREA_DONE: Final = 1
_COUNTED: Final = 2
_SCORED: Final = 3
_CLEARED: Final = 4


def options(position: MushaPosition) -> list[Move]:
    """The moves that have no fault."""
    usual = Offers()
    play.offer_options(position, usual)
    return [it for it in usual.listed() if effect_fault(position, it) == faults.NONE]


def fault(position: MushaPosition, move: Move) -> i64:
    found = play.fault(position, move)
    return effect_fault(position, move) if found == faults.NONE else found


def effect_fault(position: MushaPosition, move: Move) -> i64:
    """What the card's own text, or a ban, has against a move."""
    if move.card is None or not (position.restricted or cast("MushaCard", move.card).general):
        return faults.NONE
    if unmet(position, move) is not None:
        return faults.CONDITION_UNMET
    return faults.BANNED if position.restricted and ban_on(position, move) else faults.NONE


def unmet(position: MushaPosition, move: Move) -> Clause | None:
    card, seat = cast("MushaCard", move.card), position.to_move
    needs = card.special_needs if move.code == moves.SPECIAL else card.battle_needs
    if not needs or move.code == moves.DEPLOY:
        return None
    return EFFECTS.unmet(position, seat, needs, card)


def ban_on(position: MushaPosition, move: Move) -> Rule | None:
    seat, card = position.to_move, cast("MushaCard", move.card)
    if move.code == moves.DEPLOY:
        return in_force.ban_on(EFFECTS, position, "deploy", Spot(seat, "hand", NO_INDEX, card))
    spot = EFFECTS.next_play(position, seat, card).spot
    rule = in_force.ban_on(EFFECTS, position, "play", spot)
    if rule is None and move.code == moves.SPECIAL:
        return in_force.ban_on(EFFECTS, position, "special", spot)
    return rule


def start(position: MushaPosition, *, general: bool) -> None:
    """Once the first turn has started, if the set needs these rules."""
    if general:
        position.use_general_effects()
        _turn_started(position)
        _play_on(position)


def apply(position: MushaPosition, move: Move) -> None:
    """Make a legal move, and play on to the next decision."""
    seat, ongoing = position.to_move, position.ongoing
    if position.todo:
        EFFECTS.answer(position, move)
    elif move.code in (moves.DEPLOY, moves.DONE):
        play.deploy(position, seat, move)
        ongoing.decider = position.to_move
        if move.card is not None:
            arrived(EFFECTS, position, "deploy", seat, cast("MushaCard", move.card))
    elif move.code == moves.DRAW:
        play.refill(position, seat, move.number)
        ongoing.decider = position.to_move
        if position.phase == DEPLOYING:
            _turn_started(position)
    else:
        ongoing.stage = _AREA_DONE
        _battle(position, seat, move)
    _play_on(position)


def _turn_started(position: MushaPosition) -> None:
    """What lasted for the last battle ends only now, so that it can bear on the refill."""
    position.ongoing.decider = position.turn_player
    lasting.pass_time(position, lasting.AT_ROUND_END)
    lasting.refresh(EFFECTS, position)
    notice(EFFECTS, position, "round-start", NOBODY)


def _play_on(position: MushaPosition) -> None:
    ongoing = position.ongoing
    while EFFECTS.run_waiting(position):
        stage, seat = ongoing.stage, ongoing.decider
        if stage == _DECIDING:
            position.to_move = seat
            return
        if stage == _AREA_DONE:
            _next_in_battle(position, seat)
        elif stage == _COUNTED:
            _score(position)
        elif stage == _SCORED:
            _clear_areas(position)
        else:
            _end_if_over(position)


def _battle(position: MushaPosition, seat: i64, move: Move) -> None:
    card = cast("MushaCard | None", move.card)
    if card is None:
        play.battle(position, seat, move)
        notice(EFFECTS, position, "pass", seat)
        return
    special, origin = move.code == moves.SPECIAL, EFFECTS.next_play(position, seat, card)
    if special:
        play.place_special(position, seat, card)
    else:
        play.place_from_sortie(position, seat, card)
    EFFECTS.enter(position, origin)
    if card.general:
        EFFECTS.prove(position, seat, card.special_needs if special else card.battle_needs)
    notice(EFFECTS, position, "play", seat, origin.spot)
    if special:
        notice(EFFECTS, position, "special", seat, origin.spot)
    price = card.special_price if special else card.battle_price
    effects = card.special_effects if special else card.battle_effects
    if len(effects) > len(price) and lasting.is_negated(EFFECTS, position, origin.spot):
        effects = price
    EFFECTS.start(position, seat, card, effects)


def _next_in_battle(position: MushaPosition, seat: i64) -> None:
    ongoing = position.ongoing
    ongoing.stage, ongoing.decider = _DECIDING, 1 - seat
    if seat != position.turn_player and position.area == AREA_COUNT - 1:
        ongoing.stage = _COUNTED
        notice(EFFECTS, position, "count", NOBODY)
    elif seat != position.turn_player:
        position.area += 1


def _score(position: MushaPosition) -> None:
    ongoing, first = position.ongoing, position.turn_player
    winner = _winner(position, play.count_battle(position))
    if winner != NOBODY:  # an effect may have given it all the wins that it needs already
        player = position.players[winner]
        player.wins = min(player.wins, position.agreed.wins_needed - 1)
    play.score_battle(position, winner)
    ongoing.stage = _SCORED
    ongoing.clear_tallies()
    for seat in range(i64(2)):
        ongoing.set_tally(TIED if winner == NOBODY else WON if winner == seat else LOST, seat, 1)
    lasting.refresh(EFFECTS, position)
    if winner == NOBODY:
        notice(EFFECTS, position, "tie", NOBODY)
    elif ongoing.active:
        for seat in (first, 1 - first):
            notice(EFFECTS, position, "win" if winner == seat else "lose", seat)
    notice(EFFECTS, position, "round-end", NOBODY)


def _winner(position: MushaPosition, higher: i64) -> i64:
    """A win outright comes first, then a tie, the lower total winning, and winning a tie."""
    winner, decider = higher, None
    if position.restricted:
        lower = _held(position, "lower-wins")
        if lower is not None and higher != NOBODY:
            winner, decider = 1 - higher, lower
        if higher == NOBODY and in_force.sole_holder(position, "win-ties") >= 0:
            winner, decider = (
                in_force.sole_holder(position, "win-ties"),
                _held(position, "win-ties"),
            )
        if _held(position, "tie") is not None:
            winner, decider = NOBODY, _held(position, "tie")
        if in_force.sole_holder(position, "win") >= 0:
            winner, decider = in_force.sole_holder(position, "win"), _held(position, "win")
    if decider is not None and winner != higher:
        position.tell_card("decided", decider.origin.spot.seat, decider.origin.card)
    return winner


def _held(position: MushaPosition, privilege: str) -> Rule | None:
    return in_force.granting(position, 0, privilege) or in_force.granting(position, 1, privilege)


def _last_winner(position: MushaPosition) -> i64:
    ongoing = position.ongoing
    return 0 if ongoing.tally(WON, 0) else 1 if ongoing.tally(WON, 1) else NOBODY


def _clear_areas(position: MushaPosition) -> None:
    winner, ongoing = _last_winner(position), position.ongoing
    # Where each card goes is settled before any leaves.
    told: list[tuple[Spot, Rule]] = []
    for seat in range(i64(2 if ongoing.active else 0)):
        outcome = "tie" if winner == NOBODY else "win" if winner == seat else "lose"
        for spot in EFFECTS.spots(position, seat, "battle"):
            rule = in_force.destination(EFFECTS, position, spot, outcome)
            told += [] if rule is None else [(spot, rule)]
    for spot, rule in told:
        sending.send_as_told(context_of(EFFECTS, position, rule), spot, cast("Goes", rule.step).to)
    first = position.turn_player
    before, others = len(position.players[first].trash), len(position.players[1 - first].trash)
    play.clear_areas(position, winner)
    _fall(position, first, before)
    _fall(position, 1 - first, others)
    ongoing.stage, ongoing.plays = _CLEARED, []


def _fall(position: MushaPosition, seat: i64, before: i64) -> None:
    """`before` is the size that the discard pile had as the battle ended."""
    player = position.players[seat]
    while len(player.sortie) > SLOTS:
        player.trash.append(player.sortie.pop())
        position.tell_card("no-slot", seat, player.trash[-1])
    for place in range(before, i64(len(player.trash))):
        arrived(EFFECTS, position, "fallen", seat, player.trash[place])


def _end_if_over(position: MushaPosition) -> None:
    """An effect may have given either player wins. The battle's winner is asked first."""
    winner = _last_winner(position)
    first = position.turn_player if winner == NOBODY else winner
    play.end_if_won(position, first)
    if position.result is None:
        play.end_if_won(position, 1 - first)
    if position.result is None:
        play.end_if_tied_too_often(position)
    if position.result is None and position.turn >= MOST_TURNS:
        position.end(play.has_more_wins(position), "turn-limit")
    if position.result is None:
        play.face_empty_decks(position)
    position.ongoing.stage, position.ongoing.decider = _DECIDING, position.turn_player
