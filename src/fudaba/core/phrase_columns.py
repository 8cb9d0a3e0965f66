"""Columns that hold the effect language."""

from fudaba.core.columns import Cell, Column, slips
from fudaba.core.effects.clauses import Clause, every_clause
from fudaba.core.language.phrases import Grammar
from fudaba.core.language.reading import read_conditions, read_effects
from fudaba.core.language.wording import Wording
from fudaba.core.text import Text
from fudaba.core.vocabulary import Word


class PhrasesColumn(Column):
    """Phrases of the effect language, kept in English."""

    def __init__(self, header: Word, grammar: Grammar) -> None:
        super().__init__(header)
        self.grammar = grammar

    def clauses(self, typed: str) -> list[Clause]:
        raise NotImplementedError

    def write(self, clauses: list[Clause], *, in_full: bool = False) -> Text:
        raise NotImplementedError

    def read_filled(self, typed: str) -> Cell:
        english = self.write(self.clauses(typed)).en
        self.clauses(english)  # cards are made from this form, which may be too long
        return english

    def doubts(self, value: str) -> list[Text]:
        """Unknown words are taken for traits of the user's own, so a slip would pass."""
        grammar = self.grammar
        lists = [phrase.words for phrase in grammar.conditions + grammar.effects if phrase.words]
        words = [clause.word for clause in every_clause(self.clauses(value))]
        own = [it for it in words if it[:1] not in '"' and not any(v.knows(it) for v in lists)]
        return slips(own, max(lists, key=lambda vocabulary: len(vocabulary.words)))


class ConditionsColumn(PhrasesColumn):
    def clauses(self, typed: str) -> list[Clause]:
        return read_conditions(self.grammar, typed)

    def write(self, clauses: list[Clause], *, in_full: bool = False) -> Text:
        return Wording(self.grammar, in_full=in_full).conditions(clauses)


class EffectsColumn(PhrasesColumn):
    def clauses(self, typed: str) -> list[Clause]:
        return read_effects(self.grammar, typed)

    def write(self, clauses: list[Clause], *, in_full: bool = False) -> Text:
        return Wording(self.grammar, in_full=in_full).effects(clauses)
