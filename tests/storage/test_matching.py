"""Which card an import's row is, and when it asks."""

import pytest

from fudaba.games import find_game
from fudaba.storage.sets.matching import NEW, Matching

MUSHA = find_game("musha")


def cards(text):
    """`1 A 5, - B` is No.1 A with a soul of 5, and B with no number."""
    rows = [zip(["number", "name", "soul"], it.split(), strict=False) for it in text.split(",")]
    return [{name: cell for name, cell in row if cell != "-"} for row in rows]


def match(old, new, *, replacing=False, answers=None, by=None, matters=True):
    known = dict(zip("abc", cards(old), strict=False))
    matching = Matching(MUSHA, known, dict(enumerate(cards(new))), replacing=replacing)
    matching.settle(answers or {}, by, lambda _: matters)
    return matching


def outcome(matching, rows):
    """For each row: its card, `+` for a new one, or `?` and the cards that it is asked about."""
    asked = {it.row: "?" + "".join(it.candidates) for it in matching.questions if it.answer is None}
    return " ".join(asked.get(row) or matching.matched.get(row, "+") for row in range(rows))


@pytest.mark.parametrize(
    ("old", "new", "merged", "replaced"),
    [
        ("1 A 5, 2 B 6", "1 A 7, 2 B", "a b", "a b"),
        ("1 A 5, 2 B 6", "1 B 6, 2 A 5", "b a", "b a"),
        ("1 A 5, 2 B 6", "1 B, 2 A", "b a", "b a"),
        ("1 A 5, 2 A 6", "1 A 6, 2 A 5", "b a", "b a"),
        ("1 A 5, 2 B 6", "1 C 7, 2 A 5, 3 B 6", "+ a b", "+ a b"),
        ("1 A 5, 2 B 6", "1 B 5, 2 A 6", "?ab ?ba", "?ab ?ba"),
        ("1 A 5", "1 B 5", "?a", "?a"),
        ("1 A 5, 2 B 6", "2 A 5", "?ba", "a"),
        ("1 A 5, 2 A 6", "1 A 6", "?ab", "b"),
        ("1 A 5, 2 A", "1 A 6", "?ab", "?ab"),
        ("1 A 5", "2 A 6", "+", "?a"),
        ("1 A 5", "2 A 5", "+", "a"),
        ("1 A 5", "1 - 6", "a", "a"),
        ("- A, 2 B 6", "1 A 5, - B 7", "a b", "a b"),
        ("- A, - A", "- A, - A, - A", "a b +", "a b +"),
        ("1 A 5, 2 A 6", "- A 6", "b", "b"),
        ("1 A 5, 2 A 6", "- A 7", "?ab", "?ab"),
    ],
)
def test_a_row_is_matched_only_where_that_can_be_told(old, new, merged, replaced):
    for replacing, right in [(False, merged), (True, replaced)]:
        assert outcome(match(old, new, replacing=replacing), len(cards(new))) == right


@pytest.mark.parametrize(
    ("how", "right"),
    [
        ({"by": "number"}, "a b"),
        ({"by": "name"}, "b a"),
        ({"answers": {0: "b"}}, "b ?a"),
        ({"answers": {0: "b", 1: "b"}}, "b ?a"),
        ({"answers": {0: NEW}, "by": "name"}, "+ a"),
    ],
)
def test_no_answers_give_one_card_to_two_rows(how, right):
    assert outcome(match("1 A 5, 2 B 6", "1 B 5, 2 A 6", **how), 2) == right


def test_a_card_that_nothing_rests_on_is_not_asked_about():
    matching = match("1 A 5", "1 B 6", matters=False)
    assert (matching.matched, matching.guessed, matching.questions) == ({0: "a"}, {0}, [])
