"""How a game is played: rules M3 to M17, in the rulebook's order.

A docstring that starts with a rule's number states that rule, and "Ruling" marks what we decided.
The last section puts the rules together: a referee calls `offer_options`, `fault` and `apply`.
"""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of, take_out
from fudaba.core.contract.events import NOBODY
from fudaba.core.contract.moves import Move
from fudaba.core.contract.offers import Offers
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.hooks import MushaHooks
from fudaba.games.musha.rules import combos, faults, moves
from fudaba.games.musha.rules.combos import Combo
from fudaba.games.musha.rules.options import LOSE, RESHUFFLE, Agreed
from fudaba.games.musha.rules.position import (
    AREA_COUNT,
    AREA_KEYS,
    BATTLING,
    DEPLOYING,
    NO_AREA,
    REFILLING,
    SLOTS,
    MushaPosition,
    Player,
)

# Start

HAND_LIMIT: Final = 5


def start_game(position: MushaPosition) -> None:
    """M3. Decks are shuffled and each player draws 5. A hand never holds more than 5. There is no
    mulligan. The turn player changes every turn. Ruling: a coin picks the first turn player."""
    for seat in range(i64(2)):
        position.chance.shuffle(position.players[seat].deck)
        EFFECTS.draw(position, seat, HAND_LIMIT)
    start_turn(position, position.chance.below(2))


# A turn


def deploy(position: MushaPosition, seat: i64, move: Move) -> None:
    """M4. Starting with the turn player, players alternate in putting cards from hand face up into
    their free sortie slots. Ruling: one card at a time, unless `deploy` says otherwise; a player
    who says done deploys no more this turn, and the other carries on until done too."""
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


def _deploy_fault(player: Player) -> i64:
    if len(player.sortie) == SLOTS:
        return faults.SLOTS_FULL
    return faults.LAST_CARD if holds_last_card(player) else faults.NONE


def holds_last_card(player: Player) -> bool:
    """M5. A player cannot deploy the last card in their hand."""
    return len(player.hand) == 1


def battle(position: MushaPosition, seat: i64, move: Move) -> None:
    """M6. For east, then west, south and north, the turn player and then the other player each do
    one of three things: move a card from any of their sortie slots into that area; play a special;
    or pass, which leaves that area empty."""
    if move.code == moves.MOVE:
        move_into_area(position, seat, cast("MushaCard", move.card))
    elif move.code == moves.SPECIAL:
        play_special(position, seat, cast("MushaCard", move.card))
    elif position.events is not None:
        position.tell("pass", seat, 0, AREA_KEYS[position.area])


def _next_in_battle(position: MushaPosition, seat: i64) -> None:
    position.to_move = 1 - seat
    if seat != position.turn_player:
        position.area += 1
        if position.area == AREA_COUNT:
            _end_battle(position)


def move_into_area(position: MushaPosition, seat: i64, card: MushaCard) -> None:
    """M7. A card's battle effect happens when it is moved into an area, each time."""
    place_from_sortie(position, seat, card)
    EFFECTS.start(position, seat, card, card.battle_effects)


def place_from_sortie(position: MushaPosition, seat: i64, card: MushaCard) -> None:
    player = position.players[seat]
    take_out(player.sortie, card)
    player.battle[position.area] = card
    if position.events is not None:
        position.tell_card("move", seat, card, 0, AREA_KEYS[position.area])


def play_special(position: MushaPosition, seat: i64, card: MushaCard) -> None:
    """M8. Only the turn player, once in the turn, may put a card with a special effect from their
    hand straight into the area, and the special effect happens. Ruling: it is their card for that
    area; its battle effect does not happen; it may be the last card in hand."""
    place_special(position, seat, card)
    EFFECTS.start(position, seat, card, card.special_effects)


def place_special(position: MushaPosition, seat: i64, card: MushaCard) -> None:
    player = position.players[seat]
    player.take_from_hand(card)
    player.battle[position.area] = card
    position.special_area = position.area
    if position.events is not None:
        position.tell_card("special", seat, card, 0, AREA_KEYS[position.area])


def may_play_special(position: MushaPosition, seat: i64) -> bool:
    return _special_fault(position, seat) == faults.NONE


def _special_fault(position: MushaPosition, seat: i64) -> i64:
    if seat != position.turn_player:
        return faults.NOT_TURN_PLAYER
    return faults.NONE if position.special_area == NO_AREA else faults.SPECIAL_USED


def total(player: Player, agreed: Agreed) -> i64:
    """M9. A player's total is the soul of their cards in the battle areas, plus effects, plus
    combo. Cards in sortie slots add nothing. Ruling: a finished total below 0 counts as 0."""
    return max(_soul_effects_and_combo(player, agreed), i64(0))


def _soul_effects_and_combo(player: Player, agreed: Agreed) -> i64:
    combo = combos.bonus(combos_scored(player, agreed))
    return player.soul_in_battle() + player.changed_by("soul") + combo


def score_battle(position: MushaPosition, winner: i64) -> None:
    """M10. The higher total wins the battle and scores one win. Ruling: equal totals score
    nothing, and neither player has lost."""
    if winner == NOBODY:
        position.ties += 1
        position.tell("tie", NOBODY, position.ties)
    else:
        position.ties = 0
        position.players[winner].wins += 1
        position.tell("win", winner, position.players[winner].wins)


def combos_scored(player: Player, agreed: Agreed) -> list[Combo]:
    """M11. Any three cards in a player's battle areas can make a combo, from the table in
    `combos.py`. The three must have different numbers. Ruling: only the best combo counts."""
    return combos.scoring(player.combos_made(agreed), agreed)


def discard_battle_cards(position: MushaPosition, seat: i64) -> None:
    """M12. The loser's cards in the battle areas go to the discard pile.
    Their sortie slots are untouched."""
    player = position.players[seat]
    before: i64 = len(player.trash)
    for area in range(i64(AREA_COUNT)):
        card = player.battle[area]
        if card is not None:
            player.battle[area] = None
            player.trash.append(card)
    if position.events is not None and len(player.trash) > before:
        position.tell_cards("fall", seat, player.trash[before:], len(player.trash) - before)


def return_battle_cards(position: MushaPosition, seat: i64) -> None:
    """M13. A player who has not lost returns their battle cards to their sortie slots, but
    discards a card played as a special. The option `survivors` may discard them all."""
    player = position.players[seat]
    special = position.special_area if seat == position.turn_player else i64(NO_AREA)
    for area in range(i64(AREA_COUNT)):
        card = player.battle[area]
        if card is not None and area != special and position.agreed.survivors_return:
            player.battle[area] = None
            player.sortie.append(card)
    discard_battle_cards(position, seat)


def refill(position: MushaPosition, seat: i64, count: i64) -> None:
    """M14. Each player draws as many cards as they choose, none included, up to a hand of 5 and
    what the deck holds. Ruling: the turn player chooses first."""
    if count == 0:
        position.tell("no-draw", seat)
    EFFECTS.draw(position, seat, count)
    if seat == position.turn_player:
        position.to_move = 1 - seat
    else:
        start_turn(position, seat)


def most_draws(position: MushaPosition, seat: i64) -> i64:
    return max(EFFECTS.can_draw(position, seat, HAND_LIMIT), i64(0))


# End


def end_if_won(position: MushaPosition, seat: i64) -> None:
    """M15. Ruling: the first to 3 wins (`wins_needed`) takes the game, after M12 and M13 and
    before any refill."""
    if position.players[seat].wins >= position.agreed.wins_needed:
        position.end(seat, "wins")


def face_empty_decks(position: MushaPosition) -> None:
    """M16. Ruling: with an empty deck, play goes on without draws. The option `deck_out` may make
    it a loss, or shuffle the discard pile into a new deck, as the refill starts."""
    empty, other_empty = not position.players[0].deck, not position.players[1].deck
    if position.agreed.deck_out == LOSE and empty and other_empty:
        position.end(has_more_wins(position), "both-decks-out")
    elif position.agreed.deck_out == LOSE and (empty or other_empty):
        position.end(1 if empty else 0, "deck-out")
    elif position.agreed.deck_out == RESHUFFLE:
        _reshuffle_if_empty(position, position.turn_player)
        _reshuffle_if_empty(position, 1 - position.turn_player)


def _reshuffle_if_empty(position: MushaPosition, seat: i64) -> None:
    player = position.players[seat]
    if player.trash and not player.deck:
        while player.trash:
            player.put_under_deck(player.trash.pop())
        player.shuffle(position.chance)
        position.tell("reshuffle", seat, len(player.deck))


def end_if_tied_too_often(position: MushaPosition) -> None:
    """M17. Ruling: the sixth tied battle in a row ends the game.
    More wins takes it; equal wins is a draw."""
    if position.ties == 6:
        position.end(has_more_wins(position), "ties")


def has_more_wins(position: MushaPosition) -> i64:
    return _higher(position.players[0].wins, position.players[1].wins)


def _higher(one: i64, other: i64) -> i64:
    """The seat whose number is higher."""
    if one == other:
        return NOBODY
    return 0 if one > other else 1


# The rules put together

EFFECTS: Final = MushaHooks(HAND_LIMIT)
DRAW_MOVES: Final = [Move(moves.VERBS[moves.DRAW], None, count) for count in range(HAND_LIMIT + 1)]


def start_turn(position: MushaPosition, turn_player: i64) -> None:
    position.turn += 1
    position.turn_player = turn_player
    position.to_move = turn_player
    position.phase = DEPLOYING
    position.tell("turn", turn_player, position.turn)


def offer_options(position: MushaPosition, out: Offers) -> None:
    """The moves that have no fault."""
    seat = position.to_move
    player = position.players[seat]
    if position.phase == DEPLOYING:
        if _deploy_fault(player) == faults.NONE:
            for card in player.hand:
                out.offer(card.deploy)
        out.add(moves.DONE_MOVE)
    elif position.phase == BATTLING:
        for card in player.sortie:
            out.offer(card.move)
        if may_play_special(position, seat):
            for card in player.hand:
                if card.special_effects:
                    out.offer(card.special)
        out.add(moves.PASS_MOVE)
    else:
        for count in range(most_draws(position, seat) + 1):
            out.add(DRAW_MOVES[count])


def fault(position: MushaPosition, move: Move) -> i64:
    """Why the player to move may not make a move, which may be any that can be typed."""
    seat, card = position.to_move, cast("MushaCard | None", move.card)
    player = position.players[seat]
    if position.phase != _phase_of(move.code):
        return faults.WRONG_PHASE
    if card is None:
        return faults.TOO_MANY if move.number > most_draws(position, seat) else faults.NONE
    if move.code == moves.MOVE:
        return faults.NOT_IN_SORTIE if place_of(card, player.sortie) < 0 else faults.NONE
    if place_of(card, player.hand) < 0:
        return faults.NOT_IN_HAND
    if move.code == moves.SPECIAL:
        return _special_fault(position, seat) if card.special_effects else faults.NO_SPECIAL_EFFECT
    return _deploy_fault(player)


def _phase_of(verb: i64) -> i64:
    if verb == moves.DRAW:
        return REFILLING
    return DEPLOYING if verb in (moves.DEPLOY, moves.DONE) else BATTLING


def apply(position: MushaPosition, move: Move) -> None:
    """Make a legal move, and play on to the next decision."""
    seat = position.to_move
    if position.phase == DEPLOYING:
        deploy(position, seat, move)
    elif position.phase == REFILLING:
        refill(position, seat, move.number)
    else:
        if position.todo:
            EFFECTS.answer(position, move)
        else:
            battle(position, seat, move)
        if not position.todo:  # or an effect has a question first
            _next_in_battle(position, seat)


def count_battle(position: MushaPosition) -> i64:
    """Tell the totals, and give the seat whose total is higher."""
    players, agreed = position.players, position.agreed
    one_total, other_total = total(players[0], agreed), total(players[1], agreed)
    position.totals = (int(one_total), int(other_total))
    position.counted = None
    if position.events is not None:
        position.counted = [player.with_cards([], []) for player in players]
        _tell_total(position, 0)
        _tell_total(position, 1)
    return _higher(one_total, other_total)


def clear_areas(position: MushaPosition, winner: i64) -> None:
    for seat in range(i64(2)):
        if winner == 1 - seat:
            discard_battle_cards(position, seat)
        else:
            return_battle_cards(position, seat)
        position.players[seat].done = False
        position.players[seat].start_next_round()  # what effects did for this battle ends
    position.area = 0
    position.special_area = NO_AREA
    position.phase = REFILLING


def _end_battle(position: MushaPosition) -> None:
    winner = count_battle(position)
    score_battle(position, winner)
    clear_areas(position, winner)
    if winner == NOBODY:
        end_if_tied_too_often(position)
    else:
        end_if_won(position, winner)
    if position.result is None:
        face_empty_decks(position)


def _tell_total(position: MushaPosition, seat: i64) -> None:
    player, agreed = position.players[seat], position.agreed
    for combo in combos_scored(player, agreed):
        cards = combos.members(combo, player.combo_cards(), agreed)
        position.tell_cards("combo", seat, cards, combo.bonus, combo.name)
    if player.changed_by("soul"):
        position.tell("effects", seat, player.changed_by("soul"))
    position.tell("total", seat, total(player, agreed))
    if _soul_effects_and_combo(player, agreed) < 0:
        position.reword("total-below-zero")
