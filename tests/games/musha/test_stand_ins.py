"""The stand-in set shows off every part of the rules."""

import itertools

import pytest

from tests.games.support import arranged, setup_of

NAMED = {
    "musha": {"武者丸", "斗機丸", "鎧丸"},
    "maru2": {"ワカ", "ブライト", "ハッちゃん"},
    "maruden": {"むちゃ丸", "トッキー", "シャチョー"},
    "petit": {"プチむちゃ丸", "ネオトッキー", "新シャチョー"},
}


def faces():
    return [card.face() for card in setup_of("musha").referee.cards]


def combos_of(three):
    """M11's table, best first."""
    attributes = {face["attribute"] for face in three}
    made = {
        "dark": attributes == {"闇"},
        "prism": all(face["prism"] for face in three),
        "unit": all(face["unit"] for face in three),
        "kindred": len(attributes) == 1,
    }
    made |= {name: {face["name"]["ja"] for face in three} == cast for name, cast in NAMED.items()}
    return [name for name in made if made[name]]


def scored(three, combos):
    numbers = [face["number"] for face in three]
    moves = [move for number in numbers for move in (f"move {number}", "pass")]
    setup = setup_of("musha", {"combos": combos})
    record = arranged(setup, {"sortie": numbers}, {}, ["done", "done", *moves, "pass", "pass"])
    return [event.word for event in record.state.view(None).told if event.kind == "combo"]


def test_42_cards_with_all_seven_attributes():
    assert len(faces()) == 42
    assert {face["attribute"] for face in faces()} == set("光拳剣砲知駄闇")


@pytest.mark.parametrize("value", ["prism", "unit", "battle_effect", "special_effect"])
def test_some_cards_have_it_and_some_do_not(value):
    assert 3 <= len([face for face in faces() if face[value]]) < len(faces())


@pytest.mark.parametrize("combo", ["dark", "prism", "unit", "kindred", *NAMED])
def test_every_combo_can_be_made_and_be_the_one_that_scores(combo):
    triples = itertools.combinations(faces(), 3)
    three = next((three for three in triples if combos_of(three)[:1] == [combo]), None)
    assert three, f"a better combo always outscores {combo}, or no three cards make it"
    assert scored(three, "best") == [combo]
    assert scored(three, "each-kind") == combos_of(three)


def test_the_unit_combo_can_be_made_from_one_unit():
    units = [face["unit"] for face in faces() if face["unit"]]
    assert max(map(units.count, units)) >= 3
    assert len(set(units)) > 1
