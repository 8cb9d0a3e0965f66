"""Small sets of words, such as marks or attributes, that may be typed in either language."""

from fudaba.core.text import Text, fold, join, same, tidy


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
        word = self._known.get(fold(typed))
        if word is not None:
            return word.key
        return tidy(typed) if self.is_open and tidy(typed) else None

    def label(self, key: str) -> Text:
        word = self._known.get(fold(key))
        return same(key) if word is None else word.label

    def listing(self) -> Text:
        return join([word.label for word in self.words])
