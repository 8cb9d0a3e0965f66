"""What Fudaba made of a typed text: its readings, or what stands in their way."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from fudaba.core.language.forms import Grammar
from fudaba.core.language.reading import Steps
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, join, tr

_NOT_UNDERSTOOD = tr("“{typed}” is not understood. Word it another way, or keep it as text")
_UNCLEAR = tr("This can be read in more than one way. Write the one that the card means: {ways}")
_OR = tr(" or ", context="list")
_QUOTED = tr("“{words}”")


class Place(NamedTuple):
    """Where a text stands, on which its meaning depends."""

    grammar: Grammar
    column: str
    card_type: str
    holds_needs: bool


class Stretch(NamedTuple):
    words: str
    understood: bool


@dataclass(frozen=True)
class Understanding:
    """A text can be played only with exactly one reading. Without any, there is a `refusal`, or
    else `stretches` has the whole text, with the parts that were not understood."""

    readings: list[Steps] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    refusal: Text | None = None

    def checked(self, reasons_against: Callable[[Steps], list[Text]]) -> "Understanding":
        """If one reading cannot be played, the other may still not be what the card means."""
        reasons = [reason for steps in self.readings for reason in reasons_against(steps)]
        return Understanding(refusal=reasons[0]) if reasons else self

    def fault(self, write: Callable[[Steps], Text]) -> Text | None:
        if len(self.readings) > 1:
            ways = [_QUOTED.fill(words=write(steps)) for steps in self.readings]
            return _UNCLEAR.fill(ways=join(ways, _OR.en, _OR.ja))
        if self.readings or self.refusal:
            return self.refusal
        unread = [excerpt(it.words) for it in self.stretches if not it.understood]
        return _NOT_UNDERSTOOD.fill(typed=" … ".join(unread[:3]))
