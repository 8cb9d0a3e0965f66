"""Reading conditions and effects. In English, with every bracketed part optional, a sentence is:

    [TRIGGER:] [if CONDITIONS:] [may] [choose one:] STEPS [or STEPS]...

STEPS are effects joined by "then", each with its "for each" and duration. Nothing nests deeper.
"""

import re

from fudaba.core.contract.moves import Move
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause, every_clause
from fudaba.core.effects.questions import picks_cards
from fudaba.core.language.hints import not_a_phrase
from fudaba.core.language.phrases import FIRST_MASK, Grammar, Phrase, phrase_of
from fudaba.core.language.spelling import respell
from fudaba.core.language.wording import Wording, capital
from fudaba.core.text.folding import excerpt, tidy
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, bad_input

LONGEST_TEXT = 400
MOST_BRANCHES = 4
_MOST_SPLITS = 8  # places tried for one split; no real sentence has as many

_QUOTED = re.compile(r'"([^"]+)"|「([^」]+)」|『([^』]+)』|“([^”]+)”')
_SENTENCES = re.compile(r"[;。\n]|\.(?![0-9])")
_AND = re.compile(r"\s+and\s+|、|&|かつ|\n|,(?![0-9]{3})", re.IGNORECASE)
_OR = re.compile(r",?\s+or\s+|/|[、,]?(?:または|もしくは)[、,]?", re.IGNORECASE)
_THEN = re.compile(
    r"(?:,|\s+and)?\s+then\s+|[、,]?(?:その後|そのあと|そうしたら)[、,]?", re.IGNORECASE
)
_IF = re.compile(r"if\s+([^:]+):(.+)|if\s+(.+?),(?![0-9]{3})(.+)", re.IGNORECASE)
_IF_LAST = re.compile(r"(.+?),?\s+if\s+([^:]+)", re.IGNORECASE)
_IF_ENDING = re.compile("(?<=.)(?:ならば?|の?場合|の?とき|(?<=[たるい])時)[、,:]?(?=.)")
_MAY = re.compile(r"(?:(?:you\s+)?may\b|任意で)[:、,]?(.+)", re.IGNORECASE)
_MAY_ENDINGS = {"引い": "引く", "捨て": "捨てる", "戻し": "戻す", "探し": "探す", "加え": "加える"}
_MAY_ENDINGS |= {"与え": "与える", "見": "見る", "取っ": "取る", "し": "する"}
_MAY_ENDING = re.compile(f"(.*?)({'|'.join(_MAY_ENDINGS)})ても(?:よい|良い|いい)")
_CHOOSE = re.compile(r"(?:choose(?:\s+one)?|どれか1つ|(?:次から)?1つ選ぶ)\s*:(.+)", re.IGNORECASE)
_BOUNDARIES = re.compile(
    r"\s(?=for |this |next )|(?<=につき)|(?<=中)|[、,](?![0-9]{3})", re.IGNORECASE
)


def read_conditions(grammar: Grammar, typed: str) -> list[Clause]:
    """What a card needs, which may include one cost. Raises InputError."""
    reader = _Reader(grammar, typed)
    found = reader.conditions(reader.text.rstrip("。."), grammar.conditions + grammar.costs)
    if sum(clause.kind == clauses.DISCARD_COST for clause in found) > 1:
        raise bad_input("A card can have only one cost")
    return found


def read_effects(grammar: Grammar, typed: str) -> list[Clause]:
    """Raises InputError."""
    reader = _Reader(grammar, typed)
    effects = [it for part in _parts(_SENTENCES, reader.text) for it in reader.sentence(part)]
    add_questions(grammar, effects, {})
    return effects


def add_questions(grammar: Grammar, effects: list[Clause], names: dict[str, Text]) -> None:
    """Give each clause that asks its player something the words to ask it with."""
    wording = Wording(grammar, in_full=True, names=names)
    for clause in every_clause(effects):
        if clause.kind == clauses.MAY or picks_cards(clause):
            clause.question = capital(wording.effect(clause))
        elif clause.kind == clauses.CHOOSE_ONE:
            clause.question = tr("Choose one effect")
            clause.answers = [
                Move(clauses.OPTION_VERB, None, number, capital(wording.steps(branch)))
                for number, branch in enumerate(clause.branches, 1)
            ]


def holder(kind: int, branches: list[list[Clause]], trigger: int = clauses.ON_PLAY) -> Clause:
    clause = Clause(kind, trigger)
    clause.branches = branches
    return clause


def chained(steps: list[Clause]) -> list[Clause]:
    """What follows a discard with "then" waits on it, so that a discard can serve as a price."""
    for place, step in enumerate(steps[:-1]):
        if step.kind == clauses.DISCARD:
            step.branches = [chained(steps[place + 1 :])]
            return steps[: place + 1]
    return steps


def _parts(separator: re.Pattern[str], text: str) -> list[str]:
    return [part.strip() for part in separator.split(text) if part.strip()]


class _Reader:
    def __init__(self, grammar: Grammar, typed: str) -> None:
        if len(typed) > LONGEST_TEXT:
            raise bad_input(
                "This is longer than {longest_text} characters", longest_text=LONGEST_TEXT
            )
        self._grammar = grammar
        self._names: list[str] = []
        # A name may hold anything that would otherwise split a sentence.
        text = re.sub(r"[^\S\n]+", " ", tidy(re.sub("[\ue000-\uf8ff]", "?", typed)))
        self.text = respell(_QUOTED.sub(self._mask, text))

    def _mask(self, match: re.Match[str]) -> str:
        self._names.append(" ".join(next(filter(None, match.groups())).split()) or "?")
        return chr(FIRST_MASK + len(self._names) - 1)

    def _unmask(self, part: str) -> str:
        return part.translate({FIRST_MASK + at: f"「{it}」" for at, it in enumerate(self._names)})

    def conditions(self, text: str, phrases: list[Phrase]) -> list[Clause]:
        found = [self._read(part, phrases) for part in _parts(_AND, text)]
        for kind in {clause.kind for clause in found}:
            words = phrase_of(kind, phrases).words
            if (
                words
                and not words.is_open
                and len({it.word for it in found if it.kind == kind}) > 1
            ):
                raise bad_input(
                    "“{text}” asks for all of these at once, which cannot be. Write a sentence "
                    "for each",
                    text=excerpt(self._unmask(text)),
                )
        return found

    def sentence(self, text: str) -> list[Clause]:
        trigger, rest = self._trigger(text)
        if match := _IF.fullmatch(rest):
            head, tail = filter(None, match.groups())
            return self._when(trigger, head, tail)
        if match := _IF_LAST.fullmatch(rest):
            return self._when(trigger, match[2], match[1])
        # A user's own word can hold なら, so each is only a possible end of the conditions.
        splits = [(rest[: it.start()], rest[it.end() :]) for it in _IF_ENDING.finditer(rest)]
        errors = []
        for head, tail in splits[:_MOST_SPLITS][::-1]:
            try:
                return self._when(trigger, head, tail)
            except InputError as error:
                errors.append(error)
        try:
            return self._when(trigger, None, rest)
        except InputError as error:
            raise [*errors, error][0] from None

    def _when(self, trigger: int, conditions: str | None, text: str) -> list[Clause]:
        if conditions is None and trigger == clauses.ON_PLAY:
            return self._offer(text, alone=True)
        when, phrases = holder(clauses.WHEN, [], trigger), self._grammar.conditions
        if conditions is not None:
            when.conditions = self.conditions(conditions, phrases) or [
                self._read(conditions, phrases)
            ]
        when.branches = [self._offer(text.strip(), alone=False)]
        return [when]

    def _trigger(self, text: str) -> tuple[int, str]:
        head, *rest = re.split(r"[:、,]", text, maxsplit=1)
        trigger = self._find(head.strip(), self._grammar.triggers) if rest else None
        return (clauses.ON_PLAY, text) if trigger is None else (trigger.kind, rest[0].strip())

    def _offer(self, text: str, *, alone: bool) -> list[Clause]:
        if match := _MAY.fullmatch(text):
            return [holder(clauses.MAY, [self._choice(match[1].strip(), alone=False)])]
        first, *others = _THEN.split(text)
        if match := _MAY_ENDING.fullmatch(first):
            plain = "その後".join([match[1] + _MAY_ENDINGS[match[2]], *others])
            return [holder(clauses.MAY, [self._choice(plain, alone=False)])]
        return self._choice(text, alone=alone)

    def _choice(self, text: str, *, alone: bool) -> list[Clause]:
        match = _CHOOSE.fullmatch(text)
        if match is None:
            return self._steps(text, alone=alone)
        branches = [self._steps(part, alone=False) for part in _parts(_OR, match[1])]
        if not 2 <= len(branches) <= MOST_BRANCHES:
            raise bad_input(
                "A choice needs 2 to {most_branches} effects, joined by “or”",
                most_branches=MOST_BRANCHES,
            )
        return [holder(clauses.CHOOSE_ONE, branches)]

    def _steps(self, text: str, *, alone: bool) -> list[Clause]:
        """`alone` says that no trigger, condition or choice stands before them."""
        steps: list[Clause] = []
        for part in _parts(_THEN, text) or [text]:
            whole = self._effect(part)
            pieces = [part] if whole else _parts(_AND, part) or [part]
            if len(pieces) > 1 and self._is_unclear(pieces, alone=alone):
                raise bad_input(
                    "It is not clear which effects in “{part}” belong together. Join them with "
                    "“then”, or separate them with ;",
                    part=excerpt(self._unmask(part)),
                )
            steps += [whole] if whole else [self._step(piece) for piece in pieces]
        return chained(steps)

    def _is_unclear(self, pieces: list[str], *, alone: bool) -> bool:
        """Whether a condition, subject, count or duration could be meant for several effects."""
        grammar = self._grammar
        extras = [it for it in pieces if self._find(it, grammar.durations + grammar.counts)]
        effects = [self._step(piece) for piece in pieces if piece not in extras]
        signed = [it for it in effects if phrase_of(it.kind, grammar.effects).signed]
        return not alone or bool(extras) or len(signed) > 1 or any(it.per for it in effects)

    def _step(self, part: str) -> Clause:
        effect = self._effect(part)
        if effect is not None:
            return effect
        if any(pattern.fullmatch(part) for pattern in [_IF, _MAY, _CHOOSE]):
            raise bad_input(
                "“{part}” is nested too deeply. The order is: when, if, may, choose one, each "
                "at most once in a sentence",
                part=excerpt(self._unmask(part)),
            )
        grammar = self._grammar
        phrases = grammar.effects + grammar.counts + grammar.durations
        pieces = _parts(_BOUNDARIES, part)
        unknown = [piece for piece in pieces if self._find(piece, phrases) is None]
        culprit = unknown[0] if len(unknown) == 1 else part
        raise self._unknown(culprit, phrases if len(pieces) > 1 else grammar.effects)

    def _effect(self, part: str) -> Clause | None:
        """One effect, with a duration and a "for each" in either order."""
        grammar = self._grammar
        effect = self._find(part, grammar.effects)
        if effect is not None:
            return effect
        for boundary in list(_BOUNDARIES.finditer(part))[:_MOST_SPLITS]:
            before, after = part[: boundary.start()].strip(), part[boundary.end() :].strip(" 、,")
            # English puts them after the effect, and Japanese before it.
            for extra, rest in ((after, before), (before, after)):
                duration, per = (
                    self._find(extra, grammar.durations),
                    self._find(extra, grammar.counts),
                )
                effect = self._effect(rest) if duration or per else None
                if effect is not None:
                    return self._qualified(effect, duration, per, extra)
        return None

    def _qualified(
        self, effect: Clause, duration: Clause | None, per: Clause | None, words: str
    ) -> Clause:
        phrase = phrase_of(effect.kind, self._grammar.effects)
        if duration is not None and phrase.lasts and effect.lasts == clauses.THIS_ROUND:
            effect.lasts = duration.kind
        elif per is not None and phrase.scales and effect.per is None:
            effect.per = per
        else:
            text = Wording(self._grammar, in_full=False).effect(effect)
            raise bad_input(
                "“{words}” cannot be added to “{text}”", words=self._unmask(words), text=text
            )
        return effect

    def _find(self, part: str, phrases: list[Phrase]) -> Clause | None:
        return next(filter(None, (phrase.read(part, self._names) for phrase in phrases)), None)

    def _read(self, part: str, phrases: list[Phrase]) -> Clause:
        clause = self._find(part, phrases)
        if clause is None:
            raise self._unknown(part, phrases)
        return clause

    def _unknown(self, part: str, phrases: list[Phrase]) -> InputError:
        return not_a_phrase(self._unmask(part), phrases)
