"""Columns that hold the effect language."""

from fudaba.core.cards.columns import Cell, Column, slips
from fudaba.core.effects.clauses import Clause, every_clause
from fudaba.core.language.phrases import Grammar
from fudaba.core.language.reading import read_conditions, read_effects
from fudaba.core.language.wording import Wording
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Vocabulary, Word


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

    def own_words(self, value: str) -> list[str]:
        """The names and traits in a clean value that are the user's, not the game's."""
        words = [clause.word for clause in every_clause(self.clauses(value))] if value else []
        lists = self._vocabularies()
        return [it for it in dict.fromkeys(words) if it and not any(v.knows(it) for v in lists)]

    def doubts(self, value: str) -> list[Text]:
        traits = [word for word in self.own_words(value) if not word.startswith('"')]
        return slips(traits, max(self._vocabularies(), key=lambda known: len(known.words)))

    def _vocabularies(self) -> set[Vocabulary]:
        phrases = self.grammar.conditions + self.grammar.effects
        return {phrase.words for phrase in phrases if phrase.words}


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
