"""The small readers: text, numbers, references and rule options."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba import InputError
from fudaba.core.cards.references import read_number, serial_of, split_reference
from fudaba.core.contract.options import NumberOption, RuleOption, settle
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Text
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import Problem

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
OPTIONS = [
    RuleOption("round_end", ["any-two", "each-player"]),
    RuleOption("open", [False, True]),
    NumberOption("most", None, 0, 9),
]


@pytest.mark.parametrize(
    "spellings",
    [["武者○伝", "武者◯伝", "武者〇伝"], ["あ～", "ア〜", "ｱ~"], ["Big Jab", "ＢＩＧ　jab\u200b"]],
)
def test_look_alikes_match(spellings):
    assert len(set(map(fold, spellings))) == 1


def test_different_sounds_do_not_match():
    assert len(set(map(fold, ["ハン", "バン", "パン", "パーン"]))) == 4


def test_braces_in_a_value_stay_text():
    filled = Text("<{a}>", "「{a}」").fill(a=Text("{0}", "{a}"))
    assert (filled.en, filled.ja) == ("<{0}>", "「{a}」")


@settings(max_examples=50, derandomize=True, database=None, deadline=None)
@given(st.integers(-(10**6), 10**6), st.sampled_from(["{}", "{:,}", "{:+}", "{:08}", " {:.1f} "]))
def test_a_whole_number_reads_back_however_it_is_written(number, form):
    for typed in (form.format(number), form.format(number).translate(FULL_WIDTH)):
        assert read_whole(typed, -(10**6), 10**6) == number


@pytest.mark.parametrize(
    ("typed", "number", "serial"),
    [
        ("000", "0", 0),
        ("№ 10", "10", 10),
        ("C-012", "C-12", 12),
        ("Cー012", "C-12", 12),
        ("DK02-100a", "DK2-100a", 100),
        ("NOVA-1", "NOVA-1", 1),
    ],
)
def test_card_numbers(typed, number, serial):
    assert (read_number(typed), serial_of(number)) == (number, serial)


def test_references():
    assert split_reference("００７ ＠ 闇") == ("7", "闇")
    with pytest.raises(InputError, match="no sticker after the @"):
        split_reference("7@")


def test_rule_options_have_defaults_and_are_read_loosely():
    assert settle(OPTIONS, {}) == {"round_end": "any-two", "open": False, "most": None}
    chosen = {"Round-End": "EACH_PLAYER", "open": True, "most": "３"}
    assert settle(OPTIONS, chosen) == {"round_end": "each-player", "open": True, "most": 3}


def test_every_bad_rule_option_is_listed():
    with pytest.raises(InputError) as raised:
        settle(OPTIONS, {"open": "maybe", "most": 10, "speed": 1})
    assert str(raised.value).splitlines() == [
        "open: “maybe” is not one of: false, true",
        "most: “10” is not between 0 and 9",
        "speed: There is no such rule option. The options are: round_end, open, most",
    ]


def test_a_problem_gives_its_place_and_survives_pickling():
    problem = Problem(Text("Bad", "だめ"), rule="M1").at(3, "soul", "武者魂")
    assert problem.to_json("ja") == {
        "message": "だめ（ルールM1）",
        "row": 3,
        "column": "soul",
        "rule": "M1",
    }
    error = pickle.loads(pickle.dumps(InputError([problem])))
    assert str(error) == "row 3, column 武者魂: Bad (rule M1)"
