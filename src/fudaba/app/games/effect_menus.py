"""The editor's effect menus. The page picks phrases, and the grammar alone turns them into text."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from fudaba.app.access import LIGHT, allow
from fudaba.app.errors import Refused
from fudaba.core.cards.phrase_columns import ConditionsColumn, PhrasesColumn
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause, named
from fudaba.core.language.phrases import LARGEST_AMOUNT, Grammar, Phrase
from fudaba.core.language.reading import MOST_BRANCHES, holder
from fudaba.core.language.wording import capital
from fudaba.core.text.messages import Text, Translated, same, tr
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import InputError, bad_input
from fudaba.games import find_game


class MenuWord(TypedDict):
    key: str
    label: Translated


class MenuPhrase(TypedDict):
    kind: int
    label: Translated
    amount: Literal["plain", "signed"] | None
    words: list[MenuWord] | None
    open: bool
    names: bool
    lasts: bool
    scales: bool


class ColumnMenus(TypedDict):
    """What a column can say. A column of conditions has no effects."""

    conditions: list[MenuPhrase]
    effects: list[MenuPhrase]
    counts: list[MenuPhrase]
    durations: list[MenuPhrase]
    triggers: list[MenuPhrase]
    joiner: Translated
    most_branches: int


class ChosenPhrase(Struct):
    """A phrase by its kind, with its values as typed. `named` makes the word a name."""

    kind: int
    amount: str
    word: str
    named: bool = False


class ChosenEffect(ChosenPhrase):
    per: ChosenPhrase | None = None
    lasts: int = clauses.THIS_ROUND


class ChosenSentence(Struct):
    conditions: list[ChosenPhrase]
    branches: Annotated[list[list[ChosenEffect]], Meta(max_length=MOST_BRANCHES)]
    trigger: int = clauses.ON_PLAY
    optional: bool = False


class ComposedSentence(TypedDict):
    """As a sheet holds it and as a card shows it, or else the problems of half-typed values."""

    written: Translated | None
    shown: Translated | None
    problems: list[Translated]


class EffectMenus:
    @allow("owner", limits=LIGHT)
    def menus(self, game: str, column: str) -> ColumnMenus:
        found = _column(game, column)
        grammar, for_needs = found.grammar, isinstance(found, ConditionsColumn)

        def of_effects(phrases: list[Phrase]) -> list[MenuPhrase]:
            return [] if for_needs else [*map(_describe, phrases)]

        conditions = grammar.conditions + grammar.costs if for_needs else grammar.conditions
        return {
            "conditions": [*map(_describe, conditions)],
            "effects": of_effects(grammar.effects),
            "counts": of_effects(grammar.counts),
            "durations": of_effects(grammar.durations),
            "triggers": of_effects(grammar.triggers),
            "joiner": (tr(" and ") if for_needs else tr("; ")).to_json(),
            "most_branches": MOST_BRANCHES,
        }

    @allow("owner", limits=LIGHT)
    def compose(self, game: str, column: str, sentence: ChosenSentence) -> ComposedSentence:
        found = _column(game, column)
        try:
            read = found.clauses(found.write(_build(found, sentence)).en)
        except Refused:
            raise
        except InputError as error:
            problems = [problem.text.to_json() for problem in error.problems]
            return {"written": None, "shown": None, "problems": problems}
        written, shown = found.write(read), found.write(read, in_full=True)
        return {"written": written.to_json(), "shown": shown.to_json(), "problems": []}


def _build(found: PhrasesColumn, sentence: ChosenSentence) -> list[Clause]:
    grammar = found.grammar
    if isinstance(found, ConditionsColumn):
        return [_clause(it, grammar.conditions + grammar.costs) for it in sentence.conditions]
    return _effects(sentence, grammar)


def _column(game: str, name: str) -> PhrasesColumn:
    for column in find_game(game).columns:
        if column.name == name and isinstance(column, PhrasesColumn):
            return column
    raise Refused(tr("This column holds no phrases"), 404)


def _describe(phrase: Phrase) -> MenuPhrase:
    blanks = phrase.shown.en, phrase.shown.ja
    label = Text(*(it.replace("{+n}", "±N") for it in blanks)).fill(n="N", s="s", w=same("…"))
    words = phrase.words
    return {
        "kind": phrase.kind,
        "label": capital(label).to_json(),
        "amount": ("signed" if phrase.signed else "plain") if phrase.has_amount else None,
        "words": [{"key": it.key, "label": it.label.to_json()} for it in words.words]
        if words
        else None,
        "open": bool(words and words.is_open),
        "names": phrase.names,
        "lasts": phrase.lasts,
        "scales": phrase.scales,
    }


def _phrase(kind: int, phrases: list[Phrase]) -> Phrase:
    for phrase in phrases:
        if phrase.kind == kind:
            return phrase
    raise Refused(tr("There is no such phrase here"), 422)


def _clause(pick: ChosenPhrase, phrases: list[Phrase]) -> Clause:
    phrase = _phrase(pick.kind, phrases)
    if pick.named and not pick.word.strip():
        raise bad_input("Type the name")
    lowest = -LARGEST_AMOUNT if phrase.signed else 0
    amount = read_whole(pick.amount, lowest, LARGEST_AMOUNT) if phrase.has_amount else 0
    return Clause(pick.kind, amount, named(pick.word) if pick.named else pick.word)


def _step(step: ChosenEffect, grammar: Grammar) -> Clause:
    effect = _clause(step, grammar.effects)
    effect.per = _clause(step.per, grammar.counts) if step.per else None
    effect.lasts = _phrase(step.lasts, grammar.durations).kind
    return effect


def _effects(sentence: ChosenSentence, grammar: Grammar) -> list[Clause]:
    branches = [[_step(step, grammar) for step in branch] for branch in sentence.branches]
    effects = branches[0] if len(branches) == 1 else [holder(clauses.CHOOSE_ONE, branches)]
    if sentence.optional:
        effects = [holder(clauses.MAY, [effects])]
    if sentence.trigger != clauses.ON_PLAY:
        _phrase(sentence.trigger, grammar.triggers)
    elif not sentence.conditions:
        return effects
    when = holder(clauses.WHEN, [effects], sentence.trigger)
    when.conditions = [_clause(condition, grammar.conditions) for condition in sentence.conditions]
    return [when]
