import contextlib
import functools
import operator

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fudaba import InputError
from fudaba.core.language.reading import LONGEST_TEXT, read_conditions, read_effects
from fudaba.core.language.wording import Wording
from tests.core.sentences import filled, sentences
from tests.games.examples import WITH_EFFECTS, columns, examples

GRAMMARS = {name: columns(name)[1].grammar for name in WITH_EFFECTS}
PHRASES = [
    pytest.param(grammar, phrase, id=f"{name}: {phrase.written.en}")
    for name, grammar in GRAMMARS.items()
    for phrase in grammar.conditions + grammar.costs + grammar.effects
]
quick = settings(max_examples=15, derandomize=True, database=None, deadline=None)


def meaning(found):
    return [
        (
            it.kind,
            it.amount,
            it.word,
            it.lasts,
            meaning(filter(None, [it.per, *it.conditions])),
            *tuple(map(meaning, it.branches)),
        )
        for it in found
    ]


def four_forms(grammar, part, found):
    texts = [getattr(Wording(grammar, in_full=full), part)(found) for full in (False, True)]
    return [spelling for text in texts for spelling in (text.en, text.ja)]


def english(game, typed):
    return columns(game)[1].read(typed)


@pytest.mark.parametrize(("grammar", "phrase"), PHRASES)
@quick
@given(data=st.data())
def test_every_phrase_reads_back_from_all_four_forms(grammar, phrase, data):
    one = [data.draw(filled(phrase))]
    read, part = (
        (read_effects, "effects") if phrase in grammar.effects else (read_conditions, "conditions")
    )
    for text in four_forms(grammar, part, one):
        assert meaning(read(grammar, text)) == meaning(one), text


@pytest.mark.parametrize("game", GRAMMARS)
@settings(quick, max_examples=200)
@given(data=st.data())
def test_any_sentences_read_back_from_all_four_forms(game, data):
    grammar = GRAMMARS[game]
    effects = functools.reduce(
        operator.iadd, data.draw(st.lists(sentences(grammar), min_size=1, max_size=2)), []
    )
    forms = four_forms(grammar, "effects", effects)
    assume(len(forms[0]) <= LONGEST_TEXT)
    for text in forms:
        if len(text) <= LONGEST_TEXT:
            assert meaning(read_effects(grammar, text)) == meaning(effects), text


@pytest.mark.parametrize("game", GRAMMARS)
@settings(quick, max_examples=200)
@given(data=st.data())
def test_scraps_of_phrases_are_read_stably_or_refused(game, data):
    typed = [text for table in examples(game) for pair in table.items() for text in pair]
    scraps = st.builds(
        lambda text, a, b: text[a : a + b],
        st.sampled_from(typed),
        st.integers(0, 9),
        st.integers(1, 40),
    )
    text = "".join(data.draw(st.lists(scraps | st.text(max_size=2), max_size=4)))
    with contextlib.suppress(InputError):
        clean = english(game, text)
        assert english(game, clean) == clean


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        ("dk", "２枚引く。相手に2ダメージ。", "draw 2; damage 2"),
        ("dk", "DRAW  2 and Damage 1", "draw 2; damage 1"),
        ("dk", "1枚引く\n次の技＋２", "draw 1; next technique +2"),
        ("dk", "ごみ箱におならがあるなら1枚引く", "if おなら in trash: draw 1"),
        ("dk", "Draw a card, then discard a card.", "draw 1; discard 1"),
        ("dk", "On a hit, you may draw one card.", "on hit: may draw 1"),
        ("dk", "If power 4 or more, damage +2", "if power >= 4: this technique +2"),
        ("dk", "カードを２枚引いてもよい。", "may draw 2"),
        (
            "dk",
            "タルカードを1枚捨ててもよい、そうしたら相手に3ダメージ",
            "may discard 1 barrel then damage 3",
        ),
        (
            "dk",
            "power +1 next round for each card in hand",
            "power +1 for each card in hand next round",
        ),
        ("dk", "手札を1枚捨ててもよい。そうしたら相手に3ダメージ", "may discard 1 then damage 3"),
        ("dk", "You may discard a card. If you do, draw 2.", "may discard 1 then draw 2"),
        (
            "dk",
            "パワー4以上なら2枚引く。その後相手に1ダメージ",
            "if power >= 4: draw 2 then damage 1",
        ),
        ("dk", "二枚引き、1枚捨てる", "draw 2; discard 1"),
        ("dk", "ごみ箱にタルがあればカードを2枚ひく", "if barrel in trash: draw 2"),
        ("dk", "命中した時、1枚引く", "on hit: draw 1"),
        ("dk", "draw 1 if power >= 4", "if power >= 4: draw 1"),
        ("dk", "ヤシの実を1枚捨てる", "discard 1 ヤシの実"),
        ("musha", "東なら相手の武者魂を300下げる", "if in east: opponent soul -300"),
        ("musha", "東エリアに出した時、1枚引く", "if in east: draw 1"),
        ("musha", "相手の武者魂ー３００", "opponent soul -300"),
        ("musha", "soul +1,200, draw 1", "soul +1200; draw 1"),
        ("musha", "向かいが闇属性の場合、武者魂＋５００", "if facing dark: soul +500"),
        ("musha", "味方に『ワカ』がいるとき武者魂+1", 'if beside "ワカ": soul +1'),
    ],
)
def test_effects_as_typed(game, typed, clean):
    assert english(game, typed) == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("soul 300", r"nearest phrase is “soul \+300”"),
        ("draw 1; oponent soul -200", "“oponent” is not understood.*is “opponent soul -200”"),
        ("武者塊+300", r"“塊” is not understood.*is “武者魂\+300”"),
        ("soul +100 for evry dark", "“evry” is not understood.*is “for each dark”"),
        ("draw -1", "not understood"),
        ("、", "not understood"),
        ("if in centre: draw 1", "“centre” is not understood"),
        ("相手の手札を1枚捨てる", "not understood"),  # not a card with the trait 相手の手札
        ("捨て山に闇か光があるなら1枚引く", "not understood"),
        ("捨て山に闇と光があるなら1枚引く", "not understood"),
        ("捨て山に闇2つがあるなら1枚引く", "not understood"),
        ("敵1枚につき武者魂+100", "not understood"),
        ("soul +100 for each win", "not understood"),
        ("discard 1 randomly", "not understood"),
        ("このカードはプリズムになる", "not understood"),
        ("闇以外を1枚捨てる", "no phrase says “not”"),
        ("向かいが闇でないなら武者魂+100", "no phrase says “not”"),
        ("向かいがいない場合、武者魂+100", "no phrase says “not”"),
        ("if nothing in hand: draw 2", "no phrase says “not”"),
        ("東エリア、西エリアなら1枚引く", "all of these at once"),
        ("opponent soul -200 and soul -100", "not clear which effects"),
        ("次の合戦中、武者魂+200、1枚引く", "not clear which effects"),
        ("discard 1 random card", "not understood"),
        ("東エリアなら武者魂+100、1枚引く", "not clear which effects"),
        ("draw 1 next battle", "“next battle” cannot be added to “draw 1”"),
        ("may may draw 1", "nested too deeply"),
        ("choose one: draw 1 or choose one: draw 2", "nested too deeply"),
        ("choose one: draw 1", "needs 2 to 4 effects"),
        ("choose one: " + " or ".join(["draw 1"] * 5), "needs 2 to 4 effects"),
        ("soul +100000", "not between -99999 and 99999"),
        ("draw 1;" * 60, "longer than 400"),
        ("draw 1" + " this battle" * 30, "cannot be added|not understood"),
    ],
)
def test_a_bad_effect_says_why(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_effects(GRAMMARS["musha"], typed)


def test_a_cost_is_only_a_need_and_only_one():
    with pytest.raises(InputError, match="only one cost"):
        read_conditions(GRAMMARS["dk"], "cost: discard 1 and cost: discard 1")
    with pytest.raises(InputError, match="not understood"):
        read_effects(GRAMMARS["dk"], "if discard 1: draw 1")
