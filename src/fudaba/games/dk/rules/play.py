"""How a game is played: rules D4 to D19, in the rulebook's order.

A docstring that starts with a rule's number states that rule, and "Ruling" marks what we decided.
The last section puts the rules together: `fault` judges a move, and `apply` makes it.
"""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.contract.events import NOBODY
from fudaba.core.contract.moves import Move
from fudaba.core.effects.piles import NO_CARDS, with_card
from fudaba.games.dk.cards.card import GUARD, NO_MARK, SUPPORT, TECHNIQUE, DkCard, beats
from fudaba.games.dk.cards.effects import word_technique
from fudaba.games.dk.cards.hooks import DkHooks
from fudaba.games.dk.rules import faults, moves
from fudaba.games.dk.rules.options import ALREADY_EMPTY, EACH_PLAYER, EMPTIED, SAME_PLAYER
from fudaba.games.dk.rules.position import NO_MOVE, DkPosition, Player

# Start


def shuffle_decks(position: DkPosition) -> None:
    """D4. Decks are shuffled. Hands start empty. There is no mulligan."""
    for player in position.players:
        position.chance.shuffle(player.deck)


HAND_LIMIT: Final = 10
"""D5. A hand never holds more than 10 cards. Every draw goes through `EFFECTS.draw`, which stops
at 10 and leaves the other cards in the deck. Hands carry over between rounds."""


# A round


def put_next_character_into_play(position: DkPosition, seat: i64) -> None:
    """D6. Each player puts their next character into play, upright. An empty pile is refilled
    from the character trash. Ruling: in the same order, unless `recycle` says otherwise."""
    player = position.players[seat]
    if player.retired == len(player.team):
        player.retired = 0
        player.recycled = True
        if position.agreed.shuffle_characters:
            player.team = player.team.copy()
            position.chance.shuffle(player.team)
        position.tell("recycle", seat)
    player.character = player.team[player.retired]
    player.passes = 0
    player.turned = 0


def first_player(position: DkPosition) -> i64:
    """D7. The higher speed takes the first turn. On equal speed each player shows a random
    side-deck card, and the higher serial number goes first. Ruling: on equal numbers both show
    another; if either side deck runs out, a coin decides; the cards then go back."""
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


def draw_for_round(position: DkPosition, seat: i64) -> None:
    """D8. Each player draws as many cards as their character's H, or what is left.
    Emptying the deck by drawing is not a loss."""
    if EFFECTS.draw(position, seat, position.players[seat].character.hand) > 0:
        position.card_moved = True


def round_is_over(position: DkPosition) -> bool:
    """D9. Turns alternate until the round's second pass. Ruling: any two passes count, by either
    player, in a row or not, unless `round_end` says otherwise."""
    passes, other_passes = position.players[0].passes, position.players[1].passes
    if position.agreed.round_end == EACH_PLAYER:
        return passes >= 1 and other_passes >= 1
    if position.agreed.round_end == SAME_PLAYER:
        return passes >= 2 or other_passes >= 2
    return passes + other_passes >= 2


def retire_characters(position: DkPosition) -> None:
    """D10. Both characters go to their owners' character trash, and the next round starts."""
    for player in position.players:
        player.retired += 1
        player.start_next_round()  # what effects did for this round ends
        player.boost = 0


# A turn


def take_turn(position: DkPosition, seat: i64, move: Move) -> None:
    """D11. The turn player does one of three things: attack with a technique, only while their
    character is upright; play a support; or pass, which turns their character upside down."""
    if move.code == moves.PASS:
        position.players[seat].passes += 1
        position.tell("pass", seat)
    else:
        _play_card(position, seat, move)


def _opening_fault(player: Player, card: DkCard, privileges: list[str]) -> i64:
    if card.type == TECHNIQUE:
        barred = is_upside_down(player) and "attack-upside-down" not in privileges
        return faults.UPSIDE_DOWN if barred else faults.NONE
    return faults.NONE if card.type == SUPPORT else faults.NOTHING_TO_ANSWER


def is_upside_down(player: Player) -> bool:
    """D12. An upside-down character cannot open an attack again in that round.
    It can still support, counter, guard and pass."""
    return player.is_upside_down()


def answer_technique(position: DkPosition, seat: i64, move: Move) -> None:
    """D13. Facing a technique, a player does one of three things: counter with a technique whose
    mark beats the last one played; guard, which cancels the damage; or take the last technique's
    damage. Ruling: a guard can only be played against the marks that it says it blocks."""
    if move.code == moves.TAKE:
        technique = cast("DkCard", position.source)  # the last one played
        position.resolving = moves.TAKE
        position.tell("take", seat)
        take_damage(position, seat, position.incoming)
        EFFECTS.start(position, 1 - seat, technique, technique.on_hit)
    else:
        _play_card(position, seat, move)


def _answering_fault(position: DkPosition, card: DkCard, privileges: list[str]) -> i64:
    if card.type == TECHNIQUE:
        if chain_is_full(position):
            return faults.CHAIN_FULL
        allowed = "counter-any-mark" in privileges or (
            card.mark == position.mark and "counter-same-mark" in privileges
        )
        return faults.NONE if allowed or beats(card.mark, position.mark) else faults.DOES_NOT_BEAT
    if card.type == GUARD:
        return faults.NONE if card.blocks[position.mark] else faults.DOES_NOT_BLOCK
    return faults.MUST_ANSWER


LONGEST_CHAIN: Final = 3


def chain_is_full(position: DkPosition) -> bool:
    """D14. A chain has at most three techniques: attack, counter, counter.
    The third can only be guarded or taken."""
    return position.chain == LONGEST_CHAIN


def condition_holds(position: DkPosition, player: Player, card: DkCard) -> bool:
    """D15. A card with a condition can be played only while the condition holds, as an attack,
    counter, guard or support alike. Ruling: a card that needs an item says where it must be."""
    if not is_strong_enough(card, player.power(), player.speed()):
        return False
    others = card.other_needs
    return not others or EFFECTS.unmet(position, position.to_move, others, card) is None


def is_strong_enough(card: DkCard, power: i64, speed: i64) -> bool:
    return power >= card.least_power and speed >= card.least_speed


def take_damage(position: DkPosition, seat: i64, amount: i64) -> None:
    """D16. Damage N moves N cards from the deck to the trash. Ruling: from the top, face up.
    A support's damage is damage too, and cannot be answered."""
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


def trash_played_cards(player: Player) -> None:
    """D17. At the end of the turn every technique, guard and support played goes to its owner's
    trash. Until then it is in neither hand nor trash."""
    if player.played:
        for card in player.played:
            player.trash.append(card)
        player.played = NO_CARDS


# End


def defeats(position: DkPosition, seat: i64, damage: i64) -> bool:
    """D18. A player loses by taking damage with an exhausted deck. Ruling: that is when damage
    calls for a card and the deck has none, unless `defeat` says otherwise. 0 never defeats."""
    deck: i64 = len(position.players[seat].deck)
    if damage == 0:
        return False
    if position.agreed.defeat == ALREADY_EMPTY:
        return deck == 0
    if position.agreed.defeat == EMPTIED:
        return damage >= deck
    return damage > deck


def end_if_drawn(position: DkPosition) -> None:
    """D19. Ruling: the game is drawn at the end of the fifth round in a row in which no card was
    drawn, played or lost, and at the end of its 1,000th turn."""
    if position.turns == 1000:
        position.end(NOBODY, "turn-limit")
    elif round_is_over(position):
        position.still_rounds = i64(0) if position.card_moved else position.still_rounds + 1
        if position.still_rounds == 5:
            position.end(NOBODY, "stalemate")


# The rules put together


def send_out_characters(position: DkPosition) -> None:
    put_next_character_into_play(position, 0)
    put_next_character_into_play(position, 1)
    position.round += 1
    position.card_moved = False
    position.tell("round", NOBODY, position.round)
    if position.events is not None:
        for seat, player in enumerate(position.players):
            position.tell_card("character", seat, player.character)


def start_round(position: DkPosition) -> None:
    send_out_characters(position)
    first = first_player(position)
    position.tell("first", first)
    draw_for_round(position, first)
    draw_for_round(position, 1 - first)
    position.turn_player = first
    position.to_move = first


def fault(position: DkPosition, move: Move, granted: list[str]) -> i64:
    """Why the player to move may not make a move, which may be any that can be typed.

    `granted` are the privileges that other cards give its card.
    """
    player, card = position.players[position.to_move], cast("DkCard | None", move.card)
    if card is not None and place_of(card, player.hand) < 0:
        return faults.NOT_IN_HAND
    if card is not None and card.type != type_for(move.code):
        return faults.WRONG_TYPE
    if position.facing_technique() != (move.code in (moves.COUNTER, moves.GUARD, moves.TAKE)):
        return faults.MUST_ANSWER if position.facing_technique() else faults.NOTHING_TO_ANSWER
    if card is None:
        return faults.NONE
    found = card_fault(position, player, card, card.privileges + granted)
    if found == faults.NONE and not condition_holds(position, player, card):
        return faults.CONDITION_UNMET
    return found


def type_for(verb: i64) -> i64:
    """The type of card that a kind of move plays."""
    if verb == moves.GUARD:
        return GUARD
    return SUPPORT if verb == moves.SUPPORT else TECHNIQUE


def card_fault(position: DkPosition, player: Player, card: DkCard, privileges: list[str]) -> i64:
    """Why a card in hand cannot be played at this point, whatever its condition."""
    if position.facing_technique():
        return _answering_fault(position, card, privileges)
    return _opening_fault(player, card, privileges)


def apply(position: DkPosition, move: Move) -> None:
    """Make a legal move, and play on to the next decision."""
    if position.todo:
        EFFECTS.answer(position, move)
    elif position.facing_technique():
        answer_technique(position, position.to_move, move)
    else:
        take_turn(position, position.to_move, move)
    if position.result is not None or position.todo:  # over, or an effect has a question first
        return
    resolved, position.resolving = position.resolving, NO_MOVE
    if resolved in (moves.ATTACK, moves.COUNTER):
        add_to_chain(position)
    else:
        _end_turn(position)


def lay_card(position: DkPosition, seat: i64, move: Move) -> None:
    player, card = position.players[seat], cast("DkCard", move.card)
    player.take_from_hand(card)
    player.played = with_card(player.played, card)
    position.card_moved = True
    position.resolving = move.code
    position.strength = 0
    if card.type == TECHNIQUE:
        position.strength = player.damage_with(card)
        player.boost = 0
    if position.events is not None:
        position.tell_card(move.verb.word, seat, card, max(position.strength, i64(0)))


def _play_card(position: DkPosition, seat: i64, move: Move) -> None:
    card = cast("DkCard", move.card)
    lay_card(position, seat, move)
    if card.other_needs:
        EFFECTS.prove(position, seat, card.other_needs)
    effects = card.on_answering if position.facing_technique() else card.on_opening
    EFFECTS.start(position, seat, card, effects)
    if position.events is not None and card.type == TECHNIQUE and not position.todo:
        word_technique(position, position.events, move.verb.word)


def add_to_chain(position: DkPosition) -> None:
    """Only after its effects, so that they can look at the technique being answered."""
    position.chain += 1
    position.mark = cast("DkCard", position.source).mark
    position.incoming = max(position.strength, i64(0))
    position.to_move = 1 - position.actor


def close_turn(position: DkPosition) -> None:
    for player in position.players:
        trash_played_cards(player)
        player.end_turn()  # what effects did for this turn ends
    position.chain = 0
    position.mark = NO_MARK
    position.incoming = 0
    position.turns += 1
    end_if_drawn(position)


def _end_turn(position: DkPosition) -> None:
    close_turn(position)
    if position.result is not None:
        return
    if round_is_over(position):
        retire_characters(position)
        start_round(position)
    else:
        position.turn_player = 1 - position.turn_player
        position.to_move = position.turn_player


class _Effects(DkHooks):
    def damage(self, position: DkPosition, seat: i64, amount: i64) -> None:
        take_damage(position, seat, amount)

    def is_fatal(self, position: DkPosition, seat: i64, damage: i64) -> bool:
        return defeats(position, seat, damage)

    def switch(self, position: DkPosition, seat: i64) -> None:
        player = position.players[seat]
        passes, turned = player.passes, player.turned
        player.retired += 1
        put_next_character_into_play(position, seat)
        player.passes, player.turned = passes, turned


EFFECTS: Final = _Effects(HAND_LIMIT)
