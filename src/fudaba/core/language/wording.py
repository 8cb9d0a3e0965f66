"""Clauses in words: short for a sheet, or in full for a card. Both forms read back the same."""

from collections.abc import Mapping

from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause
from fudaba.core.language.phrases import Grammar, Phrase, phrase_of
from fudaba.core.text.messages import Text, join, same

_EFFECT_AND_COUNT = Text("{effect} {it}", "{it}{effect}")
_EFFECT_AND_DURATION = Text("{effect} {it}", "{it}、{effect}")
_TRIGGERED = Text("{trigger}: {it}", "{trigger}:{it}")
_CHOOSE_ONE = Text("choose one: {it}", "どれか1つ:{it}")


class Wording:
    """`names` gives a quoted name in both languages, by its clause's key, where it is known."""

    def __init__(
        self, grammar: Grammar, *, in_full: bool, names: Mapping[str, Text] | None = None
    ) -> None:
        self._grammar = grammar
        self._in_full = in_full
        self._names = names or {}

    def conditions(self, conditions: list[Clause]) -> Text:
        phrases = self._grammar.conditions + self._grammar.costs
        return join([self.phrase(it, phrases) for it in conditions], " and ", "、")

    def effects(self, effects: list[Clause]) -> Text:
        sentences = [self.effect(effect) for effect in effects]
        if not self._in_full:
            return join(sentences, "; ", "。")
        return join([Text(f"{capital(it).en}.", f"{it.ja}。") for it in sentences], " ", "")

    def effect(self, effect: Clause) -> Text:
        if effect.kind == clauses.WHEN:
            return self._when(effect)
        if effect.kind == clauses.MAY:
            may = Text("you may {it}" if self._in_full else "may {it}", "任意で{it}")
            return may.fill(it=self.steps(effect.branches[0]))
        if effect.kind == clauses.CHOOSE_ONE:
            branches = [self.steps(branch) for branch in effect.branches]
            between = (" / ", " ／ ") if self._in_full else (" or ", "、または")
            return _CHOOSE_ONE.fill(it=join(branches, *between))
        grammar = self._grammar
        text = self.phrase(effect, grammar.effects)
        if effect.per is not None:
            text = _EFFECT_AND_COUNT.fill(effect=text, it=self.phrase(effect.per, grammar.counts))
        named = effect.lasts != clauses.THIS_ROUND or (self._in_full and grammar.show_usual)
        if named and phrase_of(effect.kind, grammar.effects).lasts:
            duration = phrase_of(effect.lasts, grammar.durations).written
            text = _EFFECT_AND_DURATION.fill(effect=text, it=duration)
        return self._then([text, *map(self.steps, effect.branches)])

    def steps(self, effects: list[Clause]) -> Text:
        return self._then([self.effect(effect) for effect in effects])

    def _then(self, texts: list[Text]) -> Text:
        return join(texts, ", then " if self._in_full else " then ", "、その後")

    def phrase(self, clause: Clause, phrases: list[Phrase]) -> Text:
        phrase = phrase_of(clause.kind, phrases)
        template = phrase.shown if self._in_full else phrase.written
        return phrase.fill(template, clause.amount, self._word(clause, phrase))

    def _word(self, clause: Clause, phrase: Phrase) -> Text:
        if not clause.word.startswith('"'):
            return phrase.words.label(clause.word) if phrase.words else same("")
        name = self._names.get(clause.key) or same(clause.word[1:-1])
        en = f"「{name.en}」" if '"' in name.en else f'"{name.en}"'
        return Text(en, f'"{name.ja}"' if "」" in name.ja else f"「{name.ja}」")

    def _when(self, effect: Clause) -> Text:
        text = self.steps(effect.branches[0])
        if effect.conditions:
            template = Text(
                "if {when}: {it}", "{when}なら、{it}" if self._in_full else "{when}なら{it}"
            )
            text = template.fill(when=self.conditions(effect.conditions), it=text)
        if effect.amount == clauses.ON_PLAY:
            return text
        trigger = phrase_of(effect.amount, self._grammar.triggers)
        return _TRIGGERED.fill(trigger=trigger.shown if self._in_full else trigger.written, it=text)


def capital(text: Text) -> Text:
    return Text(text.en[:1].upper() + text.en[1:], text.ja)
