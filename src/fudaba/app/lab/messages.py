"""What the page is told of the lab's jobs."""

from typing import TypedDict

from fudaba.core.text.messages import Translated
from fudaba.storage.lab_jobs import JobState, LabQuestion


class LabTable(TypedDict):
    """The first `words` columns hold words, and the others figures."""

    title: Translated
    header: list[Translated]
    rows: list[list[Translated]]
    words: int


class LabDeck(TypedDict):
    name: Translated
    sections: dict[str, list[str]]
    labels: dict[str, tuple[str, str]]


class LabReport(TypedDict):
    """`plots` are titles. The first `screened` of the `games` only chose the candidates."""

    findings: list[Translated]
    plots: list[Translated]
    tables: list[LabTable]
    notes: list[Translated]
    deck: LabDeck | None
    games: int
    screened: int


class LabJob(TypedDict):
    id: str
    question: LabQuestion
    decks: list[Translated]
    made: float
    state: JobState
    played: int
    planned: int
    screening: bool
    seconds_left: float | None
    problems: list[Translated]


class UnreadableLabJob(TypedDict):
    id: str
    problems: list[Translated]


class LabListing(TypedDict):
    """The newest job is first."""

    jobs: list[LabJob]
    unreadable: list[UnreadableLabJob]


class OpenedLabJob(TypedDict):
    """`drawings` has each of the report's plots as SVG, by language."""

    job: LabJob
    report: LabReport | None
    drawings: list[Translated]
