"""One report, from which the terminal's tables, the JSON, the HTML file and the page are made."""

from dataclasses import dataclass, field

from fudaba.core.cards.card import Deck, Json
from fudaba.core.text.messages import Text, same, tr
from fudaba.lab.studies.estimates import Estimate

NOTHING = same("-")
NO_DIFFERENCE = tr("no detectable difference")
INTERVAL = tr("95% interval")
SCORE = tr("Score")
SCORE_AXIS = tr("Score (%)")
VERDICT = tr("Verdict")
TOGETHER = tr("The intervals are widened so that all {count} hold together 95% of the time.")

_SPAN = tr("{low} to {high}")
_WITH_SPAN = tr("{mean} ({span})")


@dataclass
class ReportTable:
    """The first `words` columns hold words, and the others figures."""

    title: Text
    header: list[Text]
    rows: list[list[Text]]
    words: int = 1


@dataclass
class Intervals:
    """Estimates of shares, one under another, against a line at `mark`."""

    title: Text
    axis: Text
    rows: list[tuple[Text, Estimate]]
    mark: float


@dataclass
class Heatmap:
    """Each row's score against each column."""

    title: Text
    names: list[Text]
    scores: list[list[float | None]]


@dataclass
class Histogram:
    title: Text
    axis: Text
    counts: dict[int, int]


Plot = Intervals | Heatmap | Histogram


@dataclass
class Report:
    """`findings` answer the question, and `notes` say how. `deck` is one that the study made."""

    title: Text
    findings: list[Text] = field(default_factory=list)
    tables: list[ReportTable] = field(default_factory=list)
    plots: list[Plot] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    data: Json = field(default_factory=dict)
    deck: Deck | None = None

    def to_json(self, language: str) -> Json:
        """Any Text in `data` comes out in the language."""
        words = {"findings": self.findings, "notes": self.notes}
        return {key: _in_language(value, language) for key, value in {**self.data, **words}.items()}


def _in_language(value: object, language: str) -> object:
    if isinstance(value, dict):
        return {key: _in_language(item, language) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_language(item, language) for item in value]
    return value.say(language) if isinstance(value, Text) else value


def whole(count: int) -> Text:
    return same(f"{count:,}")


def percent(share: float) -> Text:
    return same(f"{share:.1%}")


def signed(value: float) -> Text:
    return same(f"{value:+z.1f}")


def points(change: float) -> Text:
    return signed(100 * change)


def percent_span(it: Estimate) -> Text:
    return _SPAN.fill(low=percent(it.low), high=percent(it.high))


def points_span(it: Estimate) -> Text:
    return _SPAN.fill(low=points(it.low), high=points(it.high))


def with_span(mean: Text, span: Text) -> Text:
    return _WITH_SPAN.fill(mean=mean, span=span)
