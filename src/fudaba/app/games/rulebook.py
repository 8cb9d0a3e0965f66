"""A game's rulebook as the page is sent it."""

from typing import NotRequired, TypedDict

from fudaba.core.text.messages import Translated


class AgreedSentence(Translated):
    """It may name a number option as `{name}`, and holds only if the options are as in `when`."""

    when: NotRequired[dict[str, str]]


class RulebookLine(Translated):
    """`agreed` replaces it once an option that those sentences name is not the standard one."""

    agreed: NotRequired[list[AgreedSentence]]


class Explained(TypedDict, total=False):
    """What the surviving rules say, and what we decided where they are silent."""

    source: Translated
    ruling: Translated


class RulebookRule(Explained):
    id: str
    title: Translated
    table: NotRequired[list[list[RulebookLine | str]]]
    agreed: NotRequired[list[AgreedSentence]]


class RulebookChapter(TypedDict):
    title: Translated
    rules: list[RulebookRule]


class RulebookOptionValue(TypedDict):
    value: str
    label: Translated


class RulebookOption(Explained):
    """It has `values`, or else is a number from `low` to `high`."""

    name: str
    rule: str
    label: Translated
    default: str
    values: NotRequired[list[RulebookOptionValue]]
    low: NotRequired[int]
    high: NotRequired[int]


class RulePreset(TypedDict):
    label: Translated
    rules: dict[str, str]


class Rulebook(TypedDict):
    published: Translated
    tagline: Translated
    credit: Translated
    basics: list[RulebookLine]
    chapters: list[RulebookChapter]
    options: list[RulebookOption]
    presets: list[RulePreset]
