"""Everyday ways to write what the phrases say, brought to the phrases' own wording."""

import re

_KANJI_DIGITS = "一二三四五六七八九十"
_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), usual)
    for pattern, usual in [
        ("≧|≥|=>", ">="),
        ("≦|≤|=<", "<="),
        ("枚ひ(?=[くいき])", "枚引"),
        ("枚引き、", "枚引く、その後"),
        ("(枚捨て|を与え)、", r"\1る、その後"),
        ("があれば", "があるなら"),
        ("がいれば", "がいるなら"),
        ("であれば", "なら"),
        ("を([0-9,]+)(?:下げる|減らす)", r"-\1"),
        ("を([0-9,]+)(?:上げる|増やす)", r"+\1"),
        # A sentence that starts with "then" belongs to the one before it.
        (r"[.;,\n]\s*(?:if you do|if so|then)\b,?", " then "),
        (r"[。;\n]\s*(?=その後|そのあと|そうしたら|そうした場合)", "、"),
        ("そうした場合", "そうしたら"),
    ]
]


def respell(text: str) -> str:
    text = re.sub(
        f"(?<![{_KANJI_DIGITS}])[{_KANJI_DIGITS}](?=枚|ダメージ)",
        lambda digit: str(_KANJI_DIGITS.index(digit[0]) + 1),
        text,
    )
    for pattern, usual in _SPELLINGS:
        text = pattern.sub(usual, text)
    return text
