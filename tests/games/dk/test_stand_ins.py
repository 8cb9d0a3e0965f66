"""The stand-in set shows off every part of the rules."""

from fudaba.core.effects.clauses import IN_TRASH
from fudaba.games.dk.cards.quick import POWER_AT_LEAST, SPEED_AT_LEAST
from tests.games.support import setup_of

MARKS = {"rock", "scissors", "paper"}


def cards(kind):
    return [card for card in setup_of("dk").referee.cards if card.row["type"] == kind]


def playable():
    return cards("technique") + cards("guard") + cards("support")


def test_about_72_cards():
    assert 66 <= len(cards("character") + playable()) <= 78


def test_hand_values_run_from_3_to_8():
    assert {card.face()["hand"] for card in cards("character")} == set(range(3, 9))


def test_every_mark_has_a_technique_that_anyone_can_play():
    assert {card.face()["mark"] for card in cards("technique") if not card.needs} == MARKS


def test_guards_are_of_several_kinds_and_cover_every_mark():
    kinds = {frozenset(card.face()["blocks"]) for card in cards("guard")}
    assert {len(kind) for kind in kinds} == {1, 2, 3}
    assert {mark for kind in kinds if len(kind) < 3 for mark in kind} == MARKS


def test_conditions_look_at_power_speed_and_items():
    kinds = {need.kind for card in playable() for need in card.needs}
    assert kinds >= {POWER_AT_LEAST, SPEED_AT_LEAST, IN_TRASH}


def test_every_item_that_is_needed_is_pictured_on_a_card_that_needs_none():
    needed = {need.key for card in playable() for need in card.needs if need.key}
    assert needed <= {item for card in playable() if not card.needs for item in card.traits}


def test_supports_all_do_something_and_vary():
    assert all(card.effects for card in cards("support"))
    assert len({effect.kind for card in cards("support") for effect in card.effects}) >= 6
