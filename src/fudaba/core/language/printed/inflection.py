"""The forms of Japanese and English verbs."""

import re
from collections.abc import Iterator

# A godan verb's last kana in the rows a, i and e, and its te-form.
_GODAN = {
    "う": ("わ", "い", "え", "って"),
    "く": ("か", "き", "け", "いて"),
    "ぐ": ("が", "ぎ", "げ", "いで"),
    "す": ("さ", "し", "せ", "して"),
    "つ": ("た", "ち", "て", "って"),
    "ぶ": ("ば", "び", "べ", "んで"),
    "む": ("ま", "み", "め", "んで"),
    "る": ("ら", "り", "れ", "って"),
}

Stem = tuple[str, str, tuple[str, ...]]  # its spelling, its form, and what its voice adds


def japanese_stems(verb: str) -> Iterator[Stem]:
    """Each is followed by one of the endings that the word list has for its form."""
    for voice, flags in _voices(verb):
        forms = _forms(voice)
        yield from ((stem, form, flags) for form, stem in forms.items())
        if not voice.endswith("い"):
            lasting = _forms(forms["te"] + "い-る")
            yield from ((stem, form, (*flags, "state")) for form, stem in lasting.items())


def _voices(verb: str) -> list[tuple[str, tuple[str, ...]]]:
    voices: list[tuple[str, tuple[str, ...]]] = [(verb, ())]
    if verb.endswith("する"):
        stem = verb[:-2]
        voices += [(stem + "され-る", ("passive",)), (stem + "させ-る", ("causative",))]
        voices += [(stem + can + "-る", ("can",)) for can in ("でき", "出来")]
    elif verb.endswith("-る"):
        voices += [(verb[:-2] + "られ-る", ("passive",)), (verb[:-2] + "させ-る", ("causative",))]
    elif verb[-1] in _GODAN and verb != "ある":
        stem, (a, _, e, _) = verb[:-1], _GODAN[verb[-1]]
        voices += [(f"{stem}{a}れ-る", ("passive",)), (f"{stem}{a}せ-る", ("causative",))]
        voices += [(f"{stem}{e}-る", ("can",))]
    return voices


def _forms(verb: str) -> dict[str, str]:
    if verb.endswith("い"):
        stem = verb[:-1]
        forms = [stem + "く", stem + "く", stem + "けれ", stem + "くて", stem + "かった"]
    elif verb.endswith(("する", "-る")):
        stem = verb[:-2] + "し" * verb.endswith("する")
        forms = [stem, stem, verb.replace("-", "")[:-1] + "れ", stem + "て", stem + "た"]
    else:
        stem, (a, i, e, te) = verb[:-1], _GODAN[verb[-1]]
        te = "って" if verb in ("行く", "いく") else te
        past = te[0] + ("た" if te[1] == "て" else "だ")
        forms = [stem + a, stem + i, stem + e, stem + te, stem + past]
    names = ["negative", "stem", "conditional", "te", "past"]
    return {"plain": verb.replace("-", ""), **dict(zip(names, forms, strict=True))}


def english_forms(verb: str) -> dict[str, tuple[str, ...]]:
    """Each spelling, with what it adds to the verb's meaning."""
    base, *irregular = verb.split("/")
    doubled = base + base[-1] * bool(re.fullmatch("[^aeiou]+[aeiou][pt]|control", base))
    stem = doubled.removesuffix("e")
    past, participle = irregular or [re.sub("(?<=[^aeiou])y$", "i", stem) + "ed"] * 2
    third = re.sub("(?<=[^aeiou])y$", "ie", base) + "e" * base.endswith(("s", "ch", "o")) + "s"
    forms = {past: ("past",), participle: ("past", "participle"), stem + "ing": ("ongoing",)}
    return forms | {third: (), base: ("participle",) * (base == participle)}
