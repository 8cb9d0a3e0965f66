"""Every way to read a printed text. Nothing is guessed: each word must find its place."""

import itertools
import re
from functools import lru_cache
from typing import NamedTuple

from fudaba.core.effects.steps import Ban
from fudaba.core.language.forms import Grammar
from fudaba.core.language.printed.clauses import clauses_of
from fudaba.core.language.printed.context import Context, TooManyTries, every_reading
from fudaba.core.language.printed.lexicon import UNKNOWN, Token, lexicon_of
from fudaba.core.language.printed.parsing import TooManyDivisions, divisions, pieces
from fudaba.core.language.printed.sentences import finished, read_sentence
from fudaba.core.language.printed.words import Misfit, Phrase, Words, require
from fudaba.core.language.reading import QUOTED, Steps
from fudaba.core.language.understanding import Place, Stretch, Understanding
from fudaba.core.text.folding import tidy
from fudaba.core.text.messages import tr

LONGEST_TEXT = 400
LONGEST_SENTENCE = 70  # in words
MOST_READINGS = 6

_BULLETS = re.compile("[①-⑨]|(?:^|(?<=[。\n:：]))\\s*(?:・|[(（][1-4１-４][)）])")
_LOOK_ALIKES = str.maketrans(
    {**dict.fromkeys("‐‑‒–—―−", "-"), "’": "'", "‘": "'", "◯": "○", "✕": "×"}
)
_ENGLISH = re.compile("[a-z]{2} [a-z]{2}", re.IGNORECASE)
_JAPANESE = re.compile("[ぁ-んァ-ヶ一-龠]")

_TOO_LONG = tr("This is longer than {longest_text} characters", longest_text=LONGEST_TEXT)
_TOO_INTRICATE = tr("This is too intricate to keep. Write it as shorter sentences")


class _Sentence(NamedTuple):
    tokens: list[Token]
    remarks: Words
    language: str


def read_printed(place: Place, typed: str) -> Understanding:
    if len(typed) > LONGEST_TEXT or len(tidy(typed)) > LONGEST_TEXT:
        return Understanding(refusal=_TOO_LONG)
    text = tidy(_BULLETS.sub("●", typed)).translate(_LOOK_ALIKES)
    sentences = _sentences(place.grammar, text)
    tokens = [token for sentence in sentences for token in sentence.tokens]
    if unknown := [it for it in tokens if it.word_class in (UNKNOWN, "BARRED")]:
        return _marked(text, [(it.start, it.end) for it in unknown])
    if not sentences:
        return _marked(text, [(0, len(text))])
    try:
        return _understood(place, text, sentences)
    except (TooManyDivisions, TooManyTries):
        return Understanding(refusal=_TOO_INTRICATE)


def _sentences(grammar: Grammar, text: str) -> list[_Sentence]:
    unnamed = QUOTED.sub("", text)
    is_english = _ENGLISH.search(unnamed) or (unnamed.strip() and not _JAPANESE.search(unnamed))
    language = "english" if is_english else "japanese"
    sentences = [_Sentence([], Words(), language)]
    for token in lexicon_of(grammar, language).divide(text):
        if token.word_class == "REMINDER":
            # It may stand after the full stop of the sentence that it is about.
            about = sentences[-1] if sentences[-1].tokens or len(sentences) == 1 else sentences[-2]
            about.remarks.atoms += token.atoms
        elif token.word_class == "REMARK":
            sentences[-1].remarks.atoms += token.atoms
        elif token.word_class != "STOP":
            if _starts_anew(token) and any(
                it.word_class not in ("ASIDE", "JOIN") for it in sentences[-1].tokens
            ):
                sentences.append(_Sentence([], Words(), language))
            sentences[-1].tokens.append(token)
        elif sentences[-1].tokens:
            sentences.append(_Sentence([], Words(), language))
    for sentence in sentences:
        while sentence.tokens and sentence.tokens[-1].word_class.endswith("COMMA"):
            sentence.tokens.pop()
    for earlier, sentence in itertools.pairwise(sentences):
        if len(sentence.tokens) == 1 and Words(sentence.tokens[0].atoms).has("span"):
            earlier.tokens.insert(0, sentence.tokens.pop())  # パワー+3(このラウンド中)
    return [it for it in sentences if it.tokens]


def _starts_anew(token: Token) -> bool:
    """A label or a bullet needs no full stop before it."""
    words = Words(token.atoms)
    return words.has("label") or words.has("join", "or")


def _understood(place: Place, text: str, sentences: list[_Sentence]) -> Understanding:
    divided: list[list[list[Phrase]]] = []  # as far as any reading has come

    def read(context: Context) -> Steps:
        for number, sentence in enumerate(sentences):
            context.spend(len(sentence.tokens))
            if number == len(divided):
                divided.append(_divisions(sentence))
            division = [it for ways in divided[number] for it in context.either(*ways)]
            clauses = clauses_of(tuple(division))
            remarks = Words(sentence.remarks.atoms)
            context.round_up = bool(remarks.take("round_up"))
            context.counts_others = bool(remarks.take("other"))
            context.for_each = bool(remarks.take("each"))
            context.in_all = bool(remarks.take("total"))
            context.omits_subjects = sentence.language == "japanese"
            clauses[-1].flags.atoms += remarks.take_all("random", "may")
            read_sentence(clauses, context)
        steps = finished(context)
        allowed = [
            it.value for one in sentences for it in one.remarks.atoms if it.kind == "repeats"
        ]
        require(steps and not any(isinstance(it, Ban) and it.action in allowed for it in steps))
        return steps

    readings = sorted(set(every_reading(place, read)), key=repr)
    if len(readings) > MOST_READINGS:
        return Understanding(refusal=_TOO_INTRICATE)
    tokens = sentences[len(divided) - 1].tokens
    return (
        Understanding(readings)
        if readings
        else _marked(text, [(min(it.start for it in tokens), max(it.end for it in tokens))])
    )


def _divisions(sentence: _Sentence) -> list[list[Phrase]]:
    if len(sentence.tokens) > LONGEST_SENTENCE:
        raise TooManyDivisions
    words = [it._replace(start=0, end=0) for it in sentence.tokens]
    return [_sound_divisions(sentence.language, (*it,)) for it in pieces(sentence.language, words)]


@lru_cache(1024)
def _sound_divisions(language: str, tokens: tuple[Token, ...]) -> list[Phrase]:
    """Those whose phrases make sense in themselves."""
    sound = []
    for division in divisions(language, list(tokens)):
        try:
            clauses_of(division)
        except Misfit:
            continue
        sound.append(division)
    return sound


def _marked(text: str, spans: list[tuple[int, int]]) -> Understanding:
    stretches, at = list[Stretch](), 0
    for start, end in spans:
        if stretches and not text[at:start].strip():
            stretches[-1] = Stretch(stretches[-1].words + text[at:end], understood=False)
        else:
            stretches += [Stretch(text[at:start], True), Stretch(text[start:end], False)]
        at = end
    stretches.append(Stretch(text[at:], understood=True))
    return Understanding(stretches=[it for it in stretches if it.words])
