"""Arbitrary sentences of a grammar, for property tests."""

from hypothesis import strategies as st

from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause, named
from fudaba.core.language.phrases import LARGEST_AMOUNT
from fudaba.core.language.reading import chained, holder

OWN_WORDS = ["バナナ", "Thunder", "おなら"]
NAMES = ["Jab", "Hit or Miss; then 1,000.", "さよなら、または。", 'The "Big" One']


def filled(phrase, largest=LARGEST_AMOUNT, names=True):
    amounts = st.integers(-largest if phrase.signed else 0, largest if phrase.has_amount else 0)
    words = [word.key for word in phrase.words.words] if phrase.words else [""]
    if names:
        words += OWN_WORDS if phrase.words and phrase.words.is_open else []
        words += [named(name) for name in NAMES] if phrase.names else []
    return st.builds(Clause, st.just(phrase.kind), amounts, st.sampled_from(words))


@st.composite
def sentences(draw, grammar, **limits):
    def one_of(phrases):
        phrase = draw(st.sampled_from(phrases))
        return phrase, draw(filled(phrase, **limits))

    def step():
        phrase, effect = one_of(grammar.effects)
        if phrase.scales and draw(st.booleans()):
            effect.per = one_of(grammar.counts)[1]
        if phrase.lasts:
            effect.lasts = draw(st.sampled_from(grammar.durations)).kind
        return effect

    sizes = draw(st.sampled_from([[1], [2], [1, 1], [2, 1]]))
    branches = [chained([step() for _ in range(size)]) for size in sizes]
    body = [holder(clauses.CHOOSE_ONE, branches)] if branches[1:] else branches[0]
    if draw(st.booleans()):
        body = [holder(clauses.MAY, [body])]
    when = holder(
        clauses.WHEN, [body], draw(st.sampled_from([0, *(it.kind for it in grammar.triggers)]))
    )
    when.conditions = [one_of(grammar.conditions)[1] for _ in range(draw(st.integers(0, 2)))]
    when.conditions = list(
        {it.kind: it for it in when.conditions}.values()
    )  # two areas are refused
    return [when] if when.amount or when.conditions else body
