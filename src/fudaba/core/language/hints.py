"""Saying which word of a phrase was not understood, and what may have been meant."""

import re
from difflib import SequenceMatcher

from fudaba.core.language.phrases import Phrase
from fudaba.core.text.folding import blur, excerpt
from fudaba.core.text.messages import Text, same, tr
from fudaba.core.text.problems import InputError, bad_input

_AMOUNT = re.compile(r"[-+]?[0-9]{1,5}")
_NEGATION = re.compile(r"ない|以外|\b(?:not?|nothing|unless|except)\b", re.IGNORECASE)
# English is compared by words, and Japanese by runs of one script.
_TOKEN = re.compile(r"[a-z']+|[0-9]+|[ぁ-ゖー]+|\S")


def not_a_phrase(part: str, phrases: list[Phrase]) -> InputError:
    typed = excerpt(part)
    if _NEGATION.search(typed):  # the nearest phrase would be its opposite
        return bad_input(
            "“{typed}” is not understood: no phrase says “not” or “other than”. Printed "
            "wording belongs in the text column",
            typed=typed,
        )
    nearest = max(
        (form for phrase in phrases for form in _examples(phrase, typed)),
        key=lambda form: SequenceMatcher(None, blur(typed), blur(form)).ratio(),
    )
    word = _first_difference(typed, nearest)
    fault = (
        tr("“{word}” is not understood in “{typed}”", word=word, typed=typed)
        if word
        else tr("“{typed}” is not understood", typed=typed)
    )
    return bad_input(
        "{fault}. The nearest phrase is “{nearest}”. Printed wording belongs in the text column",
        fault=fault,
        nearest=nearest,
    )


def _examples(phrase: Phrase, typed: str) -> list[str]:
    """The phrase with the user's own amount, and their own word if it is a known one."""
    number = _AMOUNT.search(typed)
    amount = int(number[0]) if number else 1
    labels = [word.label for word in phrase.words.words] if phrase.words else [same("")]
    used = [it for it in labels if it.en and (it.en in typed.lower() or it.ja in typed)]
    texts: list[Text] = [
        phrase.fill(template, amount if phrase.signed else abs(amount), label)
        for template in (phrase.written, phrase.shown)
        for label in used or [labels[0], labels[-1]]
    ]
    return [form for text in texts for form in (text.en, text.ja)]


def _first_difference(typed: str, meant: str) -> str:
    """The first words of `typed` that `meant` lacks, or "" if that is none or all of them."""
    tokens = list(_TOKEN.finditer(blur(typed)))
    matcher = SequenceMatcher(None, [it[0] for it in tokens], _TOKEN.findall(blur(meant)))
    for change, start, end, _, _ in matcher.get_opcodes():
        if change in ("replace", "delete") and end - start < len(tokens):
            return typed[tokens[start].start() : tokens[end - 1].end()]
    return ""
