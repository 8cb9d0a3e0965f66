"""Columns that hold the effect language."""

from fudaba.core.columns import Cell, Column, slips
from fudaba.core.grammar import Clause, Grammar, write_conditions, write_effects
from fudaba.core.text import Text
from fudaba.core.vocabulary import Word


class PhrasesColumn(Column):
    """Phrases of the effect language, kept in English."""

    def __init__(self, header: Word, grammar: Grammar) -> None:
        super().__init__(header)
        self.grammar = grammar

    def clauses(self, typed: str) -> list[Clause]:
        raise NotImplementedError

    def write(self, clauses: list[Clause]) -> Text:
        raise NotImplementedError

    def read_filled(self, typed: str) -> Cell:
        english = self.write(self.clauses(typed)).en
        self.clauses(english)  # cards are made from this form, which may be too long
        return english

    def doubts(self, value: str) -> list[Text]:
        clauses = [part for clause in self.clauses(value) for part in (*clause.conditions, clause)]
        return [
            slip
            for clause in clauses
            if clause.phrase.words is not None
            for slip in slips([clause.word], clause.phrase.words)
        ]


class ConditionsColumn(PhrasesColumn):
    def clauses(self, typed: str) -> list[Clause]:
        return self.grammar.read_conditions(typed)

    def write(self, clauses: list[Clause]) -> Text:
        return write_conditions(clauses)


class EffectsColumn(PhrasesColumn):
    def clauses(self, typed: str) -> list[Clause]:
        return self.grammar.read_effects(typed)

    def write(self, clauses: list[Clause]) -> Text:
        return write_effects(clauses)
