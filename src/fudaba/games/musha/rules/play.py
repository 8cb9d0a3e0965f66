"""How a game runs, in the rulebook's order."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.events import NOBODY
from fudaba.core.contract.moves import Move
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.effects import EFFECTS
from fudaba.games.musha.rules import combos, moves
from fudaba.games.musha.rules.options import LOSE, RESHUFFLE, Agreed
from fudaba.games.musha.rules.position import (
    AREA_COUNT,
    AREA_KEYS,
    BATTLING,
    DEPLOYING,
    NO_AREA,
    REFILLING,
    MushaPosition,
    Player,
)

TIES_TO_END: Final = 6


def start_game(position: MushaPosition) -> None:
    """M3."""
    for seat in range(i64(2)):
        position.chance.shuffle(position.players[seat].deck)
        EFFECTS.draw(position, seat, moves.HAND_LIMIT)
    start_turn(position, position.chance.below(2))


def start_turn(position: MushaPosition, turn_player: i64) -> None:
    position.turn += 1
    position.turn_player = turn_player
    position.to_move = turn_player
    position.phase = DEPLOYING
    position.tell("turn", turn_player, position.turn)


def apply(position: MushaPosition, move: Move) -> None:
    if position.phase == DEPLOYING:
        _deploy(position, position.to_move, move)
    elif position.phase == BATTLING:
        _battle(position, position.to_move, move)
    else:
        _refill(position, position.to_move, move)


def _deploy(position: MushaPosition, seat: i64, move: Move) -> None:
    """M4."""
    player, other = position.players[seat], position.players[1 - seat]
    if move.code == moves.DONE:
        player.done = True
        position.tell("done", seat)
    else:
        card = cast("MushaCard", move.card)
        player.take_from_hand(card)
        player.sortie.append(card)
        position.tell_card("deploy", seat, card)
    if player.done and other.done:
        position.phase = BATTLING
        position.to_move = position.turn_player
    elif player.done or not (other.done or position.agreed.deploy_in_blocks):
        position.to_move = 1 - seat


def _battle(position: MushaPosition, seat: i64, move: Move) -> None:
    """M6 to M8."""
    player, area = position.players[seat], position.area
    if position.todo:
        EFFECTS.answer(position, move)
    elif move.code == moves.PASS:
        position.tell("pass", seat, 0, AREA_KEYS[area])
    else:
        card = cast("MushaCard", move.card)
        player.battle[area] = card
        if position.events is not None:
            position.tell_card(move.verb.word, seat, card, 0, AREA_KEYS[area])
        if move.code == moves.MOVE:
            player.sortie.pop(place_of(card, player.sortie))
            EFFECTS.start(position, seat, card, card.battle_effects)
        else:
            player.take_from_hand(card)
            position.special_area = area
            EFFECTS.start(position, seat, card, card.special_effects)
    if position.todo:  # the effect has a question first
        return
    position.to_move = 1 - seat
    if seat != position.turn_player:
        position.area += 1
        if position.area == AREA_COUNT:
            _count(position)


def total(player: Player, agreed: Agreed) -> i64:
    """M9."""
    return max(_sum(player, _combos(player, agreed)), i64(0))


def _combos(player: Player, agreed: Agreed) -> i64:
    cards = player.fielded()
    if player.all_as_printed():
        return combos.counted_as_printed(cards, agreed)
    return combos.counted(cards, player.attributes(), agreed)


def _sum(player: Player, made: i64) -> i64:
    soul = player.changed_by("soul") + combos.bonus(made)
    for card in player.battle:
        if card is not None:
            soul += card.soul
    return soul


def _count(position: MushaPosition) -> None:
    """M9 and M10, and what follows from them."""
    one, other = _announce_total(position, 0), _announce_total(position, 1)
    position.last_totals = [one, other]
    position.counted = None
    if position.events is not None:
        position.counted = [player.with_cards([], []) for player in position.players]
    winner = _higher(one, other)
    if winner == NOBODY:
        position.ties += 1
        position.tell("tie", NOBODY, position.ties)
    else:
        position.ties = 0
        position.players[winner].wins += 1
        position.tell("win", winner, position.players[winner].wins)
    for seat in range(i64(2)):
        _withdraw(position, seat, lost=winner == 1 - seat)
    position.area = 0
    position.special_area = NO_AREA
    position.phase = REFILLING
    if winner != NOBODY and position.players[winner].wins == position.agreed.wins_needed:  # M15
        position.end(winner, "wins")
    elif position.ties == TIES_TO_END:  # M17
        position.end(_leader(position), "ties")
    else:
        _face_empty_decks(position)


def _announce_total(position: MushaPosition, seat: i64) -> i64:
    player, agreed = position.players[seat], position.agreed
    made = _combos(player, agreed)
    if position.events is not None:
        for kind in combos.kinds_in(made):
            cards = combos.members(kind, player.fielded(), player.attributes(), agreed)
            position.tell_cards("combo", seat, cards, combos.BONUSES[kind], combos.NAMES[kind])
        if player.changed_by("soul"):
            position.tell("effects", seat, player.changed_by("soul"))
    soul = _sum(player, made)
    position.tell("total", seat, max(soul, i64(0)))
    if soul < 0:
        position.reword("total-below-zero")
    return max(soul, i64(0))


def _withdraw(position: MushaPosition, seat: i64, *, lost: bool) -> None:
    """M12 and M13."""
    player = position.players[seat]
    before: i64 = len(player.trash)
    for area in range(i64(AREA_COUNT)):
        card = player.battle[area]
        if card is None:
            continue
        player.battle[area] = None
        special = seat == position.turn_player and area == position.special_area
        if lost or special or not position.agreed.survivors_return:
            player.trash.append(card)
        else:
            player.sortie.append(card)
    player.done = False
    player.start_next_round()
    if position.events is not None and len(player.trash) > before:
        position.tell_cards("fall", seat, player.trash[before:], len(player.trash) - before)


def _face_empty_decks(position: MushaPosition) -> None:
    """M16, as the refill starts."""
    out, other_out = not position.players[0].deck, not position.players[1].deck
    if position.agreed.deck_out == LOSE and out and other_out:
        position.end(_leader(position), "both-decks-out")
    elif position.agreed.deck_out == LOSE and (out or other_out):
        position.end(1 if out else 0, "deck-out")
    elif position.agreed.deck_out == RESHUFFLE:
        _reshuffle(position, position.turn_player)
        _reshuffle(position, 1 - position.turn_player)


def _reshuffle(position: MushaPosition, seat: i64) -> None:
    player = position.players[seat]
    if player.trash and not player.deck:
        while player.trash:
            player.put_under_deck(player.trash.pop())
        player.shuffle(position.chance)
        position.tell("reshuffle", seat, len(player.deck))


def _refill(position: MushaPosition, seat: i64, move: Move) -> None:
    """M14."""
    if move.number == 0:
        position.tell("no-draw", seat)
    EFFECTS.draw(position, seat, move.number)
    if seat == position.turn_player:
        position.to_move = 1 - seat
    else:
        start_turn(position, seat)


def _leader(position: MushaPosition) -> i64:
    return _higher(position.players[0].wins, position.players[1].wins)


def _higher(one: i64, other: i64) -> i64:
    if one == other:
        return NOBODY
    return 0 if one > other else 1
