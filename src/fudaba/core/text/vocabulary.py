"""Small sets of words, such as marks or attributes, that may be typed in either language."""

import difflib
import re
from typing import Final

from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.messages import Text, join, same

# What people put around a word without changing it, as folded: 「闇」, 闇属性, グーマーク.
_DRESSED: Final = re.compile(r"[(\[「『【《<]?(.+?)(?:属性|まーく|しーる)?[)\]」』】》>]?[.。]?")


class Word:
    """`key` is how files and JSON write the word; `also` lists other spellings, split by `|`."""

    def __init__(self, key: str, en: str, ja: str, also: str = "") -> None:
        self.key = key
        self.label = Text(en, ja)
        self.spellings = [key, en, ja, *[other for other in also.split("|") if other]]


class Vocabulary:
    """An open vocabulary takes unknown words as they are."""

    def __init__(self, words: list[Word], *, is_open: bool = False) -> None:
        self.words = words
        self.is_open = is_open
        self._known = {fold(spelling): word for word in words for spelling in word.spellings}

    def knows(self, typed: str) -> bool:
        return fold(typed) in self._known

    def find(self, typed: str) -> str | None:
        key = fold(typed)
        dressed = _DRESSED.fullmatch(key)
        word = self._known.get(key) or self._known.get(dressed[1] if dressed else key)
        if word is not None:
            return word.key
        return tidy(typed) if self.is_open and re.search(r"\w", key) else None

    def mistaken_for(self, typed: str) -> Text | None:
        """The known word that an unknown one looks like a slip for."""
        key = fold(typed)
        if key in self._known:
            return None
        near = difflib.get_close_matches(key, self._known, n=1, cutoff=0.75)
        near += [part for part in re.split(r"[\W_]", key) if part and part in self._known]
        return self._known[near[0]].label if near else None

    def label(self, key: str) -> Text:
        word = self._known.get(fold(key))
        return same(key) if word is None else word.label

    def listing(self) -> Text:
        return join([word.label for word in self.words])
