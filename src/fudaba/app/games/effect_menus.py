"""The editor's effect menus. The page picks phrases, and the grammar alone turns them into text."""

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, Field

from fudaba.core.cards.card import Json
from fudaba.core.cards.phrase_columns import ConditionsColumn, PhrasesColumn
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause, named
from fudaba.core.language.phrases import LARGEST_AMOUNT, Grammar, Phrase
from fudaba.core.language.reading import MOST_BRANCHES, holder
from fudaba.core.language.wording import capital
from fudaba.core.text.messages import Text, same, tr
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import InputError, bad_input
from fudaba.games import find_game
from fudaba.hosts.http.owner import require_owner

router = APIRouter(
    prefix="/_api/games/{game}/phrases/{column}", dependencies=[Depends(require_owner)]
)


class Pick(BaseModel):
    """A phrase by its kind, with its values as typed. `named` makes the word a name."""

    kind: int
    amount: str = "1"
    word: str = ""
    named: bool = False


class Step(Pick):
    per: Pick | None = None
    lasts: int = clauses.THIS_ROUND


class Sentence(BaseModel):
    trigger: int = clauses.ON_PLAY
    conditions: list[Pick] = Field(default_factory=list)
    optional: bool = False
    branches: list[list[Step]] = Field(default_factory=list, max_length=MOST_BRANCHES)


@router.get("")
def menus(game: str, column: str) -> Json:
    found = _column(game, column)
    grammar, for_needs = found.grammar, isinstance(found, ConditionsColumn)
    lists = {"conditions": grammar.conditions + grammar.costs if for_needs else grammar.conditions}
    for name in ("effects", "counts", "durations", "triggers"):
        lists[name] = [] if for_needs else getattr(grammar, name)
    described: Json = {name: list(map(_describe, phrases)) for name, phrases in lists.items()}
    joiner = tr(" and ") if for_needs else tr("; ")
    return described | {"joiner": joiner.to_json(), "most_branches": MOST_BRANCHES}


@router.post("")
def compose(game: str, column: str, sentence: Sentence) -> Json:
    """The sentence as a sheet holds it and as a card shows it. Half-typed values are no error."""
    found = _column(game, column)
    try:
        read = found.clauses(found.write(_build(found, sentence)).en)
    except InputError as error:
        return {"problems": [problem.text.to_json() for problem in error.problems]}
    written, shown = found.write(read), found.write(read, in_full=True)
    return {"written": written.to_json(), "shown": shown.to_json(), "problems": []}


def _build(found: PhrasesColumn, sentence: Sentence) -> list[Clause]:
    grammar = found.grammar
    if isinstance(found, ConditionsColumn):
        return [_clause(it, grammar.conditions + grammar.costs) for it in sentence.conditions]
    return _effects(sentence, grammar)


def _column(game: str, name: str) -> PhrasesColumn:
    for column in find_game(game).columns:
        if column.name == name and isinstance(column, PhrasesColumn):
            return column
    raise HTTPException(404, "This column holds no phrases.")


def _describe(phrase: Phrase) -> Json:
    blanks = phrase.shown.en, phrase.shown.ja
    label = Text(*(it.replace("{+n}", "±N") for it in blanks)).fill(n="N", s="s", w=same("…"))
    words = phrase.words
    return {
        "kind": phrase.kind,
        "label": capital(label).to_json(),
        "amount": ("signed" if phrase.signed else "plain") if phrase.has_amount else None,
        "words": words and [{"key": it.key, "label": it.label.to_json()} for it in words.words],
        "open": bool(words and words.is_open),
        "names": phrase.names,
        "lasts": phrase.lasts,
        "scales": phrase.scales,
    }


def _phrase(kind: int, phrases: list[Phrase]) -> Phrase:
    for phrase in phrases:
        if phrase.kind == kind:
            return phrase
    raise HTTPException(422, "There is no such phrase here.")


def _clause(pick: Pick, phrases: list[Phrase]) -> Clause:
    phrase = _phrase(pick.kind, phrases)
    if pick.named and not pick.word.strip():
        raise bad_input("Type the name")
    lowest = -LARGEST_AMOUNT if phrase.signed else 0
    amount = read_whole(pick.amount, lowest, LARGEST_AMOUNT) if phrase.has_amount else 0
    return Clause(pick.kind, amount, named(pick.word) if pick.named else pick.word)


def _step(step: Step, grammar: Grammar) -> Clause:
    effect = _clause(step, grammar.effects)
    effect.per = _clause(step.per, grammar.counts) if step.per else None
    effect.lasts = _phrase(step.lasts, grammar.durations).kind
    return effect


def _effects(sentence: Sentence, grammar: Grammar) -> list[Clause]:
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
