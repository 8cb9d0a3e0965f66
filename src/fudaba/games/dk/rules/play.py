"""How a game runs, in the rulebook's order."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.contract.events import NOBODY, Event
from fudaba.core.contract.moves import Move
from fudaba.core.effects.clauses import THIS_TURN
from fudaba.games.dk.cards.card import NO_MARK, DkCard
from fudaba.games.dk.cards.effects import EFFECTS, damage
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.options import EACH_PLAYER, SAME_PLAYER
from fudaba.games.dk.rules.position import NOTHING, DkPosition, Player

STILL_ROUNDS_TO_DRAW: Final = 5
LAST_TURN: Final = 1000


def start_round(position: DkPosition) -> None:
    """D6 to D8, once each player's character is in play."""
    position.round += 1
    position.tell("round", NOBODY, position.round)
    for seat in range(i64(2)):
        player = position.players[seat]
        player.start_next_round()
        player.boost = 0
        player.passes = 0
        position.tell_card("character", seat, player.character)
    first = _first_player(position)
    position.tell("first", first)
    drawn = EFFECTS.draw(position, first, position.players[first].character.hand)
    drawn += EFFECTS.draw(position, 1 - first, position.players[1 - first].character.hand)
    position.card_moved = drawn > 0
    position.turn_player = first
    position.to_move = first


def _first_player(position: DkPosition) -> i64:
    """D7: speed, then serial numbers from the side decks, then a coin."""
    one, other = position.players[0], position.players[1]
    speed, other_speed = one.speed(), other.speed()
    if speed != other_speed:
        return 0 if speed > other_speed else 1
    side, other_side = one.side.copy(), other.side.copy()
    while side and other_side:
        card, other_card = position.chance.take(side), position.chance.take(other_side)
        position.tell_card("show", 0, card, 0, card.number)
        position.tell_card("show", 1, other_card, 0, other_card.number)
        if card.serial != other_card.serial:
            return 0 if card.serial > other_card.serial else 1
    position.tell("coin", NOBODY)
    return position.chance.below(2)


def apply(position: DkPosition, move: Move) -> None:
    """D11 and D13. A card's effects may stop for decisions of their own before the move is done."""
    seat = position.to_move
    if position.todo:
        EFFECTS.answer(position, move)
    elif move.code == moves.PASS:
        position.players[seat].passes += 1
        position.tell("pass", seat)
    elif move.code == moves.TAKE:
        _take(position, seat)
    else:
        _play_card(position, seat, move, cast("DkCard", move.card))
    if position.result is not None or position.todo:
        return
    done, position.resolving = position.resolving, NOTHING
    if done in (moves.ATTACK, moves.COUNTER):
        # Only now does the chain grow, so that effects can look at the technique being answered.
        position.chain += 1
        position.mark = cast("DkCard", position.source).mark
        position.incoming = max(position.strength, i64(0))
        position.to_move = 1 - position.actor
    else:
        _end_turn(position)


def strength_of(player: Player, technique: DkCard) -> i64:
    return technique.damage + player.boost + player.more_damage()


def _play_card(position: DkPosition, seat: i64, move: Move, card: DkCard) -> None:
    player = position.players[seat]
    player.take_from_hand(card)
    player.played.append(card)
    position.card_moved = True
    position.resolving = move.code
    position.strength = 0
    if card.mark != NO_MARK:
        position.strength = strength_of(player, card)
        player.boost = 0
    if position.events is not None:
        position.tell_card(move.verb.word, seat, card, max(position.strength, i64(0)))
    if card.needs:
        EFFECTS.prove(position, seat, card.needs)
    EFFECTS.start(position, seat, card, card.on_answering if position.chain else card.on_opening)
    if position.events is not None and card.mark != NO_MARK and not position.todo:
        _word_technique(position, position.events, move.verb.word)


def _word_technique(position: DkPosition, events: list[Event], kind: str) -> None:
    """Its own event holds the damage before its effects, which is not what a player must face."""
    for event in reversed(events):
        if event.kind == kind:
            event.reword(kind + "-settled", {"damage": max(position.strength, i64(0))})
            return
        if event.wording in ("strength-now", "technique-damage-now"):
            event.reword(event.kind + "-included", event.details)


def _take(position: DkPosition, seat: i64) -> None:
    position.resolving = moves.TAKE
    position.tell("take", seat)
    damage(position, seat, position.incoming)
    technique = cast("DkCard", position.source)  # the last card played
    EFFECTS.start(position, 1 - seat, technique, technique.on_hit)


def _end_turn(position: DkPosition) -> None:
    for player in position.players:
        if player.played:  # D17
            player.trash.extend(player.played)
            player.played.clear()
        for change in player.changes:
            if change.lasts == THIS_TURN:
                player.changes = [it for it in player.changes if it.lasts != THIS_TURN]
                break
    position.chain = 0
    position.mark = NO_MARK
    position.incoming = 0
    position.turns += 1
    if position.turns == LAST_TURN:  # D19
        position.end(NOBODY, "turn-limit")
    elif _round_is_over(position):
        _end_round(position)
    else:
        position.turn_player = 1 - position.turn_player
        position.to_move = position.turn_player


def _round_is_over(position: DkPosition) -> bool:
    """D9."""
    passes, other_passes = position.players[0].passes, position.players[1].passes
    if position.agreed.round_end == EACH_PLAYER:
        return passes > 0 and other_passes > 0
    if position.agreed.round_end == SAME_PLAYER:
        return passes > 1 or other_passes > 1
    return passes + other_passes > 1


def _end_round(position: DkPosition) -> None:
    position.still_rounds = 0 if position.card_moved else position.still_rounds + 1
    if position.still_rounds == STILL_ROUNDS_TO_DRAW:  # D19
        position.end(NOBODY, "stalemate")
        return
    for seat in range(i64(2)):
        _change_character(position, seat, position.players[seat])
    start_round(position)


def _change_character(position: DkPosition, seat: i64, player: Player) -> None:
    """D10, then D6."""
    player.character_trash = [*player.character_trash, player.character]
    if not player.characters:
        player.characters = player.character_trash
        player.character_trash = []
        player.recycled = True
        if position.agreed.shuffle_characters:
            position.chance.shuffle(player.characters)
        position.tell("recycle", seat)
    player.character = player.characters[0]
    player.characters = player.characters[1:]
