"""Messages in both languages."""

from typing import TypedDict

from mypy_extensions import mypyc_attr

from fudaba.locales import JAPANESE


class Translated(TypedDict):
    """A Text as a message to the page carries it."""

    en: str
    ja: str


@mypyc_attr(serializable=True)
class Text:
    """One message in English and in Japanese."""

    def __init__(self, en: str, ja: str) -> None:
        self.en = en
        self.ja = ja

    def say(self, language: str) -> str:
        return self.ja if language == "ja" else self.en

    def fill(self, **values: object) -> "Text":
        """Fill `{name}` fields. A value that is a Text follows the language."""
        return Text(
            self.en.format(**{k: v.en if isinstance(v, Text) else v for k, v in values.items()}),
            self.ja.format(**{k: v.ja if isinstance(v, Text) else v for k, v in values.items()}),
        )

    def to_json(self) -> Translated:
        return {"en": self.en, "ja": self.ja}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.en == other.en and self.ja == other.ja

    def __hash__(self) -> int:
        return hash((self.en, self.ja))

    def __repr__(self) -> str:
        return f"Text({self.en!r}, {self.ja!r})"


def tr(english: str, /, *, context: str = "", **values: object) -> Text:
    """A message with its Japanese from the catalogue. `context` tells apart two of one wording."""
    message = Text(english, JAPANESE.get((context, english), english))
    return message.fill(**values) if values else message


def same(words: str) -> Text:
    """Words that have no translation, such as a name that a user typed."""
    return Text(words, words)


def join(texts: list[Text], en: str = ", ", ja: str = "、") -> Text:
    return Text(en.join([text.en for text in texts]), ja.join([text.ja for text in texts]))


def count_cards(count: int) -> Text:
    return (
        tr("1 card", context="count")
        if count == 1
        else tr("{count} cards", context="count", count=count)
    )
