"""The editor's effect menus. The page picks entries, and the wording alone turns them into text."""

import re
from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from fudaba.app.access import LIGHT, allow
from fudaba.app.errors import Refused
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.effects.limits import MOST_OPTIONS
from fudaba.core.effects.parts import Math, every_part
from fudaba.core.effects.steps import When
from fudaba.core.language.forms import LARGEST_AMOUNT
from fudaba.core.language.reading import read_conditions, read_effects
from fudaba.core.language.wording import Wording, capital
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, Translated, tr
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import InputError, bad_input
from fudaba.games import find_game

_BLANK = re.compile(r"\{(\+?n| ?w|a|per|lasts)\}")
# What stands in an entry's blanks while its label is worded.
_SAMPLES = {"n": "77777", "+n": "+77777", "w": '"?"', " w": ' "?"', "a": '"?"'}
_SAMPLED = re.compile(r'[+]?77777|["「][?]["」]')

_ANY_CARD = tr("any card")


class MenuWord(TypedDict):
    key: str
    label: Translated


class MenuPhrase(TypedDict):
    kind: int
    label: Translated
    amount: Literal["plain", "signed"] | None
    words: list[MenuWord] | None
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
    """An entry by its kind, with its values as typed. `named` makes the word a name."""

    kind: int
    amount: str
    word: str
    named: bool = False


class ChosenEffect(ChosenPhrase):
    per: ChosenPhrase | None = None
    lasts: int = 0


class ChosenSentence(Struct):
    conditions: Annotated[list[ChosenPhrase], Meta(max_length=20)]
    branches: Annotated[list[list[ChosenEffect]], Meta(max_length=MOST_OPTIONS)]
    trigger: int | None = None
    optional: bool = False


class ComposedSentence(TypedDict):
    """As a sheet holds it and as a card shows it, or else the problems of half-typed values."""

    written: Translated | None
    shown: Translated | None
    problems: list[Translated]


class EffectMenus:
    @allow("owner", limits=LIGHT)
    def menus(self, game: str, column: str) -> ColumnMenus:
        menu = _Menu(game, column)
        for_needs = menu.column.holds_needs

        def listed(part: str, entries: list[str]) -> list[MenuPhrase]:
            offered = entries if part == "condition" or not for_needs else []
            return [menu.describe(kind, part, entry) for kind, entry in enumerate(offered)]

        return {
            "conditions": listed("condition", menu.conditions),
            "effects": listed("effect", menu.lists.effects),
            "counts": listed("count", menu.lists.counts),
            "durations": listed("duration", menu.lists.durations),
            "triggers": listed("trigger", menu.lists.triggers),
            "joiner": (tr(" and ") if for_needs else tr("; ")).to_json(),
            "most_branches": MOST_OPTIONS,
        }

    @allow("owner", limits=LIGHT)
    def compose(self, game: str, column: str, sentence: ChosenSentence) -> ComposedSentence:
        menu = _Menu(game, column)
        found = menu.column
        try:
            read = read_conditions if found.holds_needs else read_effects
            steps = read(found.grammar, menu.stored(sentence))
        except Refused:
            raise
        except InputError as error:
            problems = [problem.text.to_json() for problem in error.problems]
            return {"written": None, "shown": None, "problems": problems}
        written, shown = found.write(steps), found.write(steps, in_full=True)
        return {"written": written.to_json(), "shown": shown.to_json(), "problems": []}


def phrases_column(game: str, name: str) -> PhrasesColumn:
    for column in find_game(game).columns:
        if column.name == name and isinstance(column, PhrasesColumn):
            return column
    raise Refused(tr("This column holds no phrases"), 404)


class _Menu:
    def __init__(self, game: str, column: str) -> None:
        self.column = phrases_column(game, column)
        self.lists = self.column.menus
        self.conditions = self.lists.conditions + self.lists.costs * self.column.holds_needs
        self._grammar = self.column.grammar
        self._wording = Wording(self._grammar, in_full=True)

    def describe(self, kind: int, part: str, entry: str) -> MenuPhrase:
        blanks = _BLANK.findall(entry)
        words = [(it.key, it.label) for it in self._grammar.traits.words]
        words += [] if "a" in blanks else [("", _ANY_CARD)]
        label = self._label(part, _BLANK.sub(lambda blank: _SAMPLES.get(blank[1], ""), entry))
        label = Text(*(_SAMPLED.sub(_blank, it).strip(" 、") for it in (label.en, label.ja)))
        return {
            "kind": kind,
            "label": capital(label).to_json(),
            "amount": "signed" if "+n" in blanks else "plain" if "n" in blanks else None,
            "words": [{"key": key, "label": it.to_json()} for key, it in words]
            if {"w", " w", "a"} & {*blanks}
            else None,
            "lasts": "lasts" in blanks,
            "scales": "per" in blanks,
        }

    def _label(self, part: str, stored: str) -> Text:
        grammar, wording = self._grammar, self._wording
        if part == "duration":
            return wording.part(stored, "lasts")
        if part == "condition":
            return wording.conditions(read_conditions(grammar, stored))
        around = {"count": "draw 1 for each {}", "trigger": "{}: draw 1"}.get(part, "{}")
        steps = read_effects(grammar, around.format(stored))
        for found in every_part(steps):
            if isinstance(found, When):
                return wording.part((found.moment, found.who, found.cards), "event")
            if isinstance(found, Math):
                return wording.part(("each", found.right), "per")
        return wording.steps(steps)

    def stored(self, sentence: ChosenSentence) -> str:
        conditions = " and ".join(self._filled(self.conditions, it) for it in sentence.conditions)
        if self.column.holds_needs:
            return conditions
        head = (
            "" if sentence.trigger is None else _entry(self.lists.triggers, sentence.trigger) + ": "
        )
        head += f"if {conditions}: " * bool(conditions) + "may " * sentence.optional
        head += "choose one: " * (len(sentence.branches) > 1)
        return head + " or ".join(self._steps(it, alone=not head) for it in sentence.branches)

    def _steps(self, picks: list[ChosenEffect], *, alone: bool) -> str:
        """With nothing before them they are sentences, but what follows a discard waits on it."""
        text = ""
        for pick in picks:
            step = self._filled(self.lists.effects, pick)
            text += ("; " if alone else " then ") * bool(text) + step
            alone = alone and not step.startswith("discard")
        return text

    def _filled(self, entries: list[str], pick: ChosenPhrase) -> str:
        return _BLANK.sub(lambda blank: self._value(blank[1], pick), _entry(entries, pick.kind))

    def _value(self, blank: str, pick: ChosenPhrase) -> str:
        if blank.endswith("n"):
            signed = blank == "+n"
            amount = read_whole(pick.amount, -LARGEST_AMOUNT * signed, LARGEST_AMOUNT)
            return f"{amount:+}" if signed else str(amount)
        if blank == "per":
            per = pick.per if isinstance(pick, ChosenEffect) else None
            return f" for each {self._filled(self.lists.counts, per)}" if per else ""
        if blank == "lasts":
            kind = pick.lasts if isinstance(pick, ChosenEffect) else 0
            lasts = _entry(self.lists.durations, kind)
            return self._wording.part(lasts, "lasts").en if kind else ""
        if word := self._word(pick):
            return " " * (blank == " w") + word
        if blank == "a":
            raise bad_input("Type the name")
        return "card" * (blank == "w")

    def _word(self, pick: ChosenPhrase) -> str:
        typed = " ".join(pick.word.split())
        if pick.named and not typed:
            raise bad_input("Type the name")
        if not typed:
            return ""
        word = f'"{typed}"' if pick.named else self._grammar.traits.find(typed) or typed
        if not (pick.named or self._grammar.traits.knows(word) or self._grammar.is_own_word(word)):
            raise bad_input("“{typed}” is not understood", typed=excerpt(typed))
        return Wording(self._grammar, in_full=False).part(word, "word").en


def _blank(sample: re.Match[str]) -> str:
    return "…" if "?" in sample[0] else "±N" if "+" in sample[0] else "N"


def _entry(entries: list[str], kind: int) -> str:
    if not 0 <= kind < len(entries):
        raise Refused(tr("There is no such phrase here"), 422)
    return entries[kind]
