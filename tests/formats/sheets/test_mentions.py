import pytest

from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.games import find_game

JAB = {"number": "1", "name": "ジャブ", "name_en": "Jab", "type": "support", "tags": "ヤシの実"}


def sheet_with(**cells):
    card = {"number": "2", "name": "Example", "type": "support", **cells}
    return read_stored_rows(find_game("dk"), [JAB, card])


@pytest.mark.parametrize(
    "effect", ['search 1 "jab"', "search 1 「ｼﾞｬﾌﾞ」", "discard 1 ヤシの実", "discard 1 barrel"]
)
def test_a_known_name_or_trait_passes(effect):
    sheet = sheet_with(effect=effect)
    assert sheet.problems == sheet.warnings == []


@pytest.mark.parametrize(
    ("column", "typed", "word"),
    [("effect", 'may search 1 "Jabb"', "Jabb"), ("needs", "ごみ箱にヤシの美がある", "ヤシの美")],
)
def test_one_that_no_card_has_is_pointed_out(column, typed, word):
    (warning,) = sheet_with(**{column: typed}).warnings
    assert (warning.row, warning.column) == (3, column)
    assert f"“{word}”" in warning.text.en


@pytest.mark.parametrize("effect", ["on hit: draw 1", "as counter: draw 1", "may damage +2"])
def test_a_techniques_phrases_are_refused_on_other_cards(effect):
    (problem,) = sheet_with(effect=effect).problems
    assert "are for techniques" in problem.text.en
    assert sheet_with(effect=effect, type="technique", mark="rock", damage="1").problems == []


def test_a_name_without_quotation_marks_is_told_to_have_them():
    (warning,) = sheet_with(effect="search 1 ジャブ").warnings
    assert 'quotation marks: "ジャブ"' in warning.text.en


@pytest.mark.parametrize("effect", ["on hit: damage +2", "on hit: if facing rock: draw 1"])
def test_what_can_never_work_after_a_hit_is_refused(effect):
    (problem,) = sheet_with(effect=effect, type="technique", mark="rock", damage="1").problems
    assert "After a hit" in problem.text.en
