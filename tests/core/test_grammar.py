import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba import InputError
from fudaba.core.grammar import (
    LARGEST_AMOUNT,
    Clause,
    show_conditions,
    show_effects,
    write_conditions,
    write_effects,
)
from fudaba.core.phrase_columns import EffectsColumn
from fudaba.games import find_game, game_names

GRAMMARS = {
    name: next(it.grammar for it in find_game(name).columns if isinstance(it, EffectsColumn))
    for name in game_names()
}
PHRASES = [
    pytest.param(grammar, phrase, id=f"{name}: {phrase.written.en}")
    for name, grammar in GRAMMARS.items()
    for phrase in grammar.conditions + grammar.effects
]
quick = settings(max_examples=15, derandomize=True, database=None, deadline=None)


def clauses(phrase):
    amounts, words = st.just(0), [""]
    if "n}" in phrase.written.en:
        amounts = st.integers(-LARGEST_AMOUNT if "{+n}" in phrase.written.en else 0, LARGEST_AMOUNT)
    if phrase.words is not None:
        words = [word.key for word in phrase.words.words]
        words += ["バナナ", "Thunder"] if phrase.words.is_open else []
    return st.builds(Clause, st.just(phrase), amounts, st.sampled_from(words))


def meaning(found):
    return [(it.phrase.written.en, it.amount, it.word, meaning(it.conditions)) for it in found]


def spellings(*texts):
    return [spelling for text in texts for spelling in (text.en, text.ja)]


@pytest.mark.parametrize(("grammar", "phrase"), PHRASES)
@quick
@given(data=st.data())
def test_every_phrase_reads_back_from_all_four_forms(grammar, phrase, data):
    one = [data.draw(clauses(phrase))]
    if phrase in grammar.conditions:
        read, forms = grammar.read_conditions, (write_conditions(one), show_conditions(one))
    else:
        read, forms = grammar.read_effects, (write_effects(one), show_effects(one))
    for text in spellings(*forms):
        assert meaning(read(text)) == meaning(one), text


@pytest.mark.parametrize("game", GRAMMARS)
@settings(quick, max_examples=80)
@given(data=st.data())
def test_effects_with_conditions_read_back(game, data):
    grammar = GRAMMARS[game]
    conditions = st.lists(st.sampled_from(grammar.conditions).flatmap(clauses), max_size=2)
    effects = data.draw(
        st.lists(st.sampled_from(grammar.effects).flatmap(clauses), min_size=1, max_size=2)
    )
    for effect in effects:
        effect.conditions = data.draw(conditions)
    for text in spellings(write_effects(effects), show_effects(effects)):
        assert meaning(grammar.read_effects(text)) == meaning(effects), text


@pytest.mark.parametrize(
    ("game", "typed", "english"),
    [
        ("dk", "２枚引く。相手に2ダメージ。", "draw 2; damage 2"),
        ("dk", "DRAW  2 and Damage 1", "draw 2; damage 1"),
        ("dk", "1枚引く\n次の技＋２", "draw 1; next technique +2"),
        ("dk", "ごみ箱におならがあるなら1枚引く", "if おなら in trash: draw 1"),
        ("musha", "相手の武者魂ー３００", "opponent soul -300"),
        ("musha", "soul +1,200, draw 1", "soul +1200; draw 1"),
    ],
)
def test_effects_as_typed(game, typed, english):
    assert write_effects(GRAMMARS[game].read_effects(typed)).en == english


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("soul 300", r"the nearest is “soul \+2”"),
        ("draw -1", "not a phrase"),
        ("、", "not a phrase"),
        ("if in centre: draw 1", "“in centre” is not a phrase"),
        ("東エリアなら武者魂+100、1枚引く", "not clear which effects"),
        ("soul +100000", "not between -99999 and 99999"),
        ("draw 1;" * 60, "longer than 400"),
    ],
)
def test_a_bad_effect_says_why(typed, cause):
    with pytest.raises(InputError, match=cause):
        GRAMMARS["musha"].read_effects(typed)
