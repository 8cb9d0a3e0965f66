"""Calling the cards that effects name by their names in the reader's language."""

from collections.abc import Sequence

from fudaba.core.effects.clauses import EffectCard, every_clause, named
from fudaba.core.language.phrases import Grammar
from fudaba.core.language.reading import add_questions
from fudaba.core.text.folding import fold


def introduce(grammar: Grammar, cards: Sequence[EffectCard]) -> None:
    """Tell each card of a set the names of the cards that it mentions."""
    # Own names come last, so that they win over an alias of the same spelling.
    called = [name for card in cards for name in card.called[1:]] + [card.name for card in cards]
    names = {fold(named(it)): name for name in called for it in (name.en, name.ja)}
    for card in cards:
        mentioned = [clause.key for clause in every_clause(card.clauses())]
        card.names = {key: names[key] for key in mentioned if key in names}
        if card.names:
            add_questions(grammar, card.clauses(), card.names)
