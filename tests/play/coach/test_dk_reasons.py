import re

import pytest

from fudaba.core.ai import reasons
from fudaba.core.contract.state import State, position_of
from fudaba.games.dk.ai.coaching import _REASONS
from fudaba.games.dk.cards.card import GUARD, MARKS, TECHNIQUE
from fudaba.games.dk.rules.play import EFFECTS, LONGEST_CHAIN
from fudaba.play.coach.hints import MOST_REASONS
from tests.games.examples import with_card
from tests.games.support import arranged
from tests.play.coach.claims import Claim, check_games, check_position, played
from tests.play.coach.positions import lesson_setup
from tests.play.varied import varied_games

REFEREE = lesson_setup("dk").referee
ONE_OF_EACH = [it for it in REFEREE.cards if it.serial in (11, 12, 13)]


def verbs(state):
    return {move.verb.word for move in state.options()}


def countering_marks(state):
    """The marks that the engine lets the seat to move counter with, were it to hold them all."""
    state = state.copy()
    position = position_of(state)
    position.players[position.to_move].hand = list(ONE_OF_EACH)
    moves = REFEREE.options(position)
    return [MARKS[move.card.mark].key for move in moves if move.card]


def hits_for(claim, state, n):
    if position_of(state).todo:  # half-way through a counter, so it can no longer be taken
        return position_of(state).incoming == n
    return (
        claim.events("damage", played(state, "take"))[len(claim.events("damage", state))].number
        == n
    )


def threatens(claim):
    only = countering_marks(claim.after) == [claim.said["mark"]]
    return only and hits_for(claim, claim.after, claim.said["n"])


def countered(claim):
    """The game once the opponent has countered with a card that does nothing else."""
    state = claim.after.copy()
    position = position_of(state)
    card = next(it for it in ONE_OF_EACH if MARKS[it.mark].key == claim.said["mark"])
    position.players[position.to_move].hand.append(card)
    REFEREE.apply(position, card.answering)
    return State(REFEREE, position)


def covered(claim):
    answers = [it.card for it in countered(claim).options() if it.verb.word == "counter"]
    return threatens(claim) and claim.said["card"] in [card.name.en for card in answers]


def unlocks(claim):
    hand = claim.player(claim.after).hand
    card = next(it for it in hand if it.name.en == claim.said["card"])
    before, after = (
        EFFECTS.unmet(position_of(state), claim.seat, card.needs, card)
        for state in (claim.before, claim.after)
    )
    return before is not None and after is None


def takes(claim):
    before, after = claim.player(claim.before), claim.player(claim.after)
    lost = {"count": len(before.deck) - len(after.deck), "held": len(before.hand) - len(after.hand)}
    return {"held": 0} | claim.said == lost | {"deck": len(before.deck)}


def takes_and_more(claim):
    technique = position_of(claim.before).source
    lost = len(claim.events("damage")[0].cards)
    return lost == claim.said["count"] and claim.said["effect"] in technique.face()["effect"]["en"]


def sets_off(claim):
    deck, lost = len(claim.player(claim.before).deck), len(claim.events("damage")[0].cards)
    return claim.said == {"count": lost, "deck": deck} and claim.events("set-off")


def banned(claim):
    """A hand with every answer is denied a counter or a guard, and the card named says so."""
    position = position_of(claim.after.copy())
    guards = [it for it in REFEREE.cards if it.type == GUARD]
    position.players[position.to_move].hand = ONE_OF_EACH + guards
    answers = {"guard"} if position.chain == LONGEST_CHAIN else {"guard", "counter"}
    denied = answers - {move.verb.word for move in REFEREE.options(position)}
    player = claim.player(claim.after)
    cards = [position.source, player.character, *player.trash]
    text = next(it for it in cards if it.name.en == claim.said["card"]).face()["effect"]["en"]
    effect = claim.said["effect"].lower().rstrip(".")
    return effect in text.lower() and any(it in effect for it in denied)


def damage_to(claim, seat):
    return sum(event.number for event in claim.events("damage") if event.seat == seat)


def quotes(claim, words):
    effect = claim.said["effect"]
    whole = position_of(claim.after).source.face()["effect"]["en"]
    return effect in whole and re.search(words, effect, re.IGNORECASE)


def next_draw(claim):
    drawn = [len(it.cards) for it in claim.events("draw") if it.seat == claim.seat]
    character = claim.player(claim.after).character.name.en
    return (character, drawn) == (claim.said["card"], [claim.said["count"]])


def upside_down(claim):
    position = position_of(claim.after.copy())
    position.to_move, position.players[claim.seat].hand = claim.seat, list(ONE_OF_EACH)
    return [str(move) for move in REFEREE.options(position)] == ["pass"]


def winner(state):
    return state.result and state.result.winner


CHECKS = {
    "wins": lambda it: winner(it.after) == it.seat,
    "loses": lambda it: winner(it.after) == 1 - it.seat,
    "lethal": lambda it: (
        winner(played(it.after, "take")) == it.seat and hits_for(it, it.after, it.said["n"])
    ),
    "third": lambda it: countering_marks(it.after) == [] and hits_for(it, it.after, it.said["n"]),
    "empty-handed": lambda it: (
        not it.player(it.after, own=False).hand and hits_for(it, it.after, it.said["n"])
    ),
    "turns-back": lambda it: threatens(it) and hits_for(it, it.before, it.said["faced"]),
    "covered": covered,
    "exposed": lambda it: threatens(it) and verbs(countered(it)) == {"take"},
    "threatens": threatens,
    "unanswered": lambda it: it.after.to_move == 1 - it.seat,  # its count has a test of its own
    "marks-kept": lambda it: (
        set(it.said["marks"].split(", "))
        == {card.face().get("mark") for card in it.player(it.after).hand} - {None}
    ),
    "saves": lambda it: (
        winner(played(it.before, "take")) == 1 - it.seat and hits_for(it, it.before, it.said["n"])
    ),
    "cancels": lambda it: hits_for(it, it.before, it.said["n"]) and not it.events("take"),
    "takes": takes,
    "takes-and-discards": takes,
    "takes-and-more": takes_and_more,
    "takes-and-sets-off": sets_off,
    "threatens-plainly": lambda it: hits_for(it, it.after, it.said["n"]),
    "banned": banned,
    "effect": lambda it: it.said["effect"] == it.move.card.face()["effect"]["en"],
    "direct": lambda it: damage_to(it, 1 - it.seat) == it.said["n"],
    "hurts": lambda it: (
        it.said == {"n": damage_to(it, it.seat), "deck": len(it.player(it.before).deck)}
    ),
    "may-hurt": lambda it: quotes(it, r"take \d+ damage"),
    "on-hit": lambda it: quotes(it, r"on a hit.*deal \d+ damage"),
    "unlocks": unlocks,
    "recovers": lambda it: (
        len(it.player(it.before).deck) + it.said["count"] - damage_to(it, it.seat)
        == len(it.player(it.after).deck)
    ),
    "new-round": lambda it: len(it.events("character")) == 2,
    "next-draw": next_draw,
    "upside-down": upside_down,
}
RULES = [
    {},
    {"defeat": "emptied", "recycle": "shuffle"},
    {"defeat": "already-empty", "round_end": "each-player"},
    {"round_end": "same-player", "open_lists": True},
]


def said(record, move):
    setup, view = record.setup, record.state.view(record.state.to_move)
    found = setup.game.reasons(setup.referee, view, setup.referee.read_move(move))
    return {reason.kind: reason.text.en for reason in found}


def lesson_cards(first, second, moves=(), **rules):
    """Seat 0 goes first. Each player starts by drawing from the deck given: five, and three."""
    setup = lesson_setup("dk", **rules)
    return arranged(setup, {"characters": [1], **first}, {"characters": [3], **second}, moves)


@pytest.mark.slow
def test_every_kind_of_reason_is_true_of_the_real_game(monkeypatch):
    monkeypatch.setattr(reasons, "IMAGINED", 1)
    kinds = check_games("dk", RULES * 3, _REASONS, CHECKS)
    finishing = lesson_cards({"deck": [18]}, {"deck": [11] * 4})
    kinds.update(check_position(finishing.setup, finishing.state, _REASONS, CHECKS))
    for game in varied_games("dk", range(6)):
        for record in game:
            if record.state.result is None:
                kinds.update(check_position(record.setup, record.state, _REASONS, CHECKS))
                assert_no_damage_is_left_out(record)
    for record in with_general_effects():
        kinds.update(check_position(record.setup, record.state, _REASONS, CHECKS))
    assert set(kinds) == set(_REASONS)


def with_general_effects():
    player = {"characters": [1], "hand": [99, 11], "deck": [11] * 20}
    for effect in ("this technique cannot be countered", "this technique cannot be guarded"):
        setup = with_card("dk", type="technique", mark="rock", damage=2, effect=effect)
        yield arranged(setup, player, player)
    effect = "when you take damage: draw 1"
    setup = with_card("dk", type="character", power=3, hand=3, speed=1, effect=effect)
    attacker = player | {"hand": [11]}
    yield arranged(setup, attacker, attacker | {"characters": [99]}, ["attack 11"])


def assert_no_damage_is_left_out(record):
    """Not even by the few reasons that a hint has room for."""
    for move in record.state.options():
        claim = Claim({}, move, record.state, played(record.state, move))
        if damage_to(claim, claim.seat) and str(move) != "take":
            shown = list(said(record, str(move)))[:MOST_REASONS]
            assert {"hurts", "may-hurt", "loses", "wins"} & set(shown), (str(move), shown)


def test_nothing_can_counter_a_third_technique():
    record = lesson_cards(
        {"deck": [11, 12] + [14] * 9}, {"deck": [13] + [11] * 9}, ["attack 11", "counter 13"]
    )
    assert said(record, "counter 12")["third"].startswith("Nothing can counter a third technique")


def test_the_count_of_hands_without_an_answer():
    """Three of six cards are in hand and one is paper, so rock is unanswered half the time."""
    record = lesson_cards({"deck": [11, 12, 13]}, {"deck": [13] + [11] * 5}, open_lists=True)
    counts = [int(said(record, f"attack {it}")["unanswered"].split()[8]) for it in (11, 12, 13)]
    assert counts[0] == pytest.approx(50, abs=15)
    assert counts[1:] == [0, 100]


def test_no_figure_is_given_that_rests_on_a_card_not_yet_seen():
    effect = "take 2 damage; this technique +1 for each barrel in trash"
    setup = with_card("dk", type="technique", mark="rock", damage=1, effect=effect)
    fillers = [card.reference for card in setup.referee.cards if card.type == TECHNIQUE][:1] * 20
    player = {"characters": [1], "hand": [99], "deck": fillers}
    record = arranged(setup, player, player)
    assert list(said(record, "attack 99")) == ["may-hurt"]  # it only quotes the card
