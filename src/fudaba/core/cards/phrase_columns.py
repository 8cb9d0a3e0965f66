"""Columns that hold a card's text: what it needs, or what it does."""

import copy
import functools
from collections.abc import Callable
from typing import Self

from fudaba.core.cards.columns import Cell, Column, slips
from fudaba.core.effects.parts import AllOf, Fact, Is, Part, every_part
from fudaba.core.effects.steps import Becomes
from fudaba.core.language.forms import Grammar, Style
from fudaba.core.language.menus import Menus
from fudaba.core.language.reading import Steps, own_conditions, own_effects
from fudaba.core.language.understanding import Place, Understanding
from fudaba.core.language.wording import NoWords, Wording, Writer
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.core.text.vocabulary import Word

# Why a card of some type cannot run these steps in this column.
Faults = Callable[[Steps, str, str], list[Text]]

_TWO_AREAS = tr("A card cannot be in two areas at once. Join them with “or”")
_TOO_INTRICATE = tr("This is too intricate to keep. Write it as shorter sentences")


class PhrasesColumn(Column):
    """It reads ordinary wording, and keeps Fudaba's own short English."""

    holds_needs = False

    def __init__(self, header: Word, grammar: Grammar, faults: Faults, menus: Menus) -> None:
        super().__init__(header)
        self.grammar = grammar
        self.menus = menus
        self.card_type = ""
        self._faults = faults
        self._by_type: dict[str, Self] = {}

    def for_type(self, card_type: str) -> Self:
        """The same words can mean one thing on a technique and another on a character."""
        if card_type not in self._by_type:
            self._by_type[card_type] = copy.copy(self)
            self._by_type[card_type].card_type = card_type
        return self._by_type[card_type]

    def own_steps(self, typed: str) -> Steps | None:
        """None unless this is Fudaba's own wording, as every clean value is."""
        return (own_conditions if self.holds_needs else own_effects)(self.grammar, typed)

    def write(self, steps: Steps, *, in_full: bool = False) -> Text:
        wording = Wording(self.grammar, in_full=in_full)
        return wording.conditions(steps) if self.holds_needs else wording.effects(steps)

    def stored(self, steps: Steps) -> str:
        return _stored(self.grammar, steps, holds_needs=self.holds_needs)

    def understand(self, typed: str) -> Understanding:
        return _understand(self, typed.strip())

    def read_filled(self, typed: str) -> Cell:
        understood = self.understand(typed)
        if fault := understood.fault(functools.partial(self.write, in_full=True)):
            raise InputError([Problem(fault)])
        return self.stored(understood.readings[0])

    def reasons_against(self, steps: Steps) -> list[Text]:
        if faults := self._faults(steps, self.name, self.card_type):
            return faults
        if any(map(_is_in_two_areas, every_part(steps))):
            return [_TWO_AREAS]
        try:
            return [] if self.own_steps(self.stored(steps)) == steps else [_TOO_INTRICATE]
        except NoWords:
            return [_TOO_INTRICATE]

    def own_words(self, value: str) -> list[str]:
        """The names and traits in a clean value that are the user's, not the game's."""
        parts = every_part(self.own_steps(value))
        words = dict.fromkeys(it.word for it in parts if isinstance(it, Is | Becomes))
        return [it for it in words if it not in ("", "any") and not self.grammar.traits.knows(it)]

    def doubts(self, value: str) -> list[Text]:
        traits = [word for word in self.own_words(value) if not word.startswith('"')]
        return slips(traits, self.grammar.traits)


class ConditionsColumn(PhrasesColumn):
    holds_needs = True


def _is_in_two_areas(part: Part) -> bool:
    """東エリア、西エリアなら is read as "and", where "or" will have been meant."""
    facts = (
        [it for it in part.conditions if isinstance(it, Fact)] if isinstance(part, AllOf) else []
    )
    return len({it.word for it in facts if it.name == "in-area" and it.word}) > 1


@functools.lru_cache(4096)
def _stored(grammar: Grammar, steps: Steps, *, holds_needs: bool) -> str:
    writer = Writer(grammar, Style.STORED, {})
    parts = (
        [writer.write(steps, "needs")]
        if holds_needs
        else [writer.write(it, "step") for it in steps]
    )
    if None in parts:
        raise NoWords(steps)
    return "; ".join(filter(None, parts))


@functools.lru_cache(4096)
def _understand(column: PhrasesColumn, typed: str) -> Understanding:
    if (steps := column.own_steps(typed)) is not None:
        found = Understanding([steps])
    else:
        # The parser is slow to start, and stored cards never need it.
        from fudaba.core.language.printed.texts import read_printed  # noqa: PLC0415

        place = Place(column.grammar, column.name, column.card_type, column.holds_needs)
        found = read_printed(place, typed)
    return found.checked(column.reasons_against)
